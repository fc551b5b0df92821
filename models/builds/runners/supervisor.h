#pragma once

#include <QString>

namespace feedbench {

/// The whole life of the process that launchBuild() starts: waits for the run's turn, runs its command, and writes
/// the log and the outcome to `runFolder`. Throws InputError where it was not started by launchBuild().
void superviseRun(const QString& runFolder);

} // namespace feedbench
