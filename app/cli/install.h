#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench install`: the window's button for a missing tool.
ExitStatus install(const QStringList& arguments);

} // namespace feedbench::cli
