#pragma once

#include "models/recipe/render/meta/meta_renderer.h"
#include "models/recipe/rerender/ci_platforms.h"
#include "models/recipe/rerender/planned_config.h"

namespace feedbench {

/// Makes one platform's CI jobs as conda-smithy does: it keeps the keys that any build uses, and gives each value of a
/// key that all of them use a job of its own. `alsoKept` are keys to keep besides. The configs have no origins, and
/// their names are not yet shortened.
QList<PlannedConfig> splitIntoJobs(const CombinedVariants& pins, const QList<KeysOfBuild>& builds,
                                   const CiPlatform& platform, const QStringList& alsoKept);

} // namespace feedbench
