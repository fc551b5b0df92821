#pragma once

#include "models/builds/record/build_run.h"

#include <QWidget>

#include <optional>

class QStackedLayout;
class QTreeView;

namespace feedbench {

class Banner;
class BuildManager;
class BuildsModel;

/// The history of builds, with what can be done to each. Shows the manager's errors in its own banner.
class BuildsPane : public QWidget {
    Q_OBJECT

public:
    explicit BuildsPane(BuildManager* manager, QWidget* parent = nullptr);

    /// Offers the window's Build command while there is no history.
    void setBuildAction(QAction* action);
    /// Adds commands of the window that act on currentRun() to the tool strip and the context menu.
    void addRunActions(const QList<QAction*>& actions);
    /// Makes a run the current one, without runChosen().
    void select(const QString& id);
    /// As select(), with runChosen().
    void choose(const QString& id);
    std::optional<BuildRun> currentRun() const;
    /// Gives packageChosen() for the run's package, after a menu where it has several.
    void choosePackage(const BuildRun& run);

signals:
    /// The user asked for a run's log: Enter, a double click or Show Log.
    void runChosen(const feedbench::BuildRun& run);
    void packageChosen(const QString& path);
    /// Another run is the current one, or the current one may have changed.
    void currentRunChanged();

private:
    QAction* addRunAction(const QString& name, const QString& text, const QString& icon, void (BuildsPane::*act)());
    void setUpTable();
    QWidget* createEmptyState();
    void updateState();
    QList<BuildRun> selectedRuns() const;

    void showLog();
    void inspect();
    void stopSelected();
    void openFolder();
    void copyCommand();
    void deleteSelected();
    void offerCleanUp();

    BuildManager* m_manager;
    BuildsModel* m_model;
    QTreeView* m_table;
    Banner* m_banner;
    QStackedLayout* m_pages;
    QLayout* m_emptyActions = nullptr;
    QLayout* m_addedActions;
    QAction* m_showLog;
    QAction* m_stop;
    QAction* m_inspect;
    QAction* m_openFolder;
    QAction* m_copyCommand;
    QAction* m_delete;
    QAction* m_cleanUp;
};

} // namespace feedbench
