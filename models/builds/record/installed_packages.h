#pragma once

#include "models/builds/record/build_run.h"
#include "models/logs/logged_environment.h"

namespace feedbench {

/// Keeps the environments that the run's log lists in the run's folder. A failure to do so is not the build's, and
/// loses nothing that the log does not hold, so this never throws.
void recordInstalledPackages(const BuildRun& run);

/// The run's build, host and test environments, in the order of their making; several of a role where there are
/// several outputs. Reads the log of a run that has no such record. Throws InputError and Cancelled.
QList<LoggedEnvironment> installedPackages(const BuildRun& run, const Cancellation& cancellation = {});

/// Gives a re-run the record of the run whose environments it uses.
void inheritInstalledPackages(const BuildRun& run, const BuildRun& original);

} // namespace feedbench
