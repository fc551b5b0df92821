#pragma once

#include "models/builds/record/build_run.h"

namespace feedbench {

/// Texts with the far side's path for each of the run's own.
QStringList onFarSide(const BuildRun& run, QStringList texts);

/// Sends all that the job needs: its scripts, the snapshot, the stage, and what the build reads beyond those. The
/// machine must have answered. Throws Unreachable and InputError.
void sendParcel(const BuildRun& run);

/// Brings the packages into the run's work folder, with the scripts that tell where a failed build can go on.
/// Throws Unreachable and InputError.
void fetchResults(const BuildRun& run);

/// For the log: the user's own path for each that the tools print, and the run's work folder for the stable one.
QMap<QString, QString> pathsForLog(const BuildRun& run);

} // namespace feedbench
