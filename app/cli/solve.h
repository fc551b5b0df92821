#pragma once

#include "app/cli/commands.h"
#include "models/recipe/solve/solution.h"

namespace feedbench::cli {

/// A mark, as one word, for a variant that was given to the solver.
QString solveVerdict(const SolvedVariant& variant);

ExitStatus solve(const QStringList& arguments);

} // namespace feedbench::cli
