#pragma once

#include <QString>

namespace feedbench {

/// Paths are keys joined by `/`, from a recipe's or an output's top, such as "about/home".

/// Where recipe.yaml keeps what meta.yaml has at `path`. The same path where it has not moved, or has no counterpart.
QString recipeYamlPath(const QString& path);
/// The other way.
QString metaYamlPath(const QString& path);

} // namespace feedbench
