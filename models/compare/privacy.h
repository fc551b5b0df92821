#pragma once

#include "models/compare/comparison.h"

namespace feedbench {

/// Redacts known secrets in all that a comparison shows, and leaves out the values of variables that are not asked for.
void makeFitToShare(Comparison& comparison, ShownValues shown);

} // namespace feedbench
