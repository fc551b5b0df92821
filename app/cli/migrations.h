#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

ExitStatus migrations(const QStringList& arguments);

} // namespace feedbench::cli
