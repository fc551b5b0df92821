#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench doctor PREFIX`: what is wrong with an environment.
ExitStatus doctor(const QStringList& arguments);

} // namespace feedbench::cli
