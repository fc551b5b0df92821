#include "widgets/variants/variants_pane.h"

#include "models/session/feedstock_session.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/code_editor.h"
#include "widgets/variants/packages_view.h"
#include "widgets/variants/variant_table.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabWidget>
#include <QToolButton>

namespace feedbench {

VariantsPane::VariantsPane(FeedstockSession* session, QWidget* parent)
    : QWidget(parent), m_session(session), m_preview(session->preview()), m_banner(new Banner),
      m_list(new VariantTable(&m_filtered)), m_solveStatus(plainLabel()), m_details(new QTabWidget),
      m_rendered(new CodeEditor("meta.yaml")), m_packages(new PackagesView)
{
    m_filtered.setSourceModel(&m_model);
    m_filtered.setFilterRole(VariantListModel::searchRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* filter = filterField(tr("Filter variants"));

    m_solveStatus->setObjectName("solveStatus");
    m_solveStatus->setWordWrap(true);
    m_solveStatus->setMargin(4);
    m_solveStatus->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_rendered->setAccessibleName(tr("Rendered recipe"));
    m_rendered->setReadOnly(true);
    m_rendered->setUndoRedoEnabled(false);
    m_rendered->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_details->setDocumentMode(true);
    m_details->addTab(m_packages, tr("Packages"));
    m_details->addTab(m_rendered, tr("Rendered"));

    m_tools = toolStrip({Grow{filter}});
    setLayout(column({m_tools, m_banner, Grow{m_list}, m_solveStatus, Grow{m_details}}));
    showSolution();
    setFocusProxy(m_list);
    connectScrolling();
    markOutdated();

    connect(filter, &QLineEdit::textChanged, &m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_preview, &LivePreview::changed, this, &VariantsPane::showPreview);
    connect(session, &FeedstockSession::chosenVariantChanged, this, &VariantsPane::showChosen);
    connect(session->solver(), &LiveSolve::changed, this, &VariantsPane::showSolution);
    connect(m_packages, &PackagesView::sourceLineChosen, this, &VariantsPane::sourceLineChosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        const QString label = index.data(VariantListModel::labelRole).toString();
        const RenderedVariant* chosen = m_session->chosenVariant();
        if (index.isValid() && (!chosen || chosen->label != label))
            m_session->chooseVariant(label);
    });
}

void VariantsPane::addOverview(QWidget* view, const QString& title)
{
    addDetail(view, title);
    connect(m_details, &QTabWidget::currentChanged, this, [this, view] {
        const bool isInFront = m_details->currentWidget() == view;
        for (QWidget* part : std::initializer_list<QWidget*>{m_tools, m_list})
            part->setHidden(isInFront);
        setFocusProxy(isInFront ? view : m_list);
    });
}

void VariantsPane::addDetail(QWidget* view, const QString& title)
{
    m_details->addTab(view, title);
}

void VariantsPane::addTool(QAction* action)
{
    m_tools->layout()->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
}

void VariantsPane::setOutcomes(const QHash<QString, VariantOutcome>& outcomes)
{
    m_list->setOutcomes(outcomes);
}

void VariantsPane::followSource(int line)
{
    m_sourceTop = line;
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant || m_isScrolling)
        return;
    const QScopedValueRollback scrolling(m_isScrolling, true);
    m_rendered->verticalScrollBar()->setValue(line > 1 ? variant->rendered.renderedLine(line) - 1 : 0);
}

void VariantsPane::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitList();
}

void VariantsPane::markOutdated()
{
    const auto ofCurrent = [this] { return m_session->isChosenVariantOutdated(); };
    for (const OutdatedMark* mark :
         {new OutdatedMark(m_list, [this] { return m_preview->isRendering(); }),
          new OutdatedMark(m_packages, ofCurrent), new OutdatedMark(m_rendered, ofCurrent)}) {
        connect(m_preview, &LivePreview::started, mark, &OutdatedMark::watch);
        connect(m_session, &FeedstockSession::chosenVariantChanged, mark, &OutdatedMark::watch);
    }
}

/// New text and a new size move the scroll bar too, and must leave the source where it is.
void VariantsPane::connectScrolling()
{
    const QScrollBar* bar = m_rendered->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] { reportScrolling(bar->sliderPosition()); });
    connect(m_rendered, &QPlainTextEdit::cursorPositionChanged, this, [this, bar] {
        if (m_rendered->hasFocus() && !QGuiApplication::mouseButtons())
            reportScrolling(bar->value());
    });
    connect(m_details, &QTabWidget::currentChanged, this, [this] { followSource(m_sourceTop); });
}

void VariantsPane::reportScrolling(int linesAbove)
{
    const RenderedVariant* variant = m_session->chosenVariant();
    if (!variant || m_isScrolling)
        return;
    const QScopedValueRollback scrolling(m_isScrolling, true);
    if (const int line = linesAbove > 0 ? variant->rendered.sourceLine(linesAbove + 1) : 1; line > 0)
        emit renderedScrolled(line);
}

/// By all rows and not the filtered ones, so that the tabs below hold still while the user filters.
void VariantsPane::fitList()
{
    constexpr double largestShare = 0.4;
    constexpr int gap = 6;
    const int rowHeight = m_list->sizeHintForRow(0);
    if (rowHeight <= 0 && m_model.rowCount() > 0)
        return;
    const int needed = m_list->header()->sizeHint().height() + m_model.rowCount() * rowHeight + gap +
                       (m_list->header()->length() > width() ? m_list->horizontalScrollBar()->sizeHint().height() : 0);
    m_list->setMaximumHeight(std::min(needed, qRound(height() * largestShare)));
}

void VariantsPane::showPreview()
{
    const auto pinning = std::ranges::find(m_preview->findings(), "render.pinning", &Finding::rule);
    if (m_preview->isStale())
        m_banner->showMessage(Severity::Warning, tr("The recipe has an error. This is its last good preview."));
    else if (hasError(m_preview->findings()))
        m_banner->showError(tr("The recipe does not render; see Issues."));
    else if (pinning != m_preview->findings().end())
        m_banner->showMessage(pinning->severity,
                              pinning->severity == Severity::Hint
                                  ? tr("This recipe gets conda-forge's pinning.")
                                  : tr("This recipe needs conda-forge's pinning, which is not installed."));
    else
        m_banner->hide();
    m_model.setVariants(m_preview->variants());
    showSolution();
    fitList();
    selectChosenRow();
}

void VariantsPane::selectChosenRow()
{
    const QList<RenderedVariant>& listed = m_model.variants();
    const RenderedVariant* chosen = m_session->chosenVariant();
    const auto row = chosen ? std::ranges::find(listed, chosen->label, &RenderedVariant::label) : listed.end();
    if (row != listed.end())
        m_list->setCurrentIndex(m_filtered.mapFromSource(m_model.index(static_cast<int>(row - listed.begin()), 0)));
}

void VariantsPane::showSolution()
{
    const LiveSolve* solver = m_session->solver();
    QHash<QString, SolveState> states;
    for (const RenderedVariant& variant : m_model.variants()) {
        if (const SolvedVariant* solved = solver->solved(variant))
            states.insert(variant.label, solved->state());
    }
    m_model.setSolveStates(states);
    m_list->setColumnHidden(VariantListModel::SolvesColumn, !solver->hasSolution());
    m_solveStatus->setText(solver->status());
    m_solveStatus->setHidden(m_solveStatus->text().isEmpty());
    showPackages();
}

void VariantsPane::showPackages()
{
    const RenderedVariant* variant = m_session->chosenVariant();
    m_packages->setOutputs(variant ? variant->outputs : QList<RenderedOutput>(),
                           variant ? m_session->solver()->solved(*variant) : nullptr);
}

void VariantsPane::showChosen()
{
    selectChosenRow();
    const RenderedVariant* variant = m_session->chosenVariant();
    showPackages();
    {
        const QScopedValueRollback scrolling(m_isScrolling, true);
        m_rendered->showText(variant ? variant->rendered.text : QString());
    }
    if (!m_rendered->hasFocus())
        followSource(m_sourceTop);
}

} // namespace feedbench
