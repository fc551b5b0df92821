#pragma once

#include "models/core/finding.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

// Edits to a recipe's lists of patches. Each throws InputError where the recipe does not spell out what it needs.

/// Takes patches out, each with a comment that is only about it.
Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches);

/// Lists a patch last for the source whose location stands on `sourceLine`. `condition` may be empty.
Fix patchAddition(const Feedstock& feedstock, const FileSet& files, int sourceLine, const QString& patch,
                  const QString& condition);

/// Swaps a patch with the entry before it (-1) or after it (1).
Fix patchMove(const Feedstock& feedstock, const FileSet& files, const QString& patch, int step);

/// A file name for `title` in the manner of `others`: their folder, numbering, separator and ending.
QString patchNameFor(const QString& title, const QStringList& others);

} // namespace feedbench
