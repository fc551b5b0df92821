#pragma once

#include "models/core/cancellation.h"

#include <QProcessEnvironment>

#include <chrono>
#include <functional>

namespace feedbench {

/// PATH, HOME and the locale only: for tools that may print their environment or hand it to a template.
QProcessEnvironment cleanEnvironment();

/// As cleanEnvironment(), with what reaches the channels and the container engine: proxies, certificates and conda's
/// settings. For code that must get none of the user's tokens.
QProcessEnvironment environmentWithoutSecrets();

struct ProcessRequest {
    QString program;
    QStringList arguments;
    QString workingFolder;
    QProcessEnvironment environment = cleanEnvironment();
    QByteArray input;
    std::chrono::milliseconds timeout = std::chrono::seconds(60);
    /// Hears both streams as they come. The result still holds all of each.
    std::function<void(const QByteArray&)> onOutput;
};

struct ProcessResult {
    enum class Outcome { Exited, NotStarted, Crashed, TimedOut };

    Outcome outcome = Outcome::Exited;
    int exitCode = -1;
    QByteArray output;
    QByteArray errors; ///< Standard error, or why the program did not start.

    bool succeeded() const { return outcome == Outcome::Exited && exitCode == 0; }
};

/// Runs a short-lived tool to its end, without a shell. Blocks, so the window calls it from a job.
/// Throws Cancelled after killing the tool.
ProcessResult runProcess(const ProcessRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench
