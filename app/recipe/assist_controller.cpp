#include "app/recipe/assist_controller.h"

#include "app/window/actions.h"
#include "app/window/edit_commands.h"
#include "app/window/navigator.h"
#include "models/channel/channel_index.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/solve/solve_setup.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/breadcrumb.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/command_palette.h"
#include "widgets/editor/completer.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/folding.h"

#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QToolTip>

namespace feedbench {

AssistController::AssistController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                   QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session)
{
    connect(panes.tabs, &EditorTabs::pageAdded, this, &AssistController::watch);
    connect(panes.tabs, &EditorTabs::currentPageChanged, this, &AssistController::updateActions);
    connect(panes.tabs, &EditorTabs::contextMenuOpening, this,
            [this](QMenu* menu) { menu->addAction(m_actions.goToDefinition); });
    connect(session, &FeedstockSession::chosenVariantChanged, this, &AssistController::nameOutputs);
    connect(session, &FeedstockSession::feedstockChanged, this, [this] { m_pinningFile = findPinningFile(); });
    connect(session->solver(), &LiveSolve::channelsRead, this, [this] { m_arePackagesDue = true; });
    connectActions();
    updateActions();
}

assist::Question AssistController::question(const EditorPage* page, qsizetype position)
{
    const Document* document = page->document();
    if (!m_readPackages.isRunning() && assist::isRecipe(assist::languageOf(document->path())) &&
        std::exchange(m_arePackagesDue, false)) {
        m_readPackages.start(
            [chosen = m_session->chosenVariant()
                          ? *m_session->chosenVariant()
                          : RenderedVariant{.targetPlatform = nativePlatform()}](const Cancellation& cancellation) {
                PackageIndex packages = readPackageIndex(packageCacheFolders(), cancellation);
                const PackageIndex ofChannels = cachedChannelIndex(channelSetOf(chosen), cancellation);
                for (const auto& [name, versions] : ofChannels.asKeyValueRange())
                    packages.insert(name, versions.isEmpty() ? packages.value(name) : versions);
                return packages;
            },
            [this](PackageIndex packages) {
                m_packages = std::move(packages);
                emit packagesRead();
            });
    }
    const RenderedVariant* variant = m_session->chosenVariant();
    return {.path = document->path(),
            .text = document->text(),
            .position = std::clamp<qsizetype>(position, 0, document->text().size()),
            .files = m_session->feedstock() ? m_session->request().files : FileSet(),
            .feedstock = m_session->feedstock(),
            .variant = variant ? *variant : RenderedVariant(),
            .pinningFile = m_pinningFile,
            .packages = m_packages};
}

/// Ctrl+click. The press has put the cursor there.
bool AssistController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const EditorPage* page = m_panes.tabs->currentPage();
    if (click->button() == Qt::LeftButton && click->modifiers() == Qt::ControlModifier && page &&
        !page->editor()->textCursor().hasSelection())
        goToDefinition();
    return false;
}

void AssistController::connectActions()
{
    const auto onPage = [this](QAction* action, const std::function<void(EditorPage*)>& work) {
        connect(action, &QAction::triggered, this, [this, work] {
            if (EditorPage* page = m_panes.tabs->currentPage())
                work(page);
        });
    };
    const auto atCursor = [&](QAction* action, const std::function<void(EditorPage*)>& work) {
        onPage(action, [this, action, work](EditorPage* page) {
            if (!sendToFocusedField(action, m_panes.tabs))
                work(page);
        });
    };
    atCursor(m_actions.complete, [](EditorPage* page) { page->editor()->findChild<Completer*>()->open(); });
    atCursor(m_actions.goToDefinition, [this](EditorPage*) { goToDefinition(); });
    onPage(m_actions.goToSymbol, [](EditorPage* page) { page->breadcrumb()->showOutline(); });
    atCursor(m_actions.fold, [](EditorPage* page) { page->folding()->foldAtCursor(); });
    atCursor(m_actions.unfold, [](EditorPage* page) { page->folding()->unfoldAtCursor(); });
    onPage(m_actions.foldAll, [](EditorPage* page) { page->folding()->foldAll(); });
    onPage(m_actions.unfoldAll, [](EditorPage* page) { page->folding()->unfoldAll(); });
    connect(m_actions.commandPalette, &QAction::triggered, this,
            [this] { showCommandPalette(qobject_cast<QMainWindow*>(m_panes.tabs->window())); });
}

void AssistController::watch(EditorPage* page)
{
    CodeEditor* editor = page->editor();
    const auto* completer =
        new Completer(editor, [this, page] { return question(page, page->editor()->textCursor().position()); });
    connect(this, &AssistController::packagesRead, completer, &Completer::refresh);
    connect(page->breadcrumb(), &Breadcrumb::lineChosen, this,
            [this, page](int line) { m_panes.navigator->jumpTo({page->document()->path(), line}); });
    editor->viewport()->installEventFilter(this);
    nameOutputs();
    updateActions();
}

void AssistController::nameOutputs()
{
    if (!m_session->feedstock())
        return;
    // Outputs that the chosen variant leaves out get the names that they have in another.
    QList<RenderedOutput> outputs;
    QSet<int> named;
    const RenderedVariant* chosen = m_session->chosenVariant();
    const auto add = [&](const RenderedVariant& variant) {
        const QSet<int> before = named;
        for (const RenderedOutput& output : variant.outputs) {
            if (!before.contains(output.line))
                outputs.append(output);
            named.insert(output.line);
        }
    };
    if (chosen)
        add(*chosen);
    std::ranges::for_each(m_session->preview()->variants(), add);
    for (const EditorPage* page : m_panes.tabs->pagesWithSplit()) {
        if (page->document()->path() == m_session->feedstock()->recipeFile)
            page->breadcrumb()->setOutputs(outputs);
    }
}

void AssistController::goToDefinition()
{
    const EditorPage* page = m_panes.tabs->currentPage();
    const assist::Question asked = question(page, page->editor()->textCursor().position());
    m_findDefinition.start([asked](const Cancellation&) { return assist::findDefinitions(asked); },
                           [this, editor = QPointer(page->editor()), path = asked.path](const QList<Location>& places) {
                               if (!editor)
                                   return;
                               if (places.isEmpty()) {
                                   QToolTip::showText(editor->viewport()->mapToGlobal(editor->cursorRect().center()),
                                                      plainToolTip(tr("The feedstock has no definition of this.")),
                                                      editor);
                                   return;
                               }
                               // Of several, the one that the chosen variant keeps.
                               const auto applies = std::ranges::find_if(places, [&](const Location& place) {
                                   return place.file != path || !editor->isDimmed(static_cast<int>(place.line));
                               });
                               m_panes.navigator->jumpTo(applies == places.end() ? places.first() : *applies);
                           });
}

void AssistController::updateActions()
{
    for (QAction* action : {m_actions.complete, m_actions.goToDefinition, m_actions.goToSymbol, m_actions.fold,
                            m_actions.unfold, m_actions.foldAll, m_actions.unfoldAll})
        action->setEnabled(m_panes.tabs->currentPage());
}

} // namespace feedbench
