#pragma once

#include "models/channel/solving.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

struct SolvedEnvironment {
    QString role; ///< "build", "host", "run" or "test".
    SolveState state = SolveState::Solved;
    /// An exported one has the line of its exporter. The package under test has none.
    QList<Requirement> specs;
    SolveRequest request;
    QList<ChannelPackage> packages;
    QList<Obstacle> obstacles;
    QString cause;          ///< Why the state is unknown.
    bool isWaiting = false; ///< It is unknown only since an earlier environment did not solve.
};

/// A package or a stage, with what solving adds to it.
struct SolvedOutput {
    RenderedOutput rendered;
    bool isStage = false;
    /// With run exports and with `pin_compatible` filled in, as far as build and host solved.
    QList<Requirement> depends;
    QList<Requirement> constrains;
    bool isFinal = true;
    QList<SolvedEnvironment> environments; ///< A recipe.yaml has one for each test.

    /// The gravest of that role, and of those the largest. Null where there is none.
    const SolvedEnvironment* environment(const QString& role) const;
};

struct SolvedVariant {
    RenderedVariant rendered;
    ChannelSet channels;
    QList<SolvedOutput> outputs; ///< The stages first. None where it is skipped or does not render.

    SolveState state() const;
};

struct Solution {
    QList<SolvedVariant> variants;
    QList<Finding> findings; ///< The conflicts, and why anything is unknown.
    QList<ChannelState> channels;

    /// Null where it has none of that label.
    const SolvedVariant* variant(const QString& label) const;
    QList<Finding> findingsOf(const SolvedVariant& variant) const;
};

/// The key in Finding::facts of the labels of the variants that a solver's finding holds for, one a line.
inline constexpr auto solvedVariantsFact = "variants";

/// "solved", "conflict" or "unknown".
QString solveStateName(SolveState state);

/// The variant with each package's final dependencies in place of its written ones, unless `keeps` says so of it.
RenderedVariant withFinalDependencies(const SolvedVariant& variant,
                                      const std::function<bool(const SolvedOutput&)>& keeps = {});

} // namespace feedbench
