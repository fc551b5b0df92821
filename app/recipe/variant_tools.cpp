#include "app/recipe/variant_tools.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/workbench.h"
#include "models/builds/monitor/run_status.h"
#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/builds_model.h"
#include "models/core/input_error.h"
#include "models/recipe/model/pinning.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/forge/jobs_view.h"
#include "widgets/variants/impact_view.h"
#include "widgets/variants/matrix_view.h"
#include "widgets/variants/variant_box.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>
#include <QApplication>

namespace feedbench {
namespace {

theme::Tone toneOf(const BuildRun& run)
{
    if (run.state == BuildRun::State::Failed)
        return theme::Tone::Error;
    return run.state == BuildRun::State::Succeeded ? theme::Tone::Good : theme::Tone::Muted;
}

} // namespace

VariantTools::VariantTools(const Panes& panes, const Actions& actions, FeedstockSession* session,
                           const BuildManager* builds, QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session), m_builds(builds),
      m_impact(new ImpactView)
{
    m_marking.setSingleShot(true);
    connect(&m_marking, &QTimer::timeout, this, &VariantTools::markOutcomes);
    const auto markSoon = [this] { m_marking.start(); };
    connect(builds, &BuildManager::loaded, this, markSoon);
    connect(builds, &BuildManager::changed, this, markSoon);
    connect(builds, &BuildManager::removed, this, markSoon);
    connect(session->preview(), &LivePreview::changed, this, markSoon);
    panes.variants->addOverview(m_impact, tr("Impact"));
    connect(m_impact, &ImpactView::variantChosen, session, &FeedstockSession::chooseVariant);
    connect(m_impact, &ImpactView::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
    connect(m_impact, &ImpactView::raiseBuildNumberRequested, actions.raiseBuildNumber, &QAction::trigger);

    connect(actions.variantBox, &VariantBox::variantChosen, session, &FeedstockSession::chooseVariant);
    connect(actions.matrix, &QAction::triggered, this, &VariantTools::openMatrix);
    connect(actions.impact, &QAction::triggered, this, &VariantTools::openImpact);
    connect(actions.usePinning, &QAction::triggered, this, &VariantTools::usePinning);
    connect(actions.find, &QAction::triggered, this, [this] {
        if (m_matrix && m_matrix->isAncestorOf(QApplication::focusWidget()))
            m_matrix->focusFilter();
    });

    connect(session, &FeedstockSession::chosenVariantChanged, this, &VariantTools::markVariant);
    connect(session->preview(), &LivePreview::changed, this, &VariantTools::followPreview);
    connect(session->preview(), &LivePreview::started, this, &VariantTools::updateImpact);
    connect(session, &FeedstockSession::feedstockChanged, this, &VariantTools::followFeedstock);
    connect(session, &FeedstockSession::gitChanged, this, [this] {
        if (const bool has = !m_session->git().commit.isEmpty(); std::exchange(m_hasCommits, has) != has)
            m_impact->setHasCommits(has);
    });
    followFeedstock();
}

void VariantTools::showJobs(const RunCauses& causes)
{
    m_jobs = causes;
    m_jobsRead = QDateTime::currentDateTimeUtc();
    markOutcomes();
}

void VariantTools::markOutcomes()
{
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    if (!feedstock)
        return;
    QHash<QString, VariantOutcome> outcomes;
    const auto jobs = m_jobs.isOf(*feedstock) ? m_jobs.jobsByConfig(*feedstock) : QHash<QString, qsizetype>();
    for (const auto& [config, index] : jobs.asKeyValueRange()) {
        const CiJob::Outcome outcome = m_jobs.run.jobs[index].outcome;
        const RunCause* cause = m_jobs.causeOf(index);
        const QString text = tr("On CI: %1").arg(RunCauses::outcomeText(outcome));
        outcomes.insert(config, {JobsView::toneOf(outcome),
                                 cause ? QString(text + ". " + cause->finding.title).remove(u'`') : text});
    }
    for (const RenderedVariant& variant : m_session->preview()->variants()) {
        const BuildRun wanted{
            .recipeFile = feedstock->recipeFile, .config = variant.config, .variant = variant.selection};
        const BuildRun* last = lastBuildLike(wanted, m_builds->runs());
        const QString& key = variant.name();
        if (last && (!outcomes.contains(key) || last->created > m_jobsRead))
            outcomes.insert(key, {toneOf(*last), tr("Last build: %1").arg(BuildsModel::stateText(last->state))});
    }
    m_panes.variants->setOutcomes(outcomes);
    if (m_matrix)
        m_matrix->setOutcomes(outcomes);
}

void VariantTools::openMatrix()
{
    if (!m_matrix) {
        m_matrix = new MatrixView;
        connect(m_matrix, &MatrixView::shown, this, &VariantTools::updateMatrix);
        connect(m_matrix, &MatrixView::buildRequested, this, &VariantTools::buildRequested);
        connect(m_matrix, &MatrixView::variantChosen, m_session, &FeedstockSession::chooseVariant);
        connect(m_matrix, &MatrixView::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
        const LivePreview* preview = m_session->preview();
        const auto* outdated = new OutdatedMark(
            m_matrix, [preview, matrix = m_matrix.data()] { return preview->isRendering() || matrix->isUpdating(); });
        connect(preview, &LivePreview::started, outdated, &OutdatedMark::watch);
        connect(m_matrix, &MatrixView::shown, outdated, &OutdatedMark::watch);
        m_panes.tabs->addView(m_matrix, theme::icon("table"), tr("Matrix"), tr("Every variant by every output"));
        markVariant();
        markOutcomes();
    }
    m_panes.tabs->setCurrentWidget(m_matrix);
    m_matrix->setFocus();
}

void VariantTools::openImpact()
{
    m_panes.workbench->reveal(Workbench::Pane::Variants);
    for (QTabWidget* details : m_panes.variants->findChildren<QTabWidget*>()) {
        if (details->indexOf(m_impact) >= 0)
            details->setCurrentWidget(m_impact);
    }
    m_impact->setFocus();
}

void VariantTools::usePinning(bool isWanted)
{
    try {
        m_session->setPinningFile(isWanted ? requirePinningFile() : QString());
    } catch (const InputError& error) {
        m_actions.usePinning->setChecked(false);
        m_panes.notices->showError(error.message());
    }
}

void VariantTools::followPreview()
{
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    m_actions.usePinning->setEnabled(feedstock && feedstock->configs.isEmpty());
    markVariant();
    updateImpact();
    updateMatrix();
}

void VariantTools::updateImpact()
{
    if (m_session->feedstock())
        m_impact->follow(m_session->request(), m_session->preview()->variants());
}

void VariantTools::followFeedstock()
{
    const bool isOpen = m_session->feedstock().has_value();
    m_actions.matrix->setEnabled(isOpen);
    m_actions.impact->setEnabled(isOpen);
    m_impact->clear();
    // Logs from files name no repository, so they go with the feedstock that they were opened beside.
    const QString left = std::exchange(m_root, m_session->feedstock().value_or(Feedstock()).root);
    if (!left.isEmpty() && left != m_root && m_jobs.run.project.isEmpty())
        m_jobs = {};
    markOutcomes();
    if (m_matrix && !isOpen)
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_matrix));
    followPreview();
}

void VariantTools::updateMatrix()
{
    const LivePreview* preview = m_session->preview();
    if (m_matrix && m_matrix->isVisible())
        m_matrix->showVariants(preview->variants(), m_session->request(), preview->isStale());
}

void VariantTools::markVariant()
{
    m_actions.variantBox->showVariants(m_session->preview()->variants(), m_session->chosenVariant());
    if (const RenderedVariant* variant = m_session->chosenVariant(); variant && m_matrix)
        m_matrix->markVariant(variant->label);
}

} // namespace feedbench
