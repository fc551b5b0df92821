#pragma once

#include "models/builds/build_request.h"
#include "models/builds/build_run.h"

namespace feedbench {

/// A way to build a recipe. It only says what to run; the supervisor runs, logs and stops every kind alike.
class Runner {
public:
    virtual ~Runner() = default;

    /// As a run records it.
    virtual QString name() const = 0;
    /// The command for a new run, whose folders exist and may be written to. Throws InputError where the tool is
    /// missing or cannot build the request.
    virtual BuildCommand prepare(const BuildRequest& request, const BuildRun& run) const = 0;
};

const Runner& runnerFor(const BuildRequest& request);

} // namespace feedbench
