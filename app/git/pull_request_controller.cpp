#include "app/git/pull_request_controller.h"

#include "app/window/notices.h"
#include "app/window/opener.h"
#include "app/window/workbench.h"
#include "models/core/input_error.h"
#include "models/forge/checkout.h"
#include "models/session/feedstock_session.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/forge/jobs_view.h"
#include "widgets/forge/review_view.h"

#include <QFileDialog>

namespace feedbench {

PullRequestController::PullRequestController(const Panes& panes, FeedstockSession* session, DocumentSet* documents,
                                             Opener* opener, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session), m_documents(documents), m_opener(opener)
{
    connect(opener, &Opener::jobsOpened, this, &PullRequestController::follow);
    connect(&m_checkout, &LatestJob::failed, panes.notices, &Notices::showError);
}

void PullRequestController::follow(JobsView* view)
{
    const auto causes = [view] { return view->causes().value_or(RunCauses()); };
    connect(view, &JobsView::jobsRead, this, [this, causes] { emit jobsRead(causes()); });
    connect(view, &JobsView::jobChosen, this, [this, causes](qsizetype job) { showJob(causes(), job); });
    connect(view, &JobsView::checkoutRequested, this, [this, causes] { checkOut(causes()); });
    connect(view, &JobsView::reviewRequested, this, [this](const PullRequest& request) {
        m_opener->showReport(new ReviewView([request] { return request; }), "compare",
                             tr("Review of #%1").arg(request.number));
    });
}

void PullRequestController::showJob(const RunCauses& causes, qsizetype job)
{
    Triage::Subject subject{.log = causes.run.jobs.value(job).log};
    if (const std::optional<Feedstock>& feedstock = m_session->feedstock(); feedstock && causes.isOf(*feedstock)) {
        subject.config = causes.jobsByConfig(*feedstock).key(job);
        if (const RunCause* cause = causes.causeOf(job))
            subject.facts = causes.factsOf(*cause, *feedstock);
    } else if (feedstock) {
        subject.recipeFile = causes.run.project; // Not the open one, which so gets no edits.
    }
    m_opener->showLog(subject);
}

QString PullRequestController::folderFor(const PullRequest& request) const
{
    const auto isClone = [&](const QString& folder) { return isCloneOf(folder, request.base.project); };
    if (const std::optional<Feedstock>& feedstock = m_session->feedstock(); feedstock && isClone(feedstock->root))
        return m_session->workspace() ? m_session->workspace()->folder : feedstock->root;
    const QString chosen = QFileDialog::getExistingDirectory(
        m_panes.workbench, tr("Choose Your Clone of %1, or a Folder to Clone It Into").arg(request.repositoryName()));
    return chosen.isEmpty() || isClone(chosen) ? chosen : QString(chosen + '/' + request.repositoryName());
}

void PullRequestController::checkOut(const RunCauses& causes)
{
    const PullRequest request = causes.run.pullRequest.value_or(PullRequest());
    QString folder;
    try {
        folder = m_checkout.isRunning() ? QString() : folderFor(request);
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
    if (folder.isEmpty() || !m_panes.tabs->saveAll())
        return;
    // Never cancelled: git would leave a half-written work tree.
    m_checkout.start([request, folder](const Cancellation&) { return feedbench::checkOut(request, folder); },
                     [this, causes, folder](const QString& branch) {
                         m_documents->checkDisk();
                         m_opener->open({folder});
                         m_session->refreshSoon();
                         if (m_panes.notices->hasMessage())
                             return;
                         if (!causes.causes.isEmpty())
                             showJob(causes, causes.causes.first().jobs.first());
                         m_panes.notices->showSuccess(tr("You are on the branch %1.").arg(branch));
                     });
    m_panes.notices->showMessage(Severity::Hint, tr("git is fetching the branch…"));
}

} // namespace feedbench
