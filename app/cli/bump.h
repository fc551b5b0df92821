#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench bump PATH VERSION`: sets a new version and, on request, its checksums.
ExitStatus bump(const QStringList& arguments);

} // namespace feedbench::cli
