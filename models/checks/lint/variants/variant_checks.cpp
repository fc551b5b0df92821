#include "models/checks/lint/variants/variant_checks.h"

namespace feedbench {

QList<Check> variantChecks()
{
    return conditionChecks() + platformChecks() + variantKeyChecks() + fileNameChecks() + valueChecks() +
           recipeFileChecks();
}

} // namespace feedbench
