#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Finds the changes to a feedstock that its configs do not have yet. A newer pinning alone is none.
Check rerenderNeedCheck();

} // namespace feedbench
