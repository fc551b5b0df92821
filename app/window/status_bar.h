#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace feedbench {

class BuildManager;
class EditorTabs;
class FeedstockSession;

/// The running build with its progress, the cursor's place, and the branch with the count of changed files.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const FeedstockSession* session, const EditorTabs* tabs, BuildManager* builds);

private:
    void showBuild(BuildManager* builds);
    void showCursor(const EditorTabs* tabs);
    void showGit(const FeedstockSession* session);

    QLabel* m_build;
    QProgressBar* m_progress;
    QLabel* m_cursor;
    QLabel* m_git;
};

} // namespace feedbench
