#pragma once

#include "models/recipe/model/variant_space.h"

namespace feedbench {

/// Adds a migration, after its selectors, to the pins, by the rules of CFEP-9 as conda-smithy applies them.
/// Throws RecipeFault at the migration's file where conda-smithy would fail.
void applyMigration(CombinedVariants& pins, const VariantFile& migration);

} // namespace feedbench
