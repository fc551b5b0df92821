#pragma once

#include "app/window/actions.h"
#include "app/window/panes.h"
#include "models/builds/queue/build_manager.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "widgets/editor/document_set.h"

#include <QMainWindow>

class QStackedLayout;

namespace feedbench {

class Opener;
class Recovery;
class WelcomePage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Feedstocks, recipes, logs and environments, told apart by content.
    void open(const QStringList& paths);
    void openExample();
    /// Adds to the banner across the window.
    void warn(const QString& message);
    /// Opens what was open when the window last closed.
    void reopenLastSession();

    FeedstockSession& session() { return m_session; }
    const FeedstockSession& session() const { return m_session; }
    const BuildManager& builds() const { return m_builds; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createPanes();
    void connectActions();
    void connectSession();
    void showRecent();
    void showAbout();
    void updateState();

    Actions m_actions;
    DocumentSet m_documents;
    FeedstockSession m_session;
    Triage m_triage;
    BuildManager m_builds;
    Panes m_panes;
    WelcomePage* m_welcome = nullptr;
    QStackedLayout* m_pages = nullptr;
    Opener* m_opener = nullptr;
    Recovery* m_recovery = nullptr;
};

} // namespace feedbench
