#pragma once

#include "models/recipe/render/render.h"

namespace feedbench {

struct Rebuild {
    Fix fix;
    QStringList notes; ///< On the packages that keep their file names.
};

/// Adds one to every build number, each at its source, and renders the result to check it.
/// Throws Cancelled, and InputError where that gives no package a new name, or would change more than names.
Rebuild planRebuild(const RenderRequest& request, const Renderer& renderer, const Cancellation& cancellation = {});

} // namespace feedbench
