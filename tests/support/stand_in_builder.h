#pragma once

#include "models/builds/record/build_request.h"
#include "models/builds/record/run_store.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// A recipe, a history, and a shell script that the settings name as conda-build while this lives. For tests of
/// everything around a build that need to decide when it prints, hangs or ends.
class StandInBuilder {
public:
    /// The script finds the sandbox in $BOX, and `await NAME` waits for a file in it.
    explicit StandInBuilder(const QByteArray& script);
    /// Stops the builds that a failed test left.
    ~StandInBuilder();

    BuildRequest request() const;
    /// The run once it has ended, or as it is after a minute.
    BuildRun waitForEnd(const QString& id) const;

    Sandbox box;
    RunStore store{box.path("data/feedbench/runs")};

private:
    QByteArray m_dataHome;
};

} // namespace feedbench::test
