#pragma once

#include "models/builds/record/build_run.h"

namespace feedbench {

/// The sources and environments that a build tool leaves when a build fails or is stopped.
struct KeptWork {
    QString sourceFolder;
    QString setupScript; ///< Sourcing it exports the build's variables and activates its environments.
};

/// For a run that is no re-run. Throws an InputError that says why there is none.
KeptWork keptWork(const BuildRun& run);

/// The packages that a run made, those that failed their tests first.
QStringList testablePackages(const BuildRun& run);

} // namespace feedbench
