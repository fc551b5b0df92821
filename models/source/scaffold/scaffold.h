#pragma once

#include "models/source/scaffold/draft.h"

namespace feedbench {

struct RecipeFile {
    QString name;
    QString text;
};

/// Fills in resources/templates, for an unfinished draft too. The recipe itself comes first.
QList<RecipeFile> recipeFiles(const RecipeDraft& draft);

/// Writes all files or none, never over another, and returns the recipe's path. Throws InputError, also for the
/// draft's first problem.
QString createRecipe(const RecipeDraft& draft);

} // namespace feedbench
