#include "widgets/variants/output_graph_canvas.h"

#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace feedbench {
namespace {

using Edge = OutputGraph::Edge;
using theme::Tone;

constexpr int margin = 18;
constexpr int gap = 22;
constexpr double headLength = 9;

/// The line's pattern tells the section, and the head tells an exact pin; colour only marks.
void drawEdge(QPainter& painter, const QPainterPath& path, const Edge& edge, const QColor& color, double width)
{
    QPen pen(color, width);
    if (edge.host && !edge.run)
        pen.setDashPattern({6, 3});
    else if (edge.run && !edge.host)
        pen.setDashPattern({2, 2});
    else if (edge.build && !edge.host)
        pen.setDashPattern({7, 2.5, 1, 2.5});
    else if (!edge.isNeed())
        pen.setDashPattern({0.5, 5});
    painter.strokePath(path, pen);

    painter.save();
    const QPointF tip = path.currentPosition();
    painter.translate(tip);
    painter.rotate(
        -QLineF(path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - headLength))), tip).angle());
    painter.setPen(QPen(color, width));
    const QPointF head[]{{-headLength, -3.5}, {0, 0}, {-headLength, 3.5}};
    painter.setBrush(color);
    if (edge.isExact)
        painter.drawPolygon(head, 3);
    else
        painter.drawPolyline(head, 3);
    painter.restore();
}

class EdgeSample : public QWidget {
public:
    explicit EdgeSample(const Edge& edge) : m_edge(edge) { setFixedSize(38, 14); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath path({6, 7});
        path.lineTo(36, 7);
        drawEdge(painter, path, m_edge, theme::color(Tone::Plain), 1.3);
    }

private:
    Edge m_edge;
};

} // namespace

OutputGraphCanvas::OutputGraphCanvas()
{
    setAccessibleName(tr("Graph of the outputs"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

QString OutputGraphCanvas::words(const Edge& edge)
{
    QStringList parts;
    for (const auto& [applies, word] : {std::pair(edge.build, tr("build")),
                                        {edge.host, tr("host")},
                                        {edge.run, tr("run")},
                                        {edge.constrains, tr("constraint")},
                                        {edge.isExact, tr("exact")}}) {
        if (applies)
            parts.append(word);
    }
    return parts.join(", ");
}

QWidget* OutputGraphCanvas::sample(const Edge& edge)
{
    return new EdgeSample(edge);
}

void OutputGraphCanvas::setGraph(const OutputGraph& graph)
{
    if (graph == m_graph)
        return;
    m_graph = graph;
    m_layers = GraphLayers::of(graph);
    while (m_buttons.size() > graph.nodes.size())
        delete m_buttons.takeLast();
    for (qsizetype index = m_buttons.size(); index < graph.nodes.size(); ++index) {
        auto* button = new QPushButton(this);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, index] { emit nodeChosen(index); });
        button->show();
        m_buttons.append(button);
    }
    for (qsizetype index = 0; index < graph.nodes.size(); ++index) {
        const OutputGraph::Node& node = graph.nodes[index];
        m_buttons[index]->setObjectName("output." + node.name);
        m_buttons[index]->setText(QString(node.name).replace('&', "&&"));
        m_buttons[index]->setIcon(node.isInCycle ? theme::icon(Severity::Error) : QIcon());
        m_buttons[index]->setAccessibleName(node.isInCycle ? tr("%1, in a cycle").arg(node.name) : node.name);
    }
    arrange();
}

void OutputGraphCanvas::arrange()
{
    const auto widthOf = [this](qsizetype place) {
        return place < m_buttons.size() ? m_buttons[place]->sizeHint().width() + 8 : 0;
    };
    const auto rowWidth = [&](const QList<qsizetype>& row) {
        int total = 0;
        for (const qsizetype place : row)
            total += widthOf(place) + gap;
        return total;
    };
    const int nodeHeight = fontMetrics().height() + 12;
    const auto rows = static_cast<int>(m_layers.rows.size());
    int widest = 0;
    for (const QList<qsizetype>& row : std::as_const(m_layers.rows))
        widest = std::max(widest, rowWidth(row));
    setMinimumSize(widest + 2 * margin, rows * (nodeHeight + 34) + margin);

    const int pitch = std::min((height() - 2 * margin - nodeHeight) / std::max(1, rows - 1), nodeHeight + 90);
    const int top = (height() - pitch * (rows - 1) - nodeHeight) / 2;
    const int span = std::min(width() - 2 * margin, widest * 3 / 2);
    QList<QRectF> boxes(m_layers.places.size());
    for (int row = 0; row < rows; ++row) {
        const QList<qsizetype>& places = m_layers.rows[row];
        const int spare = gap + std::max(0, span - rowWidth(places)) / static_cast<int>(places.size());
        int left = (width() - span + spare) / 2;
        for (const qsizetype place : places) {
            boxes[place] = QRectF(left, top + row * pitch, widthOf(place), nodeHeight);
            if (place < m_buttons.size())
                m_buttons[place]->setGeometry(boxes[place].toRect());
            left += widthOf(place) + spare;
        }
    }
    route(boxes);
    update();
}

void OutputGraphCanvas::route(const QList<QRectF>& boxes)
{
    // The edges at one side of a box spread along it, in the order of where they lead.
    struct End {
        double towards;
        qsizetype edge;
    };
    QMap<std::pair<qsizetype, bool>, QList<End>> sides;
    const auto isBelow = [&](qsizetype place, qsizetype other) { return boxes[other].top() >= boxes[place].top(); };
    for (qsizetype edge = 0; edge < m_layers.routes.size(); ++edge) {
        const QList<qsizetype>& places = m_layers.routes[edge];
        for (const auto& [end, next] :
             {std::pair(places.first(), places[1]), {places.last(), places[places.size() - 2]}})
            sides[{end, isBelow(end, next)}].append(End{boxes[next].center().x(), edge});
    }
    for (QList<End>& ends : sides)
        std::ranges::stable_sort(ends, {}, &End::towards);
    const auto port = [&](qsizetype place, qsizetype other, qsizetype edge) {
        const QRectF& box = boxes[place];
        const QList<End> ends = sides.value({place, isBelow(place, other)});
        const auto index = static_cast<double>(std::ranges::find(ends, edge, &End::edge) - ends.begin());
        return QPointF(box.left() + box.width() * (index + 1) / static_cast<double>(ends.size() + 1),
                       isBelow(place, other) ? box.bottom() : box.top());
    };
    m_paths.clear();
    for (qsizetype edge = 0; edge < m_layers.routes.size(); ++edge) {
        const QList<qsizetype>& places = m_layers.routes[edge];
        QPainterPath path(port(places[0], places[1], edge));
        for (qsizetype step = 1; step < places.size(); ++step) {
            const QPointF from = path.currentPosition();
            const QPointF to = port(places[step], places[step - 1], edge);
            const double bend = from.y() == to.y() ? from.y() + gap : (from.y() + to.y()) / 2;
            path.cubicTo({from.x(), bend}, {to.x(), bend}, to);
            if (step + 1 < places.size())
                path.lineTo(port(places[step], places[step + 1], edge));
        }
        m_paths.append(path);
    }
}

/// To the nearest node in the arrow's direction.
void OutputGraphCanvas::moveFocus(qsizetype node, int key)
{
    const QPoint from = m_buttons[node]->geometry().center();
    QPushButton* best = nullptr;
    int bestCost = std::numeric_limits<int>::max();
    for (QPushButton* button : std::as_const(m_buttons)) {
        const QPoint way = button->geometry().center() - from;
        const int ahead = key == Qt::Key_Up     ? -way.y()
                          : key == Qt::Key_Down ? way.y()
                          : key == Qt::Key_Left ? -way.x()
                                                : way.x();
        const int cost = std::abs(way.y()) * width() + std::abs(way.x());
        if (ahead > 0 && cost < bestCost) {
            best = button;
            bestCost = cost;
        }
    }
    if (best)
        best->setFocus(Qt::TabFocusReason);
}

bool OutputGraphCanvas::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype node = m_buttons.indexOf(watched);
    if (node < 0)
        return false;
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Enter) {
        m_marked = node;
        update();
        emit nodeEntered(node);
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            emit nodeChosen(node);
        else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
            moveFocus(node, key);
        else
            return false;
        return true;
    }
    return false;
}

void OutputGraphCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool marked : {false, true}) {
        for (qsizetype index = 0; index < m_paths.size(); ++index) {
            const Edge& edge = m_graph.edges[index];
            if ((edge.from == m_marked || edge.to == m_marked) != marked)
                continue;
            const Tone tone = edge.isInCycle ? Tone::Error : marked ? Tone::Accent : Tone::Muted;
            drawEdge(painter, m_paths[index], edge, theme::color(tone), marked || edge.isInCycle ? 1.9 : 1.2);
        }
    }
}

void OutputGraphCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace feedbench
