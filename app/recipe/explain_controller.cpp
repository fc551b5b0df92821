#include "app/recipe/explain_controller.h"

#include "app/recipe/assist_controller.h"
#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "models/recipe/assist/assist.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/variants/keys_view.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>
#include <QScrollBar>
#include <QTextBlock>

namespace feedbench {

ExplainController::ExplainController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                     AssistController* assist, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session), m_assist(assist), m_keys(new KeysView)
{
    panes.variants->addDetail(m_keys, tr("Keys"));
    connect(this, &ExplainController::outdated, new OutdatedMark(m_keys, [this] { return isOutdated(); }),
            &OutdatedMark::watch);
    connect(session->preview(), &LivePreview::started, this, &ExplainController::outdate);
    // Long enough to stay out of the way of the previews while the user types.
    m_delay.setInterval(60);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ExplainController::explainVariant);
    connect(session, &FeedstockSession::chosenVariantChanged, this, [this] {
        if (const RenderedVariant* variant = m_session->chosenVariant())
            m_session->preview()->setPreferredConfig(variant->config);
        outdate();
    });
    connect(panes.variants, &VariantsPane::renderedScrolled, this, [this](int sourceLine) {
        if (CodeEditor* editor = recipeEditor())
            editor->setTopLine(sourceLine);
    });
    connect(panes.tabs, &EditorTabs::pageAdded, this, &ExplainController::watch);
    connect(m_keys, &KeysView::locationChosen, panes.navigator, &Navigator::goTo);
    connect(actions.explainLine, &QAction::triggered, this, &ExplainController::explainCursor);
}

void ExplainController::watch(EditorPage* page)
{
    const CodeEditor* editor = page->editor();
    connect(editor, &CodeEditor::hovered, this,
            [this, page](int line, int column, QPoint position) { explainPlace(page, {line, column}, position); });
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, [this, editor] {
        if (editor == recipeEditor())
            m_panes.variants->followSource(editor->topLine());
    });
    connect(page->document(), &Document::textChanged, this, &ExplainController::outdate, Qt::UniqueConnection);
    connect(page->document(), &Document::textChanged, &m_helpJob, &LatestJob::cancel);
    auto* mark = new OutdatedMark(page->editor(), [this, page] { return explains(page) && isOutdated(); });
    mark->limitTo(tr("Updating the dimmed lines…"));
    mark->setDelay(std::chrono::seconds(1));
    connect(this, &ExplainController::outdated, mark, &OutdatedMark::watch);
    m_delay.start();
    emit outdated();
}

/// What is under way would name lines of an earlier text.
void ExplainController::outdate()
{
    m_variantJob.cancel();
    m_notesJob.cancel();
    m_notes.clear();
    m_delay.start();
    emit outdated();
}

bool ExplainController::isOutdated() const
{
    return m_delay.isActive() || m_variantJob.isRunning() || m_session->isChosenVariantOutdated();
}

void ExplainController::explainVariant()
{
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant || !m_session->feedstock()) {
        for (const EditorPage* page : m_panes.tabs->pagesWithSplit())
            page->editor()->setDimmedLines({});
        m_keys->setKeys({}, {});
        return;
    }
    QStringList paths;
    for (const EditorPage* page : m_panes.tabs->pages()) {
        if (explains(page))
            paths.append(page->document()->path());
    }
    m_variantJob.start(
        [explainer = m_explainer, request = m_session->request(), variant = *variant,
         paths](const Cancellation& cancellation) {
            Explained explained{.keys = explainer.keys(request, variant, cancellation)};
            for (const QString& path : paths) {
                if (const auto file = explainer.file(request, variant, path, cancellation))
                    explained.leftOut.insert(path, file->trace.leftOut);
            }
            return explained;
        },
        [this](const Explained& explained) { showExplained(explained); });
}

void ExplainController::showExplained(const Explained& explained)
{
    for (const EditorPage* page : m_panes.tabs->pagesWithSplit()) {
        const QString& path = page->document()->path();
        if (explained.leftOut.contains(path) || !explains(page))
            page->editor()->setDimmedLines(explained.leftOut.value(path));
    }
    if (explained.keys && m_session->feedstock())
        m_keys->setKeys(*explained.keys, m_session->feedstock()->root);
}

void ExplainController::explainCursor()
{
    EditorPage* page = m_panes.tabs->currentPage();
    if (!page)
        return;
    CodeEditor* editor = page->editor();
    editor->ensureCursorVisible();
    const QTextCursor cursor = editor->textCursor();
    const int column = cursor.positionInBlock() + (cursor.atBlockEnd() ? 0 : 1);
    const QPoint position = editor->viewport()->mapToGlobal(editor->cursorRect().center());
    editor->showTip(editor->currentLine(), position);
    explainPlace(page, {editor->currentLine(), column}, position);
}

void ExplainController::explainPlace(EditorPage* page, Trace::Place place, QPoint position)
{
    m_tip = {.editor = page->editor(), .line = place.first, .position = position};
    m_notesJob.cancel();
    m_helpJob.cancel();
    findNote(page, place);
    if (place.second > 0)
        findHelp(page, place);
}

void ExplainController::findHelp(const EditorPage* page, Trace::Place place)
{
    const int lineStart = page->editor()->document()->findBlockByNumber(place.first - 1).position();
    m_helpJob.start([question = m_assist->question(page, lineStart + place.second - 1)](
                        const Cancellation&) { return assist::describe(question); },
                    [this](const QString& help) {
                        m_tip.help = help;
                        showTip();
                    });
}

void ExplainController::findNote(const EditorPage* page, Trace::Place place)
{
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant || !explains(page))
        return;
    const QString path = page->document()->path();
    const QString lineText = page->editor()->document()->findBlockByNumber(place.first - 1).text();
    const auto show = [this, place, lineText, chosen = variant->label](const FileNotes& notes) {
        m_tip.note = notes.at(place, lineText, chosen);
        showTip();
    };
    if (const auto notes = m_notes.value(path)) {
        show(*notes);
        return;
    }
    const LivePreview* preview = m_session->preview();
    m_notesJob.start(
        [explainer = m_explainer, request = m_session->request(), variants = preview->variants(),
         path](const Cancellation& cancellation) {
            return std::make_shared<const FileNotes>(explainer, request, variants, path, cancellation);
        },
        [this, path, show](const std::shared_ptr<const FileNotes>& notes) {
            m_notes.insert(path, notes);
            show(*notes);
        });
}

void ExplainController::showTip() const
{
    if (m_tip.editor)
        m_tip.editor->showTip(m_tip.line, m_tip.position, m_tip.note, m_tip.help);
}

/// Null unless the recipe is the current tab.
CodeEditor* ExplainController::recipeEditor() const
{
    const EditorPage* page = m_panes.tabs->currentPage();
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    return page && feedstock && page->document()->path() == feedstock->recipeFile ? page->editor() : nullptr;
}

bool ExplainController::explains(const EditorPage* page) const
{
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    return feedstock && Explainer::explains(*feedstock, page->document()->path());
}

} // namespace feedbench
