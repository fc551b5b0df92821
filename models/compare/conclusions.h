#pragma once

#include "models/compare/comparison.h"

namespace feedbench {

/// What matters in a comparison, the most important first. None where nothing differs.
QStringList conclusionsOf(const Comparison& comparison);

} // namespace feedbench
