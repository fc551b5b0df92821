#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// A hint for each environment variable that the recipe or its variant file reads with a default. The preview takes
/// the default, and the build may not. `values` are the variant's, which `environ` holds too.
QList<Finding> environmentHints(const RenderJob& job, const VariantValues& values);

} // namespace feedbench
