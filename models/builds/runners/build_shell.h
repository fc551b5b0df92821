#pragma once

#include "models/builds/record/run_store.h"

namespace feedbench {

/// An interactive Bash in the run's kept work folder, with the build's variables and environments. Throws InputError.
BuildCommand buildShell(const BuildRun& run, const RunStore& store);

/// Runs a command in a new window of the user's terminal. Where there is none, throws an InputError that gives the
/// command.
void openInTerminal(const BuildCommand& command);

} // namespace feedbench
