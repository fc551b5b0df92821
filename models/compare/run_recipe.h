#pragma once

#include "models/builds/build_run.h"
#include "models/compare/recipe_files.h"

namespace feedbench {

/// The recipe and the config as a run built them: its commit, with its uncommitted changes laid over it. Nothing
/// where the run was in no repository, or the commit is gone.
std::optional<RecipeFiles> recipeOfRun(const BuildRun& run);

/// The latest full build before `run` of the same recipe and variant that succeeded. `runs` are newest first.
std::optional<BuildRun> lastGoodRun(const QList<BuildRun>& runs, const BuildRun& run);

} // namespace feedbench
