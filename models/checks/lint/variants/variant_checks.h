#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// What only a view of all variants can see: the checks below, together.
QList<Check> variantChecks();

QList<Check> conditionChecks();
QList<Check> platformChecks();
QList<Check> variantKeyChecks();
QList<Check> fileNameChecks();
QList<Check> valueChecks();
QList<Check> recipeFileChecks();

} // namespace feedbench
