#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

namespace v1 {
class RecipeTemplate;
}

/// Renders one config of a recipe.yaml as rattler-build would. Throws RecipeFault, InputError and Cancelled.
RenderResult renderRecipeYaml(const RenderJob& job);

/// The recipe of a job with this text. Throws RecipeFault past a limit.
std::shared_ptr<const v1::RecipeTemplate> recipeTemplateOf(const RenderJob& job, const QString& text);

} // namespace feedbench
