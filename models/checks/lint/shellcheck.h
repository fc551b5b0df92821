#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Runs shellcheck on the recipe's shell scripts. Names those that it did not read as not checked.
Check shellcheckCheck();

} // namespace feedbench
