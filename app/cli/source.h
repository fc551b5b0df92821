#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench source PATH`: shows the patched source.
ExitStatus source(const QStringList& arguments);

} // namespace feedbench::cli
