#pragma once

#include "models/builds/record/run_store.h"

namespace feedbench {

/// The packages that a run's tool has just made. Those in its work folder are moved to the run's own channel.
QStringList collectPackages(const BuildRun& run, const RunStore& store);

/// Those of `paths` whose last two parts the run's log names. That tells a run's own files in a folder that builds
/// share.
QStringList namedInLog(const BuildRun& run, QStringList paths);

} // namespace feedbench
