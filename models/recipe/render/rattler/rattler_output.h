#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// One entry of rattler-build's list, in the terms of a render result.
struct RattlerOutput {
    RenderedOutput output;
    RenderedText text;
    QList<Requirement> subpackagePins; ///< The names that its requirements give to `pin_subpackage`.
};

/// `source` is the recipe as written. rattler-build gives no positions, so lines are found by keys and names.
RattlerOutput readRattlerOutput(const RenderJob& job, const Yaml& entry, const Yaml& source);

} // namespace feedbench
