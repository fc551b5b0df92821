#include "app/recipe/form_controller.h"

#include "app/recipe/assist_controller.h"
#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/workbench.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/form/field_completer.h"
#include "widgets/form/form_pane.h"
#include "widgets/variants/output_graph_view.h"

#include <QAction>

namespace feedbench {

FormController::FormController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                               AssistController* assist, QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session),
      m_form(new FormPane([this, assist] { return assist->question(recipePage(), 0); }))
{
    panes.workbench->setForm(m_form);
    connect(assist, &AssistController::packagesRead, m_form->completer(), &FieldCompleter::refresh);
    connect(m_form, &FormPane::lineRevealed, this, &FormController::reveal);
    connect(m_form, &FormPane::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
    connect(
        m_form, &FormPane::recipeWanted, this, [this] { m_panes.navigator->goToRecipeLine(0); }, Qt::QueuedConnection);
    connect(m_form, &FormPane::variantChosen, session, &FeedstockSession::chooseVariant);

    connect(actions.form, &QAction::triggered, this, &FormController::showForm);
    connect(actions.outputGraph, &QAction::triggered, this, &FormController::openGraph);
    connect(panes.workbench, &Workbench::formShownChanged, actions.form, &QAction::setChecked);
    connect(panes.tabs, &EditorTabs::pageAdded, this, &FormController::watch);
    connect(panes.tabs, &EditorTabs::findingsChanged, m_form, &FormPane::setFindings);
    connect(panes.tabs, &EditorTabs::tabsChanged, this, &FormController::followTabs);
    connect(session, &FeedstockSession::chosenVariantChanged, this, &FormController::followVariant);
    connect(session, &FeedstockSession::feedstockChanged, this, &FormController::followFeedstock);
    followFeedstock();
}

EditorPage* FormController::recipePage() const
{
    for (EditorPage* page : m_panes.tabs->pages()) {
        if (m_session->feedstock() && page->document()->path() == m_session->feedstock()->recipeFile)
            return page;
    }
    return nullptr;
}

void FormController::showForm(bool isWanted)
{
    m_panes.navigator->goToRecipeLine(0);
    m_panes.workbench->setFormWanted(isWanted);
    m_actions.form->setChecked(isWanted);
    if (const EditorPage* page = recipePage(); page && isWanted) {
        m_form->showLine(page->editor()->currentLine());
        m_form->focusField(page->editor()->currentLine());
    }
}

void FormController::openGraph()
{
    if (!m_graph) {
        m_graph = new OutputGraphView;
        connect(m_graph, &OutputGraphView::variantChosen, m_session, &FeedstockSession::chooseVariant);
        connect(m_graph, &OutputGraphView::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
        auto* outdated = new OutdatedMark(
            m_graph, [this] { return m_session->isChosenVariantOutdated() || m_cycleSearch.isRunning(); });
        connect(m_session->preview(), &LivePreview::started, outdated, &OutdatedMark::watch);
        connect(m_session, &FeedstockSession::chosenVariantChanged, outdated, &OutdatedMark::watch);
        outdated->watch();
        m_panes.tabs->addView(m_graph, theme::icon("graph"), tr("Outputs"), tr("How the outputs depend on each other"));
        followVariant();
    }
    m_panes.tabs->setCurrentWidget(m_graph);
    m_graph->focusFirstOutput();
}

void FormController::watch(EditorPage* page)
{
    connect(page->editor(), &QPlainTextEdit::cursorPositionChanged, this, [this, page] {
        if (page->editor()->hasFocus() && page == recipePage())
            m_form->showLine(page->editor()->currentLine());
    });
}

void FormController::followFeedstock()
{
    const bool isOpen = m_session->feedstock().has_value();
    m_actions.form->setEnabled(isOpen);
    m_actions.outputGraph->setEnabled(isOpen);
    if (m_graph && !isOpen)
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_graph));
    followTabs();
    followVariant();
}

void FormController::followTabs()
{
    const EditorPage* page = recipePage();
    m_form->setDocument(page ? page->document() : nullptr,
                        page ? m_session->feedstock()->format : RecipeFormat::MetaYaml);
}

void FormController::followVariant()
{
    const LivePreview* preview = m_session->preview();
    const RenderedVariant* variant = m_session->chosenVariant();
    m_form->setVariants(m_session->request(), preview->variants(), variant,
                        preview->isStale() || hasError(preview->findings()));
    updateGraph();
}

void FormController::updateGraph()
{
    m_cycleSearch.cancel();
    if (!m_graph)
        return;
    const LivePreview* preview = m_session->preview();
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant || !(variant->failed || preview->isStale())) {
        m_graph->showVariant(preview->variants(), variant, false);
        return;
    }
    // The error may be a cycle, and then the graph is what explains it.
    m_cycleSearch.start(
        [request = m_session->request(), known = *variant](const Cancellation& cancellation) {
            const Feedstock& feedstock = request.feedstock;
            const auto file = Explainer().file(request, known, feedstock.recipeFile, cancellation);
            return file ? writtenOutputs({request.files.read(feedstock.recipeFile), feedstock.format}, file->trace)
                        : QList<RenderedOutput>();
        },
        [this, preview, known = *variant](const QList<RenderedOutput>& outputs) {
            const bool hasCycle = std::ranges::any_of(OutputGraph::of(outputs).nodes, &OutputGraph::Node::isInCycle);
            RenderedVariant shown = known;
            if (hasCycle)
                shown.outputs = outputs;
            if (m_graph)
                m_graph->showVariant(preview->variants(), &shown, !hasCycle && !known.failed);
        });
}

void FormController::reveal(int line)
{
    if (EditorPage* page = recipePage()) {
        m_panes.tabs->setCurrentWidget(page);
        page->editor()->goTo(line);
    }
}

} // namespace feedbench
