#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/session/ci/run_causes.h"

namespace feedbench {

class DocumentSet;
class FeedstockSession;
class JobsView;
class Opener;

/// Leads from a page of CI jobs to the answer of a job, the branch of the pull request and its review.
class PullRequestController : public QObject {
    Q_OBJECT

public:
    PullRequestController(const Panes& panes, FeedstockSession* session, DocumentSet* documents, Opener* opener,
                          QObject* parent);

signals:
    void jobsRead(const feedbench::RunCauses& causes);

private:
    void follow(JobsView* view);
    void showJob(const RunCauses& causes, qsizetype job);
    /// The open feedstock's if that is a clone, else one that the user chooses. Empty where they cancel.
    QString folderFor(const PullRequest& request) const;
    void checkOut(const RunCauses& causes);

    Panes m_panes;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    Opener* m_opener;
    LatestJob m_checkout;
};

} // namespace feedbench
