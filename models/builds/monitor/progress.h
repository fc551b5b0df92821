#pragma once

#include "models/builds/record/build_run.h"

#include <optional>
#include <string_view>

namespace feedbench {

/// How far the tool that a build script runs says it is.
struct Counter {
    QString tool; ///< "bazel", "ninja" or "make", which counts to 100.
    qint64 done = 0;
    qint64 total = 0;

    bool operator==(const Counter&) const = default;
};

/// The counter at the start of a cleaned line: "[1,200 / 29,765]", "[3/40]" or "[ 42%]".
std::optional<Counter> counterIn(std::string_view line);

/// A counter, and where it started from.
struct Progress {
    Counter counter;
    QDateTime since;
    qint64 doneAtFirst = 0;

    bool isUnderWay() const { return counter.done < counter.total; }
    /// Starts afresh where `next` belongs to another run of a tool.
    void advance(const Counter& next);

    bool operator==(const Progress&) const = default;
};

/// Throws InputError.
void writeProgress(const BuildRun& run, const Progress& progress);
/// Not under way where the run has recorded none.
Progress readProgress(const BuildRun& run);

} // namespace feedbench
