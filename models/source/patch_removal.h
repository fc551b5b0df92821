#pragma once

#include "models/core/finding.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// Takes patches out of the recipe's lists; their files stay. Throws InputError for one that it does not spell out.
Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches);

} // namespace feedbench
