#pragma once

#include "models/compare/diff_table.h"

#include <QMap>

#include <functional>
#include <optional>

namespace feedbench {

/// Texts by their path from the recipe folder.
using RecipeFiles = QMap<QString, QString>;

/// For the texts that lack lines of their file: the number there of each line that is left.
using LineNumbers = QMap<QString, QList<int>>;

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
/// Gives a diff of pruned texts the line numbers of their files. A hunk is split where lines are missing.
QString renumberedDiff(const QString& diff, const QList<int>& before, const QList<int>& after);
DiffTable recipeFilesTable(const QList<RecipeFileChange>& changes);

} // namespace feedbench
