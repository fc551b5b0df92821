#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"

namespace feedbench::cli {

/// The installed one for --installed-pinning; else the channel's latest, downloaded. Throws InputError.
QString chosenPinningFile(const Arguments& given);

ExitStatus rerender(const QStringList& arguments);

} // namespace feedbench::cli
