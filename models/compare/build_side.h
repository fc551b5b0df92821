#pragma once

#include "models/compare/side.h"

namespace feedbench {

struct BuildRun;

/// Both throw InputError and Cancelled.
Side readLogSide(const QString& path, const Cancellation& cancellation = {});
Side readRunSide(const BuildRun& run, const Cancellation& cancellation = {});

/// Whether anything of a build was found: an environment that it made, an issue or an outcome.
bool showsBuild(const Side& side);

} // namespace feedbench
