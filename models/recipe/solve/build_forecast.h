#pragma once

#include "models/recipe/render/render.h"

namespace feedbench {

/// The conflicts that a build of the request would run into, above all those of a test, which come only after all is
/// compiled. A build uses the network, so this does too. What is unknown is left out.
/// Throws Cancelled, and InputError as Renderer does.
QList<Finding> conflictsAheadOfBuild(const RenderRequest& request, const QStringList& channels,
                                     const Cancellation& cancellation = {});

} // namespace feedbench
