#pragma once

#include "models/recipe/model/feedstock.h"

#include <QFileInfo>
#include <QSet>

namespace feedbench {

/// What a snapshot takes of a recipe folder, which may be a whole project with its history, data and secrets.
struct RecipeContents {
    /// Files, folders and links at any depth, each folder before what it holds.
    QFileInfoList entries;
    /// The names of the folder's own entries that are not taken.
    QStringList leftOut;
    /// The names of those that the build may use, taken or not.
    QSet<QString> used;
};

/// Takes what the recipe and its scripts name, unless it is very large or a repository. In a folder that is not a
/// project's root, also takes the other small entries that are not hidden. Follows no link to a folder.
RecipeContents chooseRecipeContents(const Feedstock& feedstock);

/// The text of a recipe file or script, in which other files may be named; empty for any other entry.
QString scriptText(const QFileInfo& entry);

/// `RECIPE_DIR` with whatever closes it in a script or a template, as a regular expression.
inline constexpr auto recipeDirPattern = R"(\bRECIPE_DIR\b['"\])]*+ ?[}%"]*+)";

} // namespace feedbench
