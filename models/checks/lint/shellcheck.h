#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Runs shellcheck on the recipe's shell scripts. Finds nothing where it is not installed.
Check shellcheckCheck();

} // namespace feedbench
