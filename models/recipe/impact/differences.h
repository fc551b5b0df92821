#pragma once

#include "models/recipe/impact/impact.h"
#include "models/recipe/impact/pairing.h"

namespace feedbench {

inline constexpr auto buildNumberCause = "build number";

/// Why two builds of a package have different file names: "version", "build number", "subdir", variant keys, or
/// failing those "build string".
QList<Difference> causesOfRenaming(const RenderedOutput& before, const RenderedOutput& after);

/// Leaves out the pins on a build that only follow one of `siblings` to its new name.
QList<Difference> requirementDifferences(const QList<Requirement>& before, const QList<Requirement>& after,
                                         const QList<Pair<RenderedOutput>>& siblings);

} // namespace feedbench
