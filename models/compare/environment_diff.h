#pragma once

#include "models/compare/comparison.h"

namespace feedbench {

/// Pairs the environments of two sides, and adds their packages and settings to the comparison. Those that find no
/// partner become omissions, or between two lock files differences.
void compareEnvironments(const Side& before, const Side& after, Comparison& comparison);

/// "cuda (linux-64)" for an environment of a lock file. For one of several lists "#2 /opt/env", or "#2".
QString environmentLabel(const PackageLists& lists, qsizetype index);

} // namespace feedbench
