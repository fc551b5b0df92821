#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench new SOURCE FOLDER`: writes a recipe from what a project declares.
ExitStatus newRecipe(const QStringList& arguments);

} // namespace feedbench::cli
