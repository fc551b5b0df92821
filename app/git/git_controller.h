#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/git/write_queue.h"
#include "models/source/commit_suggestion.h"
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

protected:
    /// Keeps the window open until the writes have ended, so that a failure is seen.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followFeedstock();
    void showView();
    void createView();
    void refresh();
    void showState(const ChangesView::State& state);
    void readDiff();
    void suggest();
    Banner* banner() const;

    void connectWrites();
    void enqueue(const git::WriteQueue::Work& work, const std::function<void()>& done = {});

    void stageAll();
    void commit();
    std::optional<QStringList> settleUnsavedText();
    void push();
    void createBranch();
    void revertHunk(const git::ChangedFile& file, const git::Hunk& hunk);
    void rewrite(const FileEdit& edit);
    void rewrite(const QString& path, const QByteArray& before, const QByteArray& after);

    Panes m_panes;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    QAction* m_showChanges;
    ChangesView::Commands m_commands;
    QPointer<ChangesView> m_view;
    QString m_folder;
    ChangesView::State m_state;
    QHash<QString, QString> m_drafts; ///< By folder. A message outlives its tab and its feedstock.
    CommitSuggestion m_suggestion;
    QString m_suggestedFor;
    bool m_closesWindow = false; ///< Once the writes have succeeded.
    QTimer m_poll;
    LatestJob m_stateJob;
    LatestJob m_diffJob;
    LatestJob m_suggestionJob;
    git::WriteQueue m_writes;
};

} // namespace feedbench
