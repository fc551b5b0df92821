#pragma once

#include "models/compare/comparison.h"

namespace feedbench {

/// The changes that a new error points at, each in a sentence: a package that took along what is now missing, or a
/// package or a flag that the error's lines name.
QStringList suspectsFor(const Finding& error, const Comparison& comparison);

} // namespace feedbench
