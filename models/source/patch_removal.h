#pragma once

#include "models/recipe/model/feedstock.h"
#include "models/core/finding.h"

namespace feedbench {

/// Takes patches out of the recipe's lists; their files stay. Throws InputError for one that it does not spell out.
Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches);

} // namespace feedbench
