#pragma once

#include "app/panes.h"

#include <QObject>

namespace feedbench {

struct Actions;
class FeedstockSession;
class IssuesController;

/// Opens whatever the user points at, in the view that its content calls for. Faults go to the window's banner.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(const Panes& panes, const Actions& actions, FeedstockSession* session, IssuesController* issues,
           QObject* parent = nullptr);

    /// Two environments among the paths are compared with each other.
    void open(const QStringList& paths);
    /// A pasted or dropped log, or package list.
    void openText(const QString& text);
    void editFile(const QString& path);
    /// False where the user keeps unsaved text.
    bool closeFeedstock();

signals:
    void recentChanged();

private:
    void reportingErrors(const std::function<void()>& work) const;
    void openByContent(const QString& path);
    void openFeedstock(const QString& path);
    void openLog(const QString& path);
    void openExample(QAction* build);
    void compare(const QString& before, const QString& after);
    void remember(const QString& path);

    Panes m_panes;
    FeedstockSession* m_session;
    IssuesController* m_issues;
};

} // namespace feedbench
