#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench diagnose LOG`: why a build failed, and what to do.
ExitStatus diagnose(const QStringList& arguments);

} // namespace feedbench::cli
