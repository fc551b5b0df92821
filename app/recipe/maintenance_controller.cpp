#include "app/recipe/maintenance_controller.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/session/feedstock_session.h"
#include "models/source/earlier_recipe.h"
#include "models/source/patches/patch_list.h"
#include "models/source/rebuild.h"
#include "models/source/upstream/declared_source.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/maintenance/bump_dialog.h"
#include "widgets/maintenance/sources_view.h"

#include <QAction>

namespace feedbench {

MaintenanceController::MaintenanceController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                             DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes),
      m_actions{actions.bumpVersion, actions.raiseBuildNumber, actions.fetchSources, actions.checkPatches},
      m_session(session), m_documents(documents), m_rebase(actions.rebasePatches)
{
    connect(actions.bumpVersion, &QAction::triggered, this, &MaintenanceController::askForVersion);
    connect(actions.raiseBuildNumber, &QAction::triggered, this, &MaintenanceController::raiseBuildNumber);
    connect(&m_raising, &LatestJob::failed, panes.notices, &Notices::showError);
    connect(actions.fetchSources, &QAction::triggered, this,
            [this] { checkSources(isBumpPending() ? Purpose::NewSources : Purpose::AllSources); });
    connect(actions.checkPatches, &QAction::triggered, this, [this] { checkSources(Purpose::Patches); });
    connect(session, &FeedstockSession::feedstockChanged, this, &MaintenanceController::followFeedstock);
    followFeedstock();
}

void MaintenanceController::followFeedstock()
{
    const QString recipeFile = m_session->feedstock() ? m_session->feedstock()->recipeFile : QString();
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(!recipeFile.isEmpty());
    if (std::exchange(m_recipeFile, recipeFile) == recipeFile)
        return;
    m_raising.cancel();
    m_comparing.cancel();
    m_bump.reset();
    m_fetched.clear();
    delete m_sources;
}

void MaintenanceController::askForVersion()
{
    try {
        auto* dialog = new BumpDialog(m_session->request(), m_panes.tabs->window());
        connect(dialog, &BumpDialog::chosen, this, &MaintenanceController::applyBump);
        dialog->open();
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
}

void MaintenanceController::applyBump(const Bump& bump, bool wantsFetch)
{
    // After two bumps in a row, the checksums are still those from before the first.
    const QSet<QString> oldLocations = isBumpPending() ? m_bump->oldLocations : bump.oldLocations;
    try {
        m_documents->apply(bump.fix);
        m_panes.tabs->edit(m_recipeFile);
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
        return;
    }
    if (oldLocations == bump.oldLocations)
        rememberBeforeBump(m_recipeFile, bump.fix.edits.first().original);
    m_bump = bump;
    m_bump->oldLocations = oldLocations;
    m_fetched.clear();
    if (wantsFetch) {
        checkSources(Purpose::NewSources);
        return;
    }
    const auto fetch = [this] {
        if (m_session->feedstock())
            checkSources(isBumpPending() ? Purpose::NewSources : Purpose::AllSources);
    };
    m_panes.notices->showSuccess(tr("Bumped to %1. The checksums are still the old ones.").arg(bump.newVersion),
                                 {{tr("Fetch Sources"), fetch}});
}

void MaintenanceController::raiseBuildNumber()
{
    const auto apply = [this](const Rebuild& plan) {
        try {
            m_documents->apply(plan.fix);
            const FileEdit& edit = plan.fix.edits.first();
            m_panes.navigator->goToRecipeLine(LineMap(edit.original).lineAt(edit.edits.first().range.start));
            const QString done = tr("The build number is raised in the editor, not yet saved.");
            m_panes.notices->showMessage(plan.notes.isEmpty() ? Severity::Hint : Severity::Warning,
                                         (QStringList(done) + plan.notes).join(u' '));
        } catch (const InputError& error) {
            m_panes.notices->showError(error.message());
        }
    };
    m_raising.start([request = m_session->request()](
                        const Cancellation& cancellation) { return planRebuild(request, {}, cancellation); },
                    apply);
}

bool MaintenanceController::isBumpPending() const
{
    const Document* recipe = m_documents->find(m_recipeFile);
    return m_bump && recipe && writtenVersion(recipe->text(), m_session->feedstock()->format) == m_bump->newVersion;
}

void MaintenanceController::checkSources(Purpose purpose)
{
    if (!m_sources) {
        m_sources = new SourcesView;
        connect(m_sources, &SourcesView::finished, this, &MaintenanceController::takeReport);
        connect(m_sources, &SourcesView::againRequested, this, [this] { checkSources(m_purpose); });
        connect(m_sources, &SourcesView::rebaseRequested, m_rebase, &QAction::trigger);
        connect(m_sources, &SourcesView::removalRequested, this, &MaintenanceController::removePatches);
        connect(m_sources, &SourcesView::locationChosen, m_panes.navigator, &Navigator::goTo);
        m_panes.tabs->addView(m_sources, theme::icon("package"), tr("Sources"), tr("Checksums and patches"));
    }
    m_panes.tabs->setCurrentWidget(m_sources);
    m_sources->setFocus();
    m_purpose = purpose == Purpose::NewSources && !isBumpPending() ? Purpose::Patches : purpose;
    m_comparing.cancel();
    m_sources->start({.recipe = m_session->request(),
                      .unchanged = m_purpose == Purpose::NewSources ? m_bump->oldLocations : QSet<QString>(),
                      .fresh = m_fetched,
                      .onlyPatched = m_purpose == Purpose::Patches});
}

void MaintenanceController::takeReport()
{
    const SourceReport& report = m_sources->report();
    if (m_purpose == Purpose::NewSources && m_fetched.isEmpty() && report.fetchedOnlyKnownFiles)
        m_sources->banner()->showError(tr(
            "The new URLs give files with the old checksums, so the source is still the old one. Undo the bump, unless you wrote the new checksums yourself."));
    for (const CheckedSource& source : report.sources) {
        if (!source.digests.isEmpty())
            m_fetched.insert(source.location);
    }
    m_session->refreshSoon(); // Lint can now read the source.
    if (m_purpose == Purpose::NewSources) {
        const bool isFetched = !report.lacksSource();
        if (!report.checksums.edits.isEmpty())
            writeChecksums();
        if (isFetched)
            compareUpstream();
        return;
    }
    if (report.checksums.edits.isEmpty())
        return;
    m_sources->banner()->showMessage(
        Severity::Warning,
        tr("A source differs from its checksum in the recipe. Unless you changed its URL, find out why before you trust it."),
        {{tr("Write the New Checksums"), [this] { writeChecksums(); }}});
}

void MaintenanceController::compareUpstream()
{
    m_comparing.start(
        [request = m_session->request()](const Cancellation& cancellation) {
            const std::optional<RecipeSources> earlier =
                earlierSources(request, sourcesOf(request, {}, cancellation), {}, cancellation);
            return earlier ? upstreamChanges(request, *earlier, cancellation) : QStringList();
        },
        [this](const QStringList& changes) {
            if (m_sources && !changes.isEmpty())
                m_sources->showUpstreamChanges(changes);
        });
}

void MaintenanceController::writeChecksums()
{
    try {
        const Fix fix = m_sources->report().checksums;
        // The recipe was edited during the download. What has been fetched is not fetched again.
        if (stateOf(fix, m_documents->snapshot()) == FixState::Stale) {
            checkSources(m_purpose);
            return;
        }
        m_documents->apply(fix);
        m_panes.tabs->setCurrentWidget(m_sources);
        m_sources->banner()->showSuccess(tr("The new checksums are in the recipe."));
    } catch (const InputError& error) {
        m_sources->banner()->showError(error.message());
    }
}

void MaintenanceController::removePatches(const QStringList& patches)
{
    try {
        m_documents->apply(patchRemoval(*m_session->feedstock(), m_documents->snapshot(), patches));
        checkSources(m_purpose);
        m_sources->banner()->showSuccess(
            tr("Removed from the recipe: %1. The files are still there.").arg(patches.join(", ")));
    } catch (const InputError& error) {
        m_sources->banner()->showError(error.message());
    }
}

} // namespace feedbench
