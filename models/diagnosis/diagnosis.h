#pragma once

#include "models/core/cancellation.h"
#include "models/core/finding.h"

#include <functional>

namespace feedbench {

/// What a log says of a build.
struct Diagnosis {
    enum class Outcome { Unknown, Succeeded, Failed };

    Outcome outcome = Outcome::Unknown;
    /// The root cause first. `location.file` is the log's path, and lines are those of the original file.
    QList<Finding> findings;

    bool operator==(const Diagnosis&) const = default;
};

/// "unknown", "succeeded" or "failed", as in JSON.
QString outcomeName(Diagnosis::Outcome outcome);

struct DiagnosisOptions {
    /// Where given, the rules in its .feedbench/rules folder add findings to those of the other rules.
    QString feedstockFolder;
    /// Called on the diagnosing thread with the share of the log that has been read, from 0 to 1.
    std::function<void(double)> progress;
    /// Whether a log without text is an InputError. A build that was stopped at once leaves one.
    bool refusesEmptyLog = false;
    bool usesOneThread = false; ///< For one of many logs that are read side by side.
};

/// Reads a log of any size, or standard input for "-", in bounded memory. Throws InputError where the log cannot be
/// read, and Cancelled.
Diagnosis diagnoseLog(const QString& path, const DiagnosisOptions& options = {}, const Cancellation& cancellation = {});

} // namespace feedbench
