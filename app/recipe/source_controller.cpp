#include "app/recipe/source_controller.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "models/builds/runners/kept_work.h"
#include "models/core/fix_state.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "models/source/patches/source_edits.h"
#include "widgets/common/banner.h"
#include "widgets/common/theme.h"
#include "widgets/editor/document.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/source/rebase_view.h"
#include "widgets/source/save_patch_dialog.h"
#include "widgets/source/source_view.h"

#include <QAction>
#include <QFileInfo>

namespace feedbench {
namespace {

QList<SourceMatch> placesOf(const Finding* finding, const QString& log)
{
    QList<SourceMatch> places;
    for (const Evidence& line : finding && finding->location.file == log ? finding->evidence : QList<Evidence>()) {
        // The error's own line comes before those that only say what included the file.
        places =
            line.line == finding->location.line ? placesNamedIn(line.text) + places : places + placesNamedIn(line.text);
    }
    return places;
}

QString keptFolderOf(const std::optional<BuildRun>& run)
{
    try {
        return run ? keptWork(*run).sourceFolder : QString();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

SourceController::SourceController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                   DocumentSet* documents, const Triage* triage, QObject* parent)
    : QObject(parent), m_panes(panes), m_actions{actions.showSource, actions.saveAsPatch, actions.rebasePatches},
      m_session(session), m_documents(documents), m_triage(triage)
{
    connect(actions.showSource, &QAction::triggered, this, [this] { showSource({}, true); });
    connect(actions.saveAsPatch, &QAction::triggered, this, &SourceController::saveAsPatch);
    connect(actions.rebasePatches, &QAction::triggered, this, &SourceController::rebase);
    connect(&m_planning, &LatestJob::failed, panes.notices, &Notices::showError);
    connect(session, &FeedstockSession::feedstockChanged, this, &SourceController::followFeedstock);
    offerSourceInIssues();
    followFeedstock();
}

void SourceController::followFeedstock()
{
    const QString recipeFile = m_session->feedstock() ? m_session->feedstock()->recipeFile : QString();
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(!recipeFile.isEmpty());
    if (std::exchange(m_recipeFile, recipeFile) == recipeFile)
        return;
    m_planning.cancel();
    delete m_source;
    delete m_rebase;
}

void SourceController::offerSourceInIssues()
{
    auto* show = new QAction(theme::icon("file"), tr("Show in Source"), this);
    show->setObjectName("showInSource");
    show->setToolTip(tr("Open the file and the line that this error names. The source is fetched if need be."));
    show->setVisible(false);
    m_panes.issues->addTools({show});
    connect(m_panes.issues, &FindingsPane::currentChanged, show, [this, show] {
        show->setVisible(m_session->feedstock() && m_triage->fitsOpenRecipe() &&
                         !placesOf(m_panes.issues->currentFinding(), m_triage->log()).isEmpty());
    });
    connect(show, &QAction::triggered, this, [this] {
        const QList<SourceMatch> places = placesOf(m_panes.issues->currentFinding(), m_triage->log());
        showSource(keptFolderOf(m_triage->subject().run));
        m_source->showPlace(places);
    });
}

void SourceController::showSource(const QString& workFolder, bool reloads)
{
    reloads = reloads || !m_source || workFolder != m_workFolder;
    m_workFolder = workFolder;
    if (!m_source) {
        m_source = new SourceView;
        connect(m_source, &SourceView::reloadRequested, this, [this] { showSource({}, true); });
        connect(m_source, &SourceView::editRequested, this, &SourceController::editFile);
        connect(m_source, &SourceView::saveRequested, this, &SourceController::saveAsPatch);
        connect(m_source, &SourceView::patchChosen, this,
                [this](const QString& path) { m_panes.navigator->goTo({path}); });
        connect(m_source, &SourceView::moveRequested, this, [this](const QString& patch, int step) {
            change([=](const RenderRequest& request, const PatchedSource& source) {
                return planPatchMove(request, source, patch, step);
            });
        });
        connect(m_source, &SourceView::dropRequested, this, [this](const QString& patch) {
            change([=](const RenderRequest& request, const PatchedSource& source) {
                return planPatchDrop(request, source, patch);
            });
        });
        m_panes.tabs->addView(m_source, theme::icon("folder"), tr("Source"), tr("The source as the patches leave it"));
    }
    m_panes.tabs->setCurrentWidget(m_source);
    m_source->setFocus();
    if (reloads)
        reloadSource();
}

void SourceController::reloadSource()
{
    if (!m_source)
        return;
    const QString variant = m_session->chosenVariant() ? m_session->chosenVariant()->label : QString();
    m_source->load([request = m_session->request(), variant,
                    workFolder = m_workFolder](const FetchListener& listener, const Cancellation& cancellation) {
        return workFolder.isEmpty()
                   ? PatchedSource::fetch(request, variant, listener, cancellation)
                   : PatchedSource::of(SourceTree::ofFolder(workFolder, cancellation), {}, request.feedstock.format);
    });
}

void SourceController::editFile(const QString& path, int line)
{
    try {
        if (!m_source->source())
            return;
        m_panes.navigator->goTo({SourceEdits(m_recipeFile, *m_source->source()).copyOf(path), line});
        m_panes.notices->showMessage(
            Severity::Hint, tr("This is a copy of %1. A build gets your edits once they are a patch.").arg(path),
            {{tr("Save as Patch…"), [this] { saveAsPatch(); }}});
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
}

void SourceController::saveAsPatch()
{
    const PatchedSource* source = m_source && m_workFolder.isEmpty() ? m_source->source() : nullptr;
    if (!source) {
        showSource();
        m_source->banner()->showMessage(Severity::Hint,
                                        tr("Choose a file and Edit This File. Then save your edits as a patch."));
        return;
    }
    try {
        if (!m_panes.tabs->saveAll())
            return;
        const SourceEdits edits(m_recipeFile, *source);
        const SourceFiles edited = edits.edited();
        if (edited.isEmpty())
            throw InputError({}, tr("Choose a file and Edit This File. Then save your edits as a patch."));
        QStringList patches;
        for (const SeriesPatch& patch : source->patches)
            patches.append(patch.name);
        auto* dialog = new SavePatchDialog(edited.keys(), patches, m_panes.tabs->window());
        connect(dialog, &QDialog::accepted, this, [this, dialog, edited, copies = edits.copies().values()] {
            change(
                [edited, amended = dialog->amended(), title = dialog->title(),
                 condition = dialog->condition()](const RenderRequest& request, const PatchedSource& now) {
                    return amended.isEmpty() ? planNewPatch(request, now, edited, title, condition)
                                             : planAmendment(request, now, edited, amended);
                },
                copies);
        });
        dialog->open();
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
}

void SourceController::change(const Planner& planner, const QStringList& spentCopies)
{
    if (!m_source || !m_source->source())
        return;
    m_planning.start(
        [planner, request = m_session->request(), shown = *m_source->source()](const Cancellation& cancellation) {
            // The recipe or a patch may have been edited since the source was shown.
            const auto isShown = [&](const SourceLayout& layout) {
                return std::ranges::equal(layout.sources, shown.sources, {}, &Source::locations, &Source::locations) &&
                       std::ranges::equal(seriesOf(layout.sources, request), shown.patches, {}, &SeriesPatch::bytes,
                                          &SeriesPatch::bytes);
            };
            if (std::ranges::none_of(sourcesOf(request, {}, cancellation).layouts, isShown))
                throw InputError(
                    {}, tr("The source or its patches have changed since they were shown. Reload the source."));
            return planner(request, shown);
        },
        [this, spentCopies](const PatchChange& planned) {
            if (!write(planned, spentCopies))
                return;
            for (const EditorPage* page : m_panes.tabs->pages()) {
                if (spentCopies.contains(page->document()->path()))
                    m_panes.tabs->closeTab(m_panes.tabs->indexOf(page));
            }
            for (const QString& copy : spentCopies) {
                if (!m_documents->find(copy))
                    QFile::remove(copy);
            }
            showSource();
        });
}

bool SourceController::write(const PatchChange& change, const QStringList& spentCopies)
{
    const Feedstock feedstock = *m_session->feedstock();
    try {
        SourceFiles copies;
        for (const QString& copy : spentCopies)
            copies.insert(copy, readBytes(copy, maxRecipeBytes));
        const UpdatedFiles updated = change.writeFiles(feedstock, m_documents->snapshot().overlay().keys());
        try {
            m_documents->apply(change.recipe);
        } catch (const InputError&) {
            updateFiles(feedstock.root, updated.undo, {});
            throw;
        }
        m_panes.tabs->saveAll(); // Or a build from the disk would miss a patch or its file.
        reloadSource();
        const auto undo = [this, feedstock, change, updated, copies] {
            try {
                if (!change.recipe.edits.isEmpty() &&
                    stateOf(change.recipe, m_documents->snapshot()) != FixState::Applied)
                    throw InputError(feedstock.recipeFile, "has been edited since, so nothing was undone");
                PatchChange{{}, updated.undo}.writeFiles(feedstock, m_documents->snapshot().overlay().keys());
                m_documents->revert(change.recipe);
                m_panes.tabs->saveAll();
                for (const auto& [copy, bytes] : copies.asKeyValueRange()) {
                    if (!QFileInfo::exists(copy))
                        writeAtomically(copy, bytes);
                    m_panes.navigator->goTo({copy});
                }
                reloadSource();
            } catch (const InputError& error) {
                m_panes.notices->showError(error.message());
            }
        };
        QStringList sentences;
        for (const FileUpdate& file : change.files)
            sentences.append((file.bytes ? tr("Wrote %1.") : tr("Deleted %1.")).arg(file.name.section(u'/', -1)));
        m_panes.notices->showSuccess(sentences.isEmpty() || sentences.size() > 3
                                         ? tr("The patches and the recipe are saved.")
                                         : sentences.join(u' '),
                                     {{tr("Undo"), undo}});
        return true;
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
        return false;
    }
}

void SourceController::rebase()
{
    if (!m_rebase) {
        m_rebase = new RebaseView;
        connect(m_rebase, &RebaseView::accepted, this, [this](const Rebase& result) {
            try {
                const RenderRequest request = m_session->request();
                const auto isSame = [&](const RebasedPatch& each) {
                    return SeriesPatch::read(each.patch.name, {}, request).bytes == each.patch.bytes;
                };
                // After an edit, the result may be for another source.
                const bool isCurrent =
                    request.files.read(m_recipeFile) == m_rebasedRecipe && std::ranges::all_of(result.patches, isSame);
                if (!isCurrent || write(result.change(request)))
                    rebase();
            } catch (const InputError& error) {
                m_rebase->banner()->showError(error.message());
            }
        });
        m_panes.tabs->addView(m_rebase, theme::icon("branch"), tr("Rebase"), tr("The patches on the new source"));
    }
    m_panes.tabs->setCurrentWidget(m_rebase);
    m_rebase->setFocus();
    try {
        m_rebasedRecipe = m_documents->snapshot().read(m_recipeFile);
        m_rebase->start(m_session->request());
    } catch (const InputError& error) {
        m_rebase->banner()->showError(error.message());
    }
}

} // namespace feedbench
