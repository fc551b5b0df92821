#pragma once

#include "models/builds/record/build_request.h"
#include "models/builds/record/run_store.h"

#include <functional>

namespace feedbench {

/// Takes a snapshot, records a new run and hands it to a supervisor that outlives this program. The build waits there
/// until fewer than `parallelLimit` earlier runs are active; with 0 it starts at once, or after the runs of its
/// `batch`, which is the id of the first of them. Throws InputError, and then leaves no run.
BuildRun launchBuild(const BuildRequest& request, const RunStore& store, int parallelLimit = 0,
                     const QString& batch = {});

/// Gives a far job that has lost its supervisor a new one, which takes up its log. Throws InputError.
void attend(const BuildRun& run, const RunStore& store);

/// As launchBuild(), for any kind of run. `describe` gets one whose folders exist, and fills in the rest.
BuildRun launchRun(const RunStore& store, const std::function<void(BuildRun&)>& describe);

} // namespace feedbench
