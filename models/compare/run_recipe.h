#pragma once

#include "models/builds/record/build_run.h"
#include "models/compare/recipe_files.h"

namespace feedbench {

/// The recipe, the config and conda-forge.yml as a run built them. A file that is no text is given by its checksum.
/// A run without a snapshot is read from its commit and its uncommitted changes, and gives nothing where those are
/// gone.
std::optional<RecipeFiles> recipeOfRun(const BuildRun& run);

/// The latest full build before `run` of the same recipe and variant that succeeded. `runs` are newest first.
std::optional<BuildRun> lastGoodRun(const QList<BuildRun>& runs, const BuildRun& run);

} // namespace feedbench
