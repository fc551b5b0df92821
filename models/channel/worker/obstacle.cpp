#include "models/channel/worker/obstacle.h"

#include "models/core/input_error.h"
#include "models/packages/version.h"

#include <QRegularExpression>

#include <deque>

namespace feedbench {
namespace {

using Graph = mamba::solver::ProblemsGraph;
using NodeId = Graph::node_id;

QString nameOf(const Graph::node_t& node)
{
    if (const auto* package = std::get_if<Graph::PackageNode>(&node))
        return QString::fromStdString(package->name);
    if (const auto* missing = std::get_if<Graph::UnresolvedDependencyNode>(&node))
        return QString::fromStdString(missing->name().to_string());
    const auto* constraint = std::get_if<Graph::ConstraintNode>(&node);
    return constraint ? QString::fromStdString(constraint->name().to_string()) : QString();
}

/// How one spec leads to a package that is missing, or that is wanted in two ways.
struct Arrival {
    Demand demand;
    bool isMissing = false;
    qsizetype order = 0;
};

std::vector<NodeId> newestCandidatesFirst(const Graph& problems, const QString& spec)
{
    const mamba::specs::MatchSpec wanted = mambaSpec(spec);
    const auto packageAt = [&](NodeId id) { return std::get_if<Graph::PackageNode>(&problems.graph().node(id)); };
    std::vector<NodeId> candidates;
    for (const NodeId id : problems.graph().successors(problems.root_node())) {
        const mamba::specs::PackageInfo* package = packageAt(id);
        if (package && wanted.contains_except_channel(*package))
            candidates.push_back(id);
    }
    std::ranges::stable_sort(candidates, [&](NodeId left, NodeId right) {
        const auto order = compareVersions(QString::fromStdString(packageAt(left)->version),
                                           QString::fromStdString(packageAt(right)->version));
        return std::is_neq(order) ? std::is_gt(order) : packageAt(left)->build_number > packageAt(right)->build_number;
    });
    return candidates;
}

/// By package name, each on its shortest way from the newest candidate that has one.
QMap<QString, Arrival> arrivalsOf(const Graph& problems, const QString& spec)
{
    struct Step {
        NodeId node = 0;
        QStringList path; ///< The packages before it.
        QString need;
    };
    const Graph::graph_t& graph = problems.graph();
    QMap<QString, Arrival> arrivals;
    QSet<NodeId> followed;
    for (const NodeId candidate : newestCandidatesFirst(problems, spec)) {
        for (std::deque<Step> steps{{candidate}}; !steps.empty(); steps.pop_front()) {
            const Step step = steps.front();
            const Graph::node_t& node = graph.node(step.node);
            const QString name = nameOf(node);
            const bool isMissing = std::holds_alternative<Graph::UnresolvedDependencyNode>(node);
            if (isMissing || problems.conflicts().has_conflict(step.node)) {
                if (!arrivals.contains(name)) {
                    const Demand first{spec, step.path.mid(1), {}, std::holds_alternative<Graph::ConstraintNode>(node)};
                    arrivals.insert(name, {first, isMissing, arrivals.size()});
                }
                Demand& demand = arrivals[name].demand;
                const bool isAlike = demand.through == step.path.mid(1) && name != nameOf(graph.node(candidate));
                if (isAlike && !demand.needs.contains(step.need))
                    demand.needs.append(step.need);
            }
            if (followed.contains(step.node))
                continue;
            followed.insert(step.node);
            for (const NodeId next : graph.successors(step.node))
                steps.push_back({next, step.path + QStringList{name},
                                 QString::fromStdString(graph.edge(step.node, next).conda_build_form())});
        }
    }
    return arrivals;
}

} // namespace

mamba::specs::MatchSpec mambaSpec(const QString& spec)
{
    static const QRegularExpression newerKeys(R"([\[,] *(when|extras|flags) *=)");
    auto parsed = mamba::specs::MatchSpec::parse(spec.toStdString());
    if (!parsed || spec.contains(newerKeys) || !parsed->name().is_exact())
        throw InputError({}, QString("libmamba cannot solve the requirement `%1`").arg(spec));
    parsed->set_channel(std::nullopt);
    return *parsed;
}

Obstacle obstacleIn(const Graph& problems, const QStringList& specs)
{
    QMap<QString, QList<Arrival>> byPackage;
    for (const QString& spec : specs) {
        const QMap<QString, Arrival> arrivals = arrivalsOf(problems, spec);
        for (const auto& [name, arrival] : arrivals.asKeyValueRange())
            byPackage[name].append(arrival);
    }
    // What all the specs meet at, and soonest; for one spec, what stops its newest build.
    const auto rank = [&](const QString& name) {
        qsizetype distance = 0;
        qsizetype order = 0;
        const QList<Arrival> arrivals = byPackage.value(name);
        for (const Arrival& arrival : arrivals) {
            distance += arrival.demand.through.size() + (arrival.demand.needs.isEmpty() ? 0 : 1);
            order += arrival.order;
        }
        const bool isDirect = arrivals.size() == 1 && distance == 0;
        return specs.size() == 1 ? std::tuple(static_cast<qsizetype>(isDirect), order, distance)
                                 : std::tuple(-arrivals.size(), distance, order);
    };
    Obstacle obstacle{.specs = specs};
    if (byPackage.isEmpty())
        return obstacle;
    obstacle.package = std::ranges::min(byPackage.keys(), {}, rank);
    for (const Arrival& arrival : byPackage.value(obstacle.package))
        obstacle.demands.append(arrival.demand);
    const bool isMissing = byPackage.value(obstacle.package).first().isMissing || obstacle.package.startsWith(u"__");
    if (isMissing && obstacle.demands.size() == 1)
        obstacle.kind = Obstacle::Kind::NoSuchVersion;
    return obstacle;
}

} // namespace feedbench
