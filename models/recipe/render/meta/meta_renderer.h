#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// Renders a meta.yaml as conda-build does. Throws RecipeFault.
RenderResult renderMetaYaml(const RenderJob& job);

} // namespace feedbench
