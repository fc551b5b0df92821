#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

ExitStatus provides(const QStringList& arguments);

} // namespace feedbench::cli
