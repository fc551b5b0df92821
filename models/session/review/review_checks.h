#pragma once

#include "models/recipe/impact/impact.h"

namespace feedbench {

/// What reviewers check by hand. The findings have lines of the recipe, but no file.
QList<Finding> reviewChecks(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after,
                            const Impact& impact);

/// The subdirs that get a package.
QStringList builtPlatforms(const QList<RenderedVariant>& variants);

} // namespace feedbench
