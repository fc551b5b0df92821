#pragma once

#include "models/builds/monitor/live_diagnosis.h"
#include "models/builds/record/build_run.h"
#include "models/diagnosis/pattern.h"

#include <chrono>
#include <optional>
#include <vector>

namespace feedbench {

/// Decides whether a running build is bound to fail. A wrong yes can cost hours and a wrong no only the wait, so it
/// takes a failed step of make, ninja or Bazel that neither the recipe's scripts nor the log after it excuse.
class FatalWatch {
public:
    using Clock = std::chrono::steady_clock;
    /// How long a failure must stand, so that a retry can show itself.
    static constexpr std::chrono::seconds grace{5};

    explicit FatalWatch(const BuildRun& run);

    /// Reads on in the log, and returns the issue that dooms the build. Throws InputError.
    std::optional<Finding> check(Clock::time_point now = Clock::now());

private:
    /// The first of its lines that reports a failed step and has not been excused; else 0.
    qint64 failureLineOf(const Finding& finding) const;
    /// Whether the lines after this one show that the script went on.
    bool goesOnAfter(qint64 line) const;

    QString m_log;
    LiveDiagnosis m_diagnosis;
    std::vector<Pattern> m_failures; ///< Of the tools whose failure the scripts do not tolerate.
    qint64 m_suspectLine = 0;
    Clock::time_point m_suspectSince;
    qint64 m_excusedUpTo = 0;
};

} // namespace feedbench
