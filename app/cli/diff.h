#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench diff A B`.
ExitStatus diff(const QStringList& arguments);

} // namespace feedbench::cli
