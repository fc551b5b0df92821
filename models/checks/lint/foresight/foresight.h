#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// The checks that read the build scripts for failures which would come hours into a build.
QList<Check> foresightChecks();

} // namespace feedbench
