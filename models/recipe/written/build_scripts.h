#pragma once

#include "models/recipe/model/render_result.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/shell/program.h"

namespace feedbench {

/// The shell scripts that build `owner`, which is an output's path or empty for the top level: files of the recipe
/// folder, or text in the recipe itself. None for a Windows variant.
QList<shell::Script> buildScripts(const Feedstock& feedstock, const FileSet& files, const RecipeEditor& recipe,
                                  const RecipePath& owner, const RenderedVariant& variant);

/// The variables that a variant fixes for its scripts.
shell::Variables scriptVariables(const RenderedVariant& variant);

/// False where a selector, an `if:` or Jinja leaves a value's line out of the variant.
bool appliesTo(const OutlineNode& node, const RenderedVariant& variant);

} // namespace feedbench
