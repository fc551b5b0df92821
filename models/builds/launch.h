#pragma once

#include "models/builds/build_request.h"
#include "models/builds/run_store.h"

namespace feedbench {

/// Records a new run and hands it to a supervisor that outlives this program. The build waits there until fewer than
/// `parallelLimit` earlier runs are active; with 0 it starts at once. Throws InputError, and then leaves no run.
BuildRun launchBuild(const BuildRequest& request, const RunStore& store, int parallelLimit = 0);

} // namespace feedbench
