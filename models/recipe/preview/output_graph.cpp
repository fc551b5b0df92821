#include "models/recipe/preview/output_graph.h"

#include <QSet>

#include <algorithm>

namespace feedbench {
namespace {

using Edge = OutputGraph::Edge;

bool isExactPin(const QString& spec)
{
    const QStringList parts = QString(spec).replace('=', ' ').split(' ', Qt::SkipEmptyParts);
    const auto isOpen = [](QChar c) { return QStringView(u"*<>|,!~").contains(c); };
    return parts.size() == 3 && std::ranges::none_of(spec, isOpen);
}

/// For each node, those that it needs, directly or not.
QList<QSet<qsizetype>> reachable(const OutputGraph& graph)
{
    QList<QList<qsizetype>> needs(graph.nodes.size());
    for (const Edge& edge : graph.edges) {
        if (edge.isNeed())
            needs[edge.from].append(edge.to);
    }
    QList<QSet<qsizetype>> reached(needs.size());
    for (qsizetype start = 0; start < needs.size(); ++start) {
        for (QList<qsizetype> open = needs[start]; !open.isEmpty();) {
            if (const qsizetype next = open.takeLast(); !reached[start].contains(next)) {
                reached[start].insert(next);
                open += needs[next];
            }
        }
    }
    return reached;
}

void markCyclesAndShortcuts(OutputGraph& graph)
{
    const QList<QSet<qsizetype>> reached = reachable(graph);
    for (qsizetype node = 0; node < graph.nodes.size(); ++node)
        graph.nodes[node].isInCycle = reached[node].contains(node);
    for (Edge& edge : graph.edges) {
        edge.isInCycle = edge.isNeed() && reached[edge.to].contains(edge.from);
        edge.isImplied =
            !graph.nodes[edge.from].isInCycle && std::ranges::any_of(reached[edge.from], [&](qsizetype via) {
                return !graph.nodes[via].isInCycle && reached[via].contains(edge.to);
            });
    }
}

/// Counted from the bottom. A cycle is cut at the edges that go against the order of the nodes.
QList<int> heightsOf(const OutputGraph& graph)
{
    QList<int> heights(graph.nodes.size());
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (const Edge& edge : graph.edges) {
            if (edge.isNeed() && (!edge.isInCycle || edge.from > edge.to) && heights[edge.from] <= heights[edge.to]) {
                heights[edge.from] = heights[edge.to] + 1;
                hasMoved = true;
            }
        }
    }
    return heights;
}

/// Sorts each row by the mean position of its neighbours in the row before, down and up in turn.
void reduceCrossings(GraphLayers& layers)
{
    QList<QList<qsizetype>> neighbours(layers.places.size());
    for (const QList<qsizetype>& route : std::as_const(layers.routes)) {
        for (qsizetype step = 1; step < route.size(); ++step) {
            neighbours[route[step]].append(route[step - 1]);
            neighbours[route[step - 1]].append(route[step]);
        }
    }
    QList<double> position(layers.places.size());
    const auto number = [&](const QList<qsizetype>& row) {
        for (qsizetype index = 0; index < row.size(); ++index)
            position[row[index]] = (static_cast<double>(index) + 0.5) / static_cast<double>(row.size());
    };
    std::ranges::for_each(layers.rows, number);
    constexpr int sweeps = 8;
    const auto count = static_cast<int>(layers.rows.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const int direction = sweep % 2 == 0 ? 1 : -1;
        for (int row = direction > 0 ? 1 : count - 2; row >= 0 && row < count; row += direction) {
            for (const qsizetype place : std::as_const(layers.rows[row])) {
                double sum = 0;
                int known = 0;
                for (const qsizetype other : std::as_const(neighbours[place])) {
                    if (layers.places[other].row == row - direction) {
                        sum += position[other];
                        ++known;
                    }
                }
                position[place] = known > 0 ? sum / known : position[place];
            }
            std::ranges::stable_sort(layers.rows[row], {}, [&](qsizetype place) { return position[place]; });
            number(layers.rows[row]);
        }
    }
}

} // namespace

OutputGraph OutputGraph::of(const QList<RenderedOutput>& outputs)
{
    OutputGraph graph;
    QHash<QString, qsizetype> indices;
    for (const RenderedOutput& output : outputs) {
        if (!indices.contains(output.name)) {
            indices.insert(output.name, graph.nodes.size());
            graph.nodes.append(Node{output.name, output.version, output.line});
        }
    }
    QMap<std::pair<qsizetype, qsizetype>, Edge> edges;
    for (const RenderedOutput& output : outputs) {
        const auto add = [&](const QList<Requirement>& section, bool Edge::* flag) {
            for (const Requirement& requirement : section) {
                const qsizetype from = indices[output.name];
                const qsizetype to = indices.value(requirement.name(), from);
                if (to == from)
                    continue;
                Edge& edge = edges[{from, to}];
                edge.from = from;
                edge.to = to;
                edge.*flag = true;
                edge.isExact = edge.isExact || isExactPin(requirement.spec);
            }
        };
        add(output.requirements.build, &Edge::build);
        add(output.requirements.host, &Edge::host);
        add(output.requirements.run, &Edge::run);
        add(output.requirements.runConstrained, &Edge::constrains);
    }
    graph.edges = edges.values();
    markCyclesAndShortcuts(graph);
    return graph;
}

GraphLayers GraphLayers::of(const OutputGraph& graph)
{
    GraphLayers layers;
    if (graph.nodes.isEmpty())
        return layers;
    const QList<int> heights = heightsOf(graph);
    const int top = std::ranges::max(heights);
    layers.rows.resize(top + 1);
    const auto place = [&](qsizetype node, int row) {
        layers.rows[row].append(layers.places.size());
        layers.places.append(Slot{node, row});
        return layers.places.size() - 1;
    };
    for (qsizetype node = 0; node < heights.size(); ++node)
        place(node, top - heights[node]);
    for (const Edge& edge : graph.edges) {
        const int first = top - heights[edge.from];
        const int last = top - heights[edge.to];
        const int step = last > first ? 1 : -1;
        QList<qsizetype> route{edge.from};
        for (int row = first + step; first != last && row != last; row += step)
            route.append(place(-1, row));
        layers.routes.append(route << edge.to);
    }
    reduceCrossings(layers);
    return layers;
}

} // namespace feedbench
