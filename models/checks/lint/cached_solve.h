#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Reports the conflicts that the cache knows of. It solves nothing, and uses no network.
Check cachedSolveCheck();

} // namespace feedbench
