#include "models/recipe/solve/solution.h"

#include <algorithm>

namespace feedbench {

const SolvedEnvironment* SolvedOutput::environment(const QString& role) const
{
    const auto weight = [](const SolvedEnvironment& each) { return std::pair(each.state, each.packages.size()); };
    const SolvedEnvironment* found = nullptr;
    for (const SolvedEnvironment& each : environments) {
        if (each.role == role && (!found || weight(each) > weight(*found)))
            found = &each;
    }
    return found;
}

SolveState SolvedVariant::state() const
{
    SolveState gravest = rendered.failed ? SolveState::Unknown : SolveState::Solved;
    for (const SolvedOutput& output : outputs) {
        for (const SolvedEnvironment& environment : output.environments)
            gravest = std::max(gravest, environment.state);
    }
    return gravest;
}

const SolvedVariant* Solution::variant(const QString& label) const
{
    const auto found =
        std::ranges::find(variants, label, [](const SolvedVariant& each) { return each.rendered.label; });
    return found != variants.end() ? &*found : nullptr;
}

QList<Finding> Solution::findingsOf(const SolvedVariant& variant) const
{
    QList<Finding> some = findings;
    some.removeIf([&](const Finding& each) {
        return !each.facts.value(solvedVariantsFact).split(u'\n').contains(variant.rendered.label);
    });
    return some;
}

QString solveStateName(SolveState state)
{
    return QStringList{"solved", "unknown", "conflict"}.at(static_cast<int>(state));
}

RenderedVariant withFinalDependencies(const SolvedVariant& variant,
                                      const std::function<bool(const SolvedOutput&)>& keeps)
{
    RenderedVariant result = variant.rendered;
    qsizetype index = 0;
    for (const SolvedOutput& output : variant.outputs) {
        if (output.isStage)
            continue;
        Requirements& requirements = result.outputs[index++].requirements;
        if (output.isFinal && !(keeps && keeps(output))) {
            requirements.run = output.depends;
            requirements.runConstrained = output.constrains;
        }
    }
    return result;
}

} // namespace feedbench
