#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench {

/// How the outputs of one variant depend on each other.
struct OutputGraph {
    struct Node {
        QString name;
        QString version;
        int line = 0;
        bool isInCycle = false;

        bool operator==(const Node&) const = default;
    };

    /// All that one output asks of another.
    struct Edge {
        qsizetype from = 0; ///< The node that asks.
        qsizetype to = 0;
        bool build = false;
        bool host = false;
        bool run = false;
        bool constrains = false;
        bool isExact = false; ///< Pinned down to the build string.
        bool isInCycle = false;
        bool isImplied = false; ///< `from` also reaches `to` through other outputs.

        /// A constraint installs nothing, so it orders nothing and closes no cycle.
        bool isNeed() const { return build || host || run; }
        bool operator==(const Edge&) const = default;
    };

    QList<Node> nodes; ///< Each name once.
    QList<Edge> edges;

    static OutputGraph of(const QList<RenderedOutput>& outputs);
    bool operator==(const OutputGraph&) const = default;
};

/// Rows of nodes, each above all that it needs, in an order that keeps crossings few.
struct GraphLayers {
    struct Slot {
        qsizetype node = -1; ///< -1 where an edge only passes through.
        int row = 0;
    };

    QList<Slot> places;             ///< The nodes come first, in their order.
    QList<QList<qsizetype>> rows;   ///< Indices of places, from the top and from the left.
    QList<QList<qsizetype>> routes; ///< For each edge, its places from `from` to `to`.

    static GraphLayers of(const OutputGraph& graph);
};

} // namespace feedbench
