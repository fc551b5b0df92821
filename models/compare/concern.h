#pragma once

#include "models/packages/package.h"

namespace feedbench {

/// Why a difference is likely to break a build, in the order in which to look at them.
enum class Concern { Compiler, Sysroot, Cuda, Python, Abi, Pip, Channel, None };

/// "compiler", "sysroot", "cuda", "python", "abi", "pip" or "channel", as in JSON; empty for None.
QString concernName(Concern concern);

/// The concern that any change to a package of this name raises.
Concern concernOfPackage(const QString& name);

} // namespace feedbench
