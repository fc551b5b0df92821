#pragma once

#include "models/checks/lint/check.h"

namespace feedbench::conventions {

/// The keys of conda-forge.yml that conda-smithy does not have or has retired, and the values that it refuses.
QList<Fault> invalidForgeSettings(const LintSubject& subject);

} // namespace feedbench::conventions
