#include "app/builds/build_controller.h"

#include "app/git/consent.h"
#include "app/window/actions.h"
#include "app/window/notices.h"
#include "app/window/notifier.h"
#include "app/window/workbench.h"
#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/build_monitor.h"
#include "models/builds/queue/builds_model.h"
#include "models/builds/runners/runner.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QDesktopServices>
#include <QUrl>

namespace feedbench {
namespace {

std::optional<BuildRun> oldestToStop(const QList<BuildRun>& newestFirst)
{
    std::optional<BuildRun> oldest;
    for (const BuildRun& run : newestFirst) {
        if (run.canBeStopped())
            oldest = run;
    }
    return oldest;
}

} // namespace

BuildController::BuildController(const Panes& panes, const Actions& actions, BuildManager* builds,
                                 FeedstockSession* session, Triage* triage, QObject* parent)
    : QObject(parent), m_panes(panes), m_build(actions.build), m_stop(actions.stop), m_builds(builds),
      m_session(session), m_triage(triage), m_notifier(new Notifier(panes.workbench))
{
    panes.builds->setBuildAction(m_build);
    connect(m_build, &QAction::triggered, this, &BuildController::build);
    connect(m_stop, &QAction::triggered, this, &BuildController::stop);
    connect(session, &FeedstockSession::chosenVariantChanged, this, &BuildController::updateActions);
    connect(panes.builds, &BuildsPane::runChosen, this, [this](const BuildRun& run) {
        watch(run);
        m_panes.workbench->reveal(Workbench::Pane::Log);
    });

    connect(builds, &BuildManager::loaded, this, &BuildController::resume);
    connect(builds, &BuildManager::changed, this, &BuildController::updateActions);
    connect(builds, &BuildManager::added, this, &BuildController::updateActions);
    connect(builds, &BuildManager::failed, this, [this] {
        m_panes.workbench->reveal(Workbench::Pane::Builds);
        if (m_awaitsLaunch)
            endRequest();
    });
    connect(builds, &BuildManager::launched, this, [this](const QString& id) {
        if (std::exchange(m_awaitsLaunch, false))
            m_requested = id;
    });
    connect(builds, &BuildManager::started, this, &BuildController::takeUp);
    connect(triage, &Triage::rebuildRequested, this, &BuildController::rebuild);
    connect(builds, &BuildManager::finished, this, [this](const BuildRun& run) {
        if (run.id == m_requested)
            endRequest();
        // What the banner says of a later build stays until that has ended.
        const bool isOfOtherRecipe = m_session->feedstock() && run.recipeFile != m_session->feedstock()->recipeFile;
        if (!isOfOtherRecipe && ((m_requested.isEmpty() && !m_awaitsLaunch) || !m_panes.notices->hasMessage()))
            announce(run);
        notify(run);
        if (run.id == m_watched)
            showResult(run);
        if (run.id == m_watched && run.state == BuildRun::State::Failed)
            m_panes.workbench->reveal(Workbench::Pane::Issues);
        // After a failure it may be the explanation.
        if (run.state != BuildRun::State::Failed && !m_builds->hasActiveRuns())
            m_panes.notices->withdrawResourceWarning();
    });
    connect(BuildMonitor::of(builds), &BuildMonitor::warned, panes.notices, &Notices::showResourceWarning);
    updateActions();
}

void BuildController::build()
{
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant)
        return;
    if (variant->skipped) {
        m_panes.notices->showMessage(Severity::Warning,
                                     tr("The recipe skips %1, so there is nothing to build.").arg(variant->label));
        return;
    }
    start({*m_session->feedstock(), variant->config, variant->selection});
}

void BuildController::rebuild()
{
    const BuildRun failed = m_triage->subject().run.value_or(BuildRun());
    m_awaitsRebuild = true;
    start(requestOf(m_builds->run(failed.rerunOf).value_or(failed), *m_session->feedstock()));
}

void BuildController::start(const BuildRequest& request)
{
    if (!mayRunCodeIn(request.feedstock.root, m_panes.workbench) || !m_panes.tabs->saveAll())
        return;
    m_panes.notices->clear();
    const bool queues = m_builds->hasActiveRuns();
    if (!queues) {
        m_watched.clear();
        m_triage->clear();
    }
    m_requested.clear();
    m_awaitsLaunch = true;
    m_builds->start(request);
    emit buildRequested(request);
    m_panes.workbench->reveal(queues ? Workbench::Pane::Builds : Workbench::Pane::Log);
}

void BuildController::endRequest()
{
    m_awaitsLaunch = false;
    m_requested.clear();
    emit requestedBuildEnded();
}

void BuildController::takeUp(const BuildRun& run)
{
    const std::optional<BuildRun> watched = m_builds->run(m_watched);
    const bool isWanted = watched && (!run.rerunOf.isEmpty() || (m_awaitsRebuild && isSameBuild(*watched, run)));
    // The issues of a build that has just failed are not swept away by the next one in the queue.
    const bool isFree = watched ? watched->state == BuildRun::State::Succeeded : m_triage->log().isEmpty();
    if ((isWanted || isFree) && m_session->feedstock() && run.recipeFile == m_session->feedstock()->recipeFile) {
        m_awaitsRebuild = false;
        watch(run);
    }
}

void BuildController::stop()
{
    std::optional<BuildRun> run = m_builds->run(m_watched);
    if (!run || !run->canBeStopped())
        run = oldestToStop(m_builds->runs());
    if (run)
        m_builds->stop(run->id);
}

void BuildController::watch(const BuildRun& run)
{
    m_watched = run.id;
    m_triage->clear();
    m_panes.log->open(run.logPath());
    m_panes.log->follow();
    m_panes.builds->select(run.id);
    if (run.isActive())
        m_triage->follow({run.logPath(), run.recipeFile, run.config, run});
    else
        showResult(run);
}

void BuildController::showResult(const BuildRun& run)
{
    // What a stopped build printed last is no failure, but the issues for which it was stopped stay.
    if (run.state != BuildRun::State::Stopped && run.job.ending.isEmpty())
        m_triage->diagnose({run.logPath(), run.recipeFile, run.config, run});
    else if (m_triage->log() == run.logPath())
        m_triage->stopFollowing();
}

void BuildController::announce(const BuildRun& run)
{
    if (!run.error.isEmpty()) {
        m_panes.notices->showError(run.error);
    } else if (run.state == BuildRun::State::Succeeded && run.provisional) {
        m_panes.notices->showMessage(Severity::Hint, tr("The re-run passed. That is provisional: only a full build "
                                                        "proves it."));
    } else if (run.state == BuildRun::State::Succeeded && !run.packages.isEmpty()) {
        QStringList names;
        for (const QString& package : run.packages)
            names.append(QFileInfo(package).fileName());
        const QUrl folder = QUrl::fromLocalFile(QFileInfo(run.packages.first()).path());
        const QStringList reservations = BuildsModel::reservations(run);
        const QString built = tr("Built in %1: %2").arg(durationText(run.seconds()), names.join(", "));
        const QList<Banner::Choice> choices{{tr("Inspect"), [this, run] { m_panes.builds->choosePackage(run); }},
                                            {tr("Open Folder"), [folder] { QDesktopServices::openUrl(folder); }}};
        const QString text = (QStringList(built) << reservations << BuildsModel::cacheText(run)).join(u'\n').trimmed();
        if (run.untested)
            m_panes.notices->showMessage(Severity::Hint, text, choices, Notices::Topic::Built);
        else
            m_panes.notices->showSuccess(text, choices, Notices::Topic::Built);
    } else if (const QString untested = BuildsModel::untestedText(run); !untested.isEmpty()) {
        m_panes.notices->showMessage(Severity::Warning, untested);
    }
}

void BuildController::notify(const BuildRun& run)
{
    if (run.state == BuildRun::State::Stopped)
        return;
    const QString outcome = run.state == BuildRun::State::Succeeded ? tr("Build succeeded") : tr("Build failed");
    const QString text = tr("%1, after %2").arg((run.name + ' ' + run.config).trimmed(), durationText(run.seconds()));
    const QString untested = BuildsModel::untestedText(run);
    m_notifier->notify(run.provisional ? tr("%1 (provisional)").arg(outcome) : outcome,
                       untested.isEmpty() ? text : QString(text + ". " + untested));
}

void BuildController::resume()
{
    QList<BuildRun> runs = m_builds->runs();
    if (const std::optional<Feedstock>& feedstock = m_session->feedstock())
        runs.removeIf([&](const BuildRun& run) { return run.recipeFile != feedstock->recipeFile; });
    if (const std::optional<BuildRun> run = oldestToStop(runs); run && m_triage->log().isEmpty()) {
        watch(*run);
        m_panes.workbench->reveal(Workbench::Pane::Log);
    }
    updateActions();
}

void BuildController::updateActions()
{
    const RenderedVariant* variant = m_session->chosenVariant();
    m_build->setEnabled(variant);
    m_stop->setEnabled(std::ranges::any_of(m_builds->runs(), &BuildRun::canBeStopped));
}

} // namespace feedbench
