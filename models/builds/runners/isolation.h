#pragma once

#include "models/builds/record/build_run.h"

namespace feedbench {

/// Gives a run of a pull request's code a home folder and caches of its own, in its work folder. That keeps the user's
/// logins out of the tools' sight and other builds' caches unwritten. It is no sandbox. Throws InputError.
void isolate(BuildRun& run);

/// The folder that a run's scripts know as HOME.
QString homeOf(const BuildRun& run);

} // namespace feedbench
