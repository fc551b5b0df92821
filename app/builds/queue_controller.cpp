#include "app/builds/queue_controller.h"

#include "app/git/consent.h"
#include "app/settings.h"
#include "app/window/actions.h"
#include "app/window/workbench.h"
#include "models/builds/queue/build_manager.h"
#include "models/builds/runners/docker_runner.h"
#include "models/session/feedstock_session.h"
#include "widgets/builds/build_variants_dialog.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/builds/machines_dialog.h"
#include "widgets/editor/editor_tabs.h"

#include <QAction>

namespace feedbench {

QueueController::QueueController(const Panes& panes, const Actions& actions, BuildManager* builds,
                                 FeedstockSession* session, QObject* parent)
    : QObject(parent), m_panes(panes), m_buildVariants(actions.buildVariants), m_rerunScript(actions.rerunScript),
      m_rerunTests(actions.rerunTests), m_openTerminal(actions.openTerminal), m_builds(builds), m_session(session)
{
    builds->setLimits(settings::buildChoices().limits);
    panes.builds->addRunActions({m_rerunScript, m_rerunTests, m_openTerminal});
    connect(m_buildVariants, &QAction::triggered, this, [this] { chooseVariants(); });
    connect(actions.buildMachines, &QAction::triggered, this, [this] { MachinesDialog(m_panes.workbench).exec(); });
    connect(m_rerunScript, &QAction::triggered, this, [this] { rerun(Rerun::Script); });
    connect(m_rerunTests, &QAction::triggered, this, [this] { rerun(Rerun::Tests); });
    connect(m_openTerminal, &QAction::triggered, this, [this] {
        if (const auto run = m_panes.builds->currentRun())
            m_builds->openTerminal(run->id);
    });
    connect(session->preview(), &LivePreview::changed, this, [this] {
        if (m_awaitsVariants)
            chooseVariants();
    });
    connect(builds, &BuildManager::added, this, &QueueController::showIfAwaited);
    connect(panes.builds, &BuildsPane::currentRunChanged, this, &QueueController::updateActions);
    connect(session, &FeedstockSession::chosenVariantChanged, this, &QueueController::updateActions);
    updateActions();
}

void QueueController::chooseVariants(const QStringList& labels)
{
    const RenderedVariant* current = m_session->chosenVariant();
    const QList<RenderedVariant>& variants = m_session->preview()->variants();
    // Just after a feedstock is opened, only some of its configs are known.
    m_awaitsVariants =
        current && m_session->preview()->isRendering() && variants.size() < m_session->feedstock()->configs.size();
    if (!current || m_awaitsVariants)
        return;
    BuildChoices choices = settings::buildChoices();
    if (!labels.isEmpty())
        choices.variants = labels;
    const auto wasChosen = [&](const RenderedVariant& variant) { return choices.variants.contains(variant.label); };
    if (std::ranges::none_of(variants, wasChosen))
        choices.variants = {current->label};

    auto* dialog = new BuildVariantsDialog(*m_session->feedstock(), variants, choices, m_panes.workbench);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings::setBuildChoices(dialog->choices());
        m_builds->setLimits(dialog->choices().limits);
        const QList<BuildRequest> requests = dialog->requests();
        if (!mayRunCodeIn(requests.value(0).feedstock.root, m_panes.workbench) || !m_panes.tabs->saveAll())
            return;
        for (const BuildRequest& request : requests)
            m_builds->start(request);
        emit buildsRequested(requests);
        m_panes.workbench->reveal(Workbench::Pane::Builds);
    });
    dialog->open();
}

void QueueController::rerun(Rerun part)
{
    const std::optional<BuildRun> run = m_panes.builds->currentRun();
    if (!run ||
        (part == Rerun::Script && (!mayRunCodeIn(run->feedstockFolder, m_panes.workbench) || !m_panes.tabs->saveAll())))
        return;
    m_awaitedRerunOf = run->rerunOf.isEmpty() ? run->id : run->rerunOf;
    m_builds->rerun(run->id, part);
}

void QueueController::showIfAwaited(const BuildRun& run)
{
    if (run.rerunOf.isEmpty() || run.rerunOf != m_awaitedRerunOf)
        return;
    m_awaitedRerunOf.clear();
    m_panes.builds->choose(run.id);
}

void QueueController::updateActions()
{
    m_buildVariants->setEnabled(m_session->chosenVariant());
    // From the record alone. Whether the files are still there is found out off this thread, and explained.
    const std::optional<BuildRun> run = m_panes.builds->currentRun();
    const bool hasRun = run && !run->isActive() && run->started.isValid();
    const bool mayHaveWork = hasRun && run->runner != DockerRunner().name() && run->phase != "test" &&
                             (run->provisional || run->state != BuildRun::State::Succeeded);
    m_rerunScript->setEnabled(mayHaveWork);
    m_openTerminal->setEnabled(mayHaveWork);
    m_rerunTests->setEnabled(hasRun && !run->provisional &&
                             (!run->packages.isEmpty() || run->phase == "test" || !run->rerunOf.isEmpty()));
}

} // namespace feedbench
