#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench patches PATH`: tries, rebases and edits the patches.
ExitStatus patches(const QStringList& arguments);

} // namespace feedbench::cli
