#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench::v1 {

/// A tree as YAML, each line with the one of the recipe that it comes from.
RenderedText textOf(const RecipeNode& root);

} // namespace feedbench::v1
