#include "models/checks/lint/conventions/conventions.h"

namespace feedbench {

QList<Check> conventionChecks()
{
    using namespace conventions;
    return structureChecks() + aboutChecks() + sourceChecks() + requirementChecks() + pythonChecks() +
           formattingChecks() + feedstockFileChecks();
}

} // namespace feedbench
