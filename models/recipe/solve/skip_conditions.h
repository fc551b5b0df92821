#pragma once

#include "models/recipe/solve/solution.h"
#include "models/recipe/written/recipe_editor.h"

#include <QSet>

namespace feedbench {

/// The simplest condition that holds for exactly `some` of the variants that build, in the recipe's dialect. Empty
/// where there is none, or `some` are all.
QString conditionFor(const QSet<qsizetype>& some, const QList<SolvedVariant>& variants, RecipeFormat format);

/// A condition that holds for `configs`, for none of the `others`, and for as many of the rest as it can. Empty where
/// there is none, or either list names no variant.
QString conditionBetween(const QStringList& configs, const QStringList& others, const QList<RenderedVariant>& variants,
                         RecipeFormat format);

/// Makes the whole recipe skip under one more condition.
bool addSkip(RecipeEditor& recipe, RecipeFormat format, const QString& condition);

} // namespace feedbench
