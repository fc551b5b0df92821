#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// conda-forge's conventions: what its linter, conda-smithy, asks of a recipe and of the files beside it.
QList<Check> conventionChecks();

namespace conventions {

QList<Check> structureChecks();
QList<Check> aboutChecks();
QList<Check> sourceChecks();
QList<Check> requirementChecks();
QList<Check> pythonChecks();
QList<Check> formattingChecks();
QList<Check> feedstockFileChecks();

} // namespace conventions
} // namespace feedbench
