#pragma once

#include "models/core/finding.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// The templates, variant files and scripts of the recipe folder, and conda-forge.yml.
QStringList recipeTextFiles(const Feedstock& feedstock, const FileSet& files);

/// A warning for each of these files that has bytes which its encoding does not allow, at the first such line.
QList<Finding> invalidByteFindings(const QStringList& paths, const FileSet& files);

} // namespace feedbench
