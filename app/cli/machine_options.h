#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "models/builds/record/build_request.h"

namespace feedbench::cli {

/// Those that say where to build, and whether with the cache.
QList<QCommandLineOption> machineOptions();
/// Puts them into the request. Throws InputError.
void takeMachineOptions(const Arguments& given, BuildRequest& request);

/// Prints what the request's machine has and lacks. Throws InputError where it cannot be reached.
ExitStatus checkMachine(const Arguments& given, const BuildRequest& request);

} // namespace feedbench::cli
