#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// Puts the outputs' names in doubt where a name, a version, a build number or a build string is made from a value
/// that the findings report as missing or as unknown.
void doubtNamesWithUnknownParts(RenderResult& result, const RenderJob& job);

} // namespace feedbench
