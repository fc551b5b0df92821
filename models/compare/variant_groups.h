#pragma once

#include "models/compare/variant_diff.h"

namespace feedbench {

/// The diff's table or, with more than four variants, a row for each value and the variants that have it.
DiffTable readableTable(const VariantDiff& diff);

} // namespace feedbench
