#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench convert`.
ExitStatus convert(const QStringList& arguments);

} // namespace feedbench::cli
