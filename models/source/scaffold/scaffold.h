#pragma once

#include "models/source/scaffold/draft.h"

namespace feedbench {

struct RecipeFile {
    QString name;
    QString text;
};

/// The oldest Python that both the project and conda-forge support.
QString pythonMinOf(const Upstream& upstream);

/// What the recipe leaves to its author, in sentences. It starts with them, as comments.
QStringList gapsOf(const RecipeDraft& draft);

/// Fills in resources/templates, for an unfinished draft too. The recipe itself comes first.
QList<RecipeFile> recipeFiles(const RecipeDraft& draft);

/// Writes all files or none, never over another, and returns the recipe's path. Throws InputError, also for the
/// draft's first problem.
QString createRecipe(const RecipeDraft& draft);

} // namespace feedbench
