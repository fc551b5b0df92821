#pragma once

#include <QStatusBar>

class QLabel;

namespace feedbench {

class BuildManager;
class EditorTabs;
class FeedstockSession;

/// The running build, the cursor's place, and the branch with the count of changed files.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const FeedstockSession* session, const EditorTabs* tabs, const BuildManager* builds);

private:
    void showBuild(const BuildManager* builds);
    void showCursor(const EditorTabs* tabs);
    void showGit(const FeedstockSession* session);

    QLabel* m_build;
    QLabel* m_cursor;
    QLabel* m_git;
};

} // namespace feedbench
