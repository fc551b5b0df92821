#pragma once

#include "models/recipe/impact/impact.h"
#include "models/recipe/impact/pairing.h"

namespace feedbench {

inline constexpr auto buildNumberCause = "build number";

/// Why two builds of a package have different file names: "version", "build number", "subdir", variant keys, or
/// failing those "build string".
QList<Difference> causesOfRenaming(const RenderedOutput& before, const RenderedOutput& after);

QList<Difference> requirementDifferences(const QList<Requirement>& before, const QList<Requirement>& after);

/// Whether a requirement is the same pin on one of `siblings`, which has only followed it to its new version or build.
bool followsSibling(const Difference& difference, const QList<Pair<RenderedOutput>>& siblings);

} // namespace feedbench
