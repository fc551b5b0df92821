#pragma once

#include "models/recipe/model/feedstock.h"
#include "models/recipe/written/outline.h"

/// Between what a form shows and how a recipe spells it.
namespace feedbench {

/// What decides how a value is spelled.
struct ScalarPlace {
    RecipeFormat format = RecipeFormat::MetaYaml;
    QChar quote;         ///< The one that is there already, which stays.
    bool inFlow = false; ///< Inside `[ ]`.
    bool isText = false; ///< `true` and `no` would be words here.
};

/// Whether YAML, or conda-build's selectors, would take the bare value for something other than one scalar.
bool breaksUnquoted(const QString& value, const ScalarPlace& place);
/// Also quotes what would change its meaning, such as 1.10. In meta.yaml, Jinja tags are left as they are.
QString writeScalar(const QString& value, const ScalarPlace& place);
/// Without quotes and their escapes.
QString readScalar(const OutlineNode& node, RecipeFormat format);

/// A Jinja literal for `value`, in the manner of the `previous` one.
QString writeLiteral(const QString& value, const QString& previous);

} // namespace feedbench
