#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench lint PATH`: what is wrong with a recipe, before it is built.
ExitStatus lint(const QStringList& arguments);

} // namespace feedbench::cli
