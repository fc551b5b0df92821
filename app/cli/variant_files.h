#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

ExitStatus variantFiles(const QStringList& arguments);

} // namespace feedbench::cli
