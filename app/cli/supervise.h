#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench supervise RUN_FOLDER`, which only Feedbench itself calls.
ExitStatus supervise(const QStringList& arguments);

} // namespace feedbench::cli
