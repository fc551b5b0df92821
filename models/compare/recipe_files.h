#pragma once

#include "models/compare/diff_table.h"

#include <QMap>

#include <functional>
#include <optional>

namespace feedbench {

/// Texts by their path from the recipe folder.
using RecipeFiles = QMap<QString, QString>;

/// Adds the files of these names, and every file of the recipe folder that any of the texts mentions. `read` gives
/// nothing for what is no text file.
RecipeFiles withMentionedFiles(RecipeFiles files, QStringList names,
                               const std::function<std::optional<QString>(const QString&)>& read);

struct RecipeFileChange {
    QString path;
    QString change; ///< "added", "removed" or "changed".
    QString diff;
    QString variant; ///< Where the file differs so, if more than two variants are compared.
};

QList<RecipeFileChange> diffRecipeFiles(const RecipeFiles& before, const RecipeFiles& after);
DiffTable recipeFilesTable(const QList<RecipeFileChange>& changes);

} // namespace feedbench
