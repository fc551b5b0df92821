#include "app/recipe/solve_controller.h"

#include "app/settings.h"
#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/workbench.h"
#include "models/core/input_error.h"
#include "models/recipe/solve/build_forecast.h"
#include "models/recipe/solve/solve_setup.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/findings/provider_view.h"
#include "widgets/variants/variant_files_dialog.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>

namespace feedbench {

SolveController::SolveController(const Panes& panes, const Actions& actions, FeedstockSession* session, Triage* triage,
                                 QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session),
      m_stop(new QAction(theme::icon("stop"), tr("Stop Solving"), this))
{
    LiveSolve* solver = session->solver();
    m_stop->setObjectName("stopSolving");
    panes.variants->addTool(m_stop);
    panes.variants->addTool(actions.solve);
    connect(m_stop, &QAction::triggered, solver, &LiveSolve::stop);
    connect(actions.solve, &QAction::triggered, this, [this, solver] {
        m_panes.workbench->reveal(Workbench::Pane::Variants);
        solver->solve();
    });
    actions.solveAutomatically->setChecked(settings::solvesAutomatically());
    solver->setAutomatic(settings::solvesAutomatically());
    connect(actions.solveAutomatically, &QAction::toggled, this, [solver](bool isAutomatic) {
        settings::setSolvesAutomatically(isAutomatic);
        solver->setAutomatic(isAutomatic);
    });
    connect(solver, &LiveSolve::channelsRead, this, [this, solver] {
        if (!solver->findings().isEmpty() && !m_actions.solveAutomatically->isChecked())
            m_panes.workbench->reveal(Workbench::Pane::Issues);
    });
    connect(actions.findProvider, &QAction::triggered, this, &SolveController::openProviders);
    connect(actions.variantFiles, &QAction::triggered, this, &SolveController::openVariantFiles);
    connect(solver, &LiveSolve::changed, this, &SolveController::updateActions);
    connect(session, &FeedstockSession::feedstockChanged, this, &SolveController::updateActions);
    offerChannelInIssues(triage);
    updateActions();
}

void SolveController::offerChannelInIssues(Triage* triage)
{
    auto* ask = new QAction(theme::icon("search"), {}, this);
    ask->setObjectName("askChannel");
    ask->setToolTip(tr("Find the package that has the missing file. This uses the network."));
    m_panes.issues->addTools({ask});
    const auto update = [ask, triage] {
        ask->setText(triage->isAskingChannel() ? tr("Asking the Channel…") : tr("Ask the Channel"));
        ask->setVisible(triage->canAskChannel() || triage->isAskingChannel());
        ask->setEnabled(triage->canAskChannel());
    };
    connect(ask, &QAction::triggered, triage, &Triage::askChannel);
    connect(triage, &Triage::changed, ask, update);
    update();
}

void SolveController::forecastAll(const QList<BuildRequest>& builds)
{
    // The tool's own arguments may choose other channels or variants.
    if (builds.isEmpty() || !builds.first().builderArguments.isEmpty())
        return;
    RenderRequest request{.feedstock = builds.first().feedstock};
    for (const BuildRequest& build : builds)
        request.configs += build.config.isEmpty() ? QStringList() : QStringList{build.config};
    if (builds.size() == 1 && request.configs.isEmpty())
        request.overrides = builds.first().variant;
    m_forecast.start(
        [request, channels = builds.first().channels](const Cancellation& cancellation) {
            return conflictsAheadOfBuild(request, channels, cancellation);
        },
        [this](const QList<Finding>& conflicts) {
            if (conflicts.isEmpty())
                return;
            const Finding& first = conflicts.first();
            const auto show = [this, place = first.location] {
                m_panes.navigator->goTo(place);
                m_actions.solve->trigger();
            };
            m_panes.notices->showMessage(
                Severity::Warning,
                tr("This build may fail: %1").arg(QString(first.title + ". " + first.explanation).remove(u'`')),
                {{tr("Show"), show}}, Notices::Topic::Forecast);
        });
}

void SolveController::openProviders()
{
    try {
        const RenderedVariant* variant = m_session->chosenVariant();
        auto* view =
            new ProviderView(channelSetOf(variant ? *variant : RenderedVariant{.targetPlatform = nativePlatform()}));
        m_panes.tabs->addView(view, theme::icon("search"), tr("Which Package"));
        view->setFocus();
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
}

void SolveController::openVariantFiles()
{
    const Feedstock& feedstock = *m_session->feedstock();
    auto* dialog = new VariantFilesDialog(
        feedstock, m_session->workspace() ? m_session->workspace()->folder : feedstock.root, m_panes.tabs->window());
    connect(dialog, &VariantFilesDialog::changed, m_session, &FeedstockSession::refreshSoon);
    connect(dialog, &VariantFilesDialog::fileChosen, this,
            [this](const QString& path) { m_panes.navigator->goTo({path}); });
    dialog->open();
}

void SolveController::updateActions()
{
    const bool isOpen = m_session->feedstock().has_value();
    m_stop->setVisible(m_session->solver()->isRunning());
    m_actions.solve->setEnabled(isOpen && !m_session->solver()->isRunning());
    m_actions.variantFiles->setEnabled(isOpen);
}

} // namespace feedbench
