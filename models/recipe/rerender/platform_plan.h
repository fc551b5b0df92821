#pragma once

#include "models/recipe/rerender/ci_platforms.h"
#include "models/recipe/rerender/rerender_preview.h"

namespace feedbench {

/// The configs of one platform. `migrations` are paths, in the order of applying. Throws RecipeFault, InputError and
/// Cancelled.
QList<PlannedConfig> planPlatform(const PreviewRequest& request, const CiPlatform& platform,
                                  const QStringList& migrations, const Yaml& settings, RenderCache& cache,
                                  const Cancellation& cancellation);

} // namespace feedbench
