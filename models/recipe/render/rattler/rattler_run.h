#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// The list of outputs that `rattler-build --render-only` prints. It runs on a copy of the recipe and its variant
/// files, so unsaved text counts and nothing is written to the feedstock. `values` go over every file.
/// Throws RecipeFault where it refuses the recipe, and InputError where it cannot run.
Yaml runRattlerBuild(const RenderJob& job, const VariantValues& values);

} // namespace feedbench
