#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// Renders a recipe.yaml through rattler-build. Throws RecipeFault.
RenderResult renderRecipeYaml(const RenderJob& job);

} // namespace feedbench
