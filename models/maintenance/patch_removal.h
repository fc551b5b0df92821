#pragma once

#include "models/recipe/feedstock.h"
#include "models/text/finding.h"

namespace feedbench {

/// Takes patches out of the recipe's lists; their files stay. Throws InputError for one that it does not spell out.
Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches);

} // namespace feedbench
