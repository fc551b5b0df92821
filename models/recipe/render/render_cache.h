#pragma once

#include "models/core/memo.h"
#include "models/core/yaml.h"
#include "models/recipe/model/variant_space.h"
#include "models/recipe/render/meta/recipe_source.h"

namespace feedbench {

struct Expansion;
namespace v1 {
class RecipeTemplate;
}

/// What a Renderer keeps between edits. Every entry is keyed by all the text that it depends on, so none goes stale.
class RenderCache {
public:
    Memo<RecipeSource> recipes;
    Memo<SelectableText> variantFiles;
    Memo<VariantSpace> spaces;
    Memo<jinja::Block> templates; ///< By the text that selectors leave.
    Memo<Expansion> expansions;   ///< Runs of a template that read no file.
    Memo<Yaml> yaml;              ///< Variant files, and each section and output of a rendered recipe.
    Memo<KeyLines> scripts;
    Memo<v1::RecipeTemplate> recipeTemplates;
    Memo<QList<Finding>> environmentReads;
    Memo<QList<int>> doubtedLines;
};

} // namespace feedbench
