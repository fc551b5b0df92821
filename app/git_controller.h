#pragma once

#include "app/panes.h"
#include "models/process/latest_job.h"
#include "models/recipe/commit_suggestion.h"
#include "widgets/git/changes_view.h"

#include <QPointer>
#include <QTimer>

namespace feedbench {

struct Actions;
class DocumentSet;
class FeedstockSession;

/// Keeps the Changes view in step with the repository, and does what it asks for: staging, reverting and committing.
class GitController : public QObject {
    Q_OBJECT

public:
    GitController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                  QObject* parent);

private:
    /// Runs off the GUI thread, and returns news for the banner, if there are any.
    using Work = std::function<QString(const QString& folder)>;
    struct Task {
        Work work;
        std::function<void()> done;
    };

    void followFeedstock();
    void showView();
    void createView();
    void refresh();
    void showState(const ChangesView::State& state);
    void readDiff();
    void suggest();
    Banner* banner() const;

    /// One at a time and in order, since each builds on the index that the last one left.
    void enqueue(const Work& work, const std::function<void()>& done = {});
    void runNext();

    void stageAll();
    void commit();
    std::optional<QStringList> settleUnsavedText();
    void createBranch();
    void revertHunk(const git::ChangedFile& file, const git::Hunk& hunk);
    void rewrite(const FileEdit& edit);

    Panes m_panes;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    QAction* m_showChanges;
    ChangesView::Commands m_commands;
    QPointer<ChangesView> m_view;
    QString m_folder;
    ChangesView::State m_state;
    QString m_draft; ///< The message outlives its tab.
    CommitSuggestion m_suggestion;
    QString m_suggestedFor;
    QList<Task> m_tasks;
    QTimer m_poll;
    LatestJob m_stateJob;
    LatestJob m_diffJob;
    LatestJob m_suggestionJob;
    LatestJob m_taskJob;
};

} // namespace feedbench
