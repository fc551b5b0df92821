#pragma once

#include "app/cli/commands.h"

namespace feedbench::cli {

/// `feedbench build PATH`: builds each config in turn, streams its log and diagnoses a failure.
ExitStatus build(const QStringList& arguments);

} // namespace feedbench::cli
