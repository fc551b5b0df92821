#pragma once

#include "models/channel/channel_client.h"
#include "models/recipe/solve/solution.h"
#include "models/recipe/solve/solve_setup.h"

namespace feedbench {

/// Solves build, host, run and test of every output, in the order in which they are built. Throws Cancelled.
SolvedVariant solveVariant(const RenderedVariant& variant, const SolveSetup& setup, ChannelClient& client);

} // namespace feedbench
