#include "widgets/variants/output_graph_view.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/variants/output_graph_canvas.h"
#include "widgets/variants/variant_box.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace feedbench {

using Edge = OutputGraph::Edge;

OutputGraphView::OutputGraphView()
    : m_variant(new VariantBox), m_showsImplied(new QCheckBox), m_banner(new Banner), m_scroll(new QScrollArea),
      m_canvas(new OutputGraphCanvas), m_details(plainLabel())
{
    m_variant->setMinimumContentsLength(32);
    m_showsImplied->setObjectName("impliedEdges");
    m_showsImplied->setToolTip(tr("Also draw an edge to an output that is needed through other outputs anyway"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(m_canvas);
    m_scroll->setAccessibleName(m_canvas->accessibleName());
    m_details->setObjectName("outputDetails");
    m_details->setWordWrap(true);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setContentsMargins(8, 4, 8, 4);
    m_details->setFixedHeight(3 * fontMetrics().lineSpacing() + 10);

    QHBoxLayout* legend = row({});
    for (const Edge& edge : {Edge{.host = true, .run = true}, Edge{.host = true}, Edge{.run = true},
                             Edge{.build = true}, Edge{.constrains = true}}) {
        legend->addWidget(OutputGraphCanvas::sample(edge));
        legend->addWidget(plainLabel(OutputGraphCanvas::words(edge)));
    }
    QWidget* key = toolStrip({legend, OutputGraphCanvas::sample({.host = true, .run = true, .isExact = true}),
                              plainLabel(tr("exact pin")), Stretch()});
    key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(column({toolStrip({m_variant, m_showsImplied, Stretch()}), m_banner, Grow{m_scroll}, key, m_details}));
    setFocusProxy(m_scroll);

    connect(m_variant, &VariantBox::variantChosen, this, &OutputGraphView::variantChosen);
    connect(m_showsImplied, &QCheckBox::clicked, this, [this] {
        m_hasChosenDetail = true;
        draw();
    });
    connect(m_canvas, &OutputGraphCanvas::nodeEntered, this, &OutputGraphView::describe);
    connect(m_canvas, &OutputGraphCanvas::nodeChosen, this,
            [this](qsizetype node) { emit sourceLineChosen(std::max(1, m_graph.nodes[node].line)); });
}

void OutputGraphView::showVariant(const QList<RenderedVariant>& variants, const RenderedVariant* current, bool isStale)
{
    m_variant->showVariants(variants, current);
    m_graph = OutputGraph::of(current ? current->outputs : QList<RenderedOutput>());
    QStringList inCycle;
    for (const OutputGraph::Node& node : std::as_const(m_graph.nodes)) {
        if (node.isInCycle)
            inCycle.append(node.name);
    }
    if (isStale)
        m_banner->showMessage(Severity::Warning, tr("The recipe has an error. This is its last good graph."));
    else if (!inCycle.isEmpty())
        m_banner->showError(tr("These outputs need each other in a cycle: %1.").arg(inCycle.join(", ")));
    else if (current && m_graph.nodes.isEmpty())
        m_banner->showMessage(Severity::Hint, current->failed ? tr("This variant does not render; see Issues.")
                                                              : tr("This variant builds nothing."));
    else
        m_banner->hide();
    draw();
    describe(m_described);
}

void OutputGraphView::focusFirstOutput()
{
    const auto buttons = m_canvas->findChildren<QPushButton*>();
    if (buttons.isEmpty())
        setFocus();
    else
        (*std::ranges::min_element(buttons, {}, &QWidget::y))->setFocus(Qt::TabFocusReason);
}

void OutputGraphView::draw()
{
    constexpr qsizetype readableEdges = 16;
    const auto implied = std::ranges::count_if(m_graph.edges, &Edge::isImplied);
    m_showsImplied->setText(tr("Show implied edges (%1)").arg(implied));
    m_showsImplied->setEnabled(implied > 0);
    if (!m_hasChosenDetail)
        m_showsImplied->setChecked(m_graph.edges.size() <= readableEdges);
    OutputGraph shown = m_graph;
    if (!m_showsImplied->isChecked())
        shown.edges.removeIf([](const Edge& edge) { return edge.isImplied; });
    m_canvas->setGraph(shown);
}

void OutputGraphView::describe(qsizetype node)
{
    m_described = node;
    if (node < 0 || node >= m_graph.nodes.size()) {
        m_details->setText(
            tr("An arrow leads from an output to one that it needs. Click an output to go to its line."));
        return;
    }
    QMap<QString, QStringList> needs;
    QStringList users;
    for (const Edge& edge : std::as_const(m_graph.edges)) {
        if (edge.from == node)
            needs[OutputGraphCanvas::words(edge)].append(m_graph.nodes[edge.to].name);
        else if (edge.to == node && edge.isNeed())
            users.append(m_graph.nodes[edge.from].name);
    }
    QStringList parts;
    for (const auto& [how, names] : needs.asKeyValueRange())
        parts.append(tr("%1 (%2)").arg(names.join(", "), how));
    const QString name = QString(m_graph.nodes[node].name + ' ' + m_graph.nodes[node].version).trimmed();
    QString text =
        parts.isEmpty() ? tr("%1 needs no other output.").arg(name) : tr("%1 needs %2.").arg(name, parts.join("; "));
    if (!users.isEmpty())
        text += '\n' + tr("Needed by %1.").arg(users.join(", "));
    m_details->setText(text);
    m_details->setToolTip(plainToolTip(text));
    if (auto* button = m_canvas->findChild<QWidget*>("output." + m_graph.nodes[node].name);
        button && button->hasFocus()) {
        button->setAccessibleDescription(text);
        m_scroll->ensureWidgetVisible(button);
    }
}

} // namespace feedbench
