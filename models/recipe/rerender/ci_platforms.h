#pragma once

#include "models/core/yaml.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

/// A platform that conda-forge.yml has CI build for.
struct CiPlatform {
    QString target; ///< A subdir.
    QString build;
    bool buildsNoarch = false;
    VariantValues environment; ///< What conda-smithy sets for the selectors of the pinning.
};

/// `settings` is conda-forge.yml, and `recipe` the text of the recipe.
QList<CiPlatform> ciPlatformsOf(const Yaml& settings, const QString& recipe);

} // namespace feedbench
