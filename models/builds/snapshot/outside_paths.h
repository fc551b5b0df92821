#pragma once

#include "models/builds/snapshot/snapshot.h"

/// How a recipe reaches out of its folder, and the changes by which a copy of it reaches the same places.
namespace feedbench {

struct RedirectedText {
    QString text;
    QStringList paths; ///< Absolute: what the text reads from outside the snapshot.
};

/// A recipe's text, with each local source that the snapshot does not hold whole at its original place.
RedirectedText redirectSources(const QString& text, const Feedstock& feedstock, const QString& config,
                               const SnapshotGaps& gaps);

/// A script's text, in which `$RECIPE_DIR/..` leads through ancestorLink(). The folder above the copy holds only
/// links, and `cp -r` would copy those in place of the files.
RedirectedText redirectRecipeDir(const QString& text, const QString& recipeFolder);

/// What exists of the relative paths in a recipe's text that leave its folder, such as `../LICENSE`.
QStringList pathsAbove(const QString& text, const QString& recipeFolder);

/// The longest run of `..` in a text.
int levelsAbove(const QString& text);

/// The name of the link, beside the copy, to the folder this many levels above the original.
QString ancestorLink(int levels);

} // namespace feedbench
