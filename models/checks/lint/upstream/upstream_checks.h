#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

// The checks that hold a recipe against what its source declares, wherever that is on this machine.

/// Build and run requirements, Python and libraries.
QList<Check> upstreamRequirementChecks();

/// Entry points, imports and the licence.
QList<Check> upstreamPackageChecks();

} // namespace feedbench
