#pragma once

#include "models/builds/record/build_request.h"
#include "models/builds/record/build_run.h"

namespace feedbench {

/// A way to build a recipe. It only says what to run; the supervisor runs, logs and stops every kind alike.
class Runner {
public:
    virtual ~Runner() = default;

    /// As a run records it.
    virtual QString name() const = 0;
    /// Gives a new run the command that builds its stage, and says there what it will skip or do otherwise than CI.
    /// The run's folders exist and may be written to. Throws InputError where the tool is missing or cannot build the
    /// request.
    virtual void prepare(const BuildRequest& request, BuildRun& run) const = 0;
};

const Runner& runnerFor(const BuildRequest& request);

/// The request that builds the same as a full build did, from the files that `feedstock` now has.
BuildRequest requestOf(const BuildRun& run, const Feedstock& feedstock);

} // namespace feedbench
