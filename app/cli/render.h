#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

ExitStatus render(const QStringList& arguments);

} // namespace feedbench::cli
