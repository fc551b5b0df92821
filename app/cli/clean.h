#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench clean`: the window's Clean Up.
ExitStatus clean(const QStringList& arguments);

} // namespace feedbench::cli
