#pragma once

#include "models/channel/solving.h"

#include <mamba/solver/problems_graph.hpp>

namespace feedbench {

/// Without its channel, which the catalogue takes care of. Throws InputError.
mamba::specs::MatchSpec mambaSpec(const QString& spec);

/// Finds the package at the heart of a conflict, in the graph of a request for `specs` alone. Leaves `versions` empty.
Obstacle obstacleIn(const mamba::solver::ProblemsGraph& problems, const QStringList& specs);

} // namespace feedbench
