#pragma once

#include "models/builds/record/build_run.h"
#include "models/builds/record/descriptor.h"

#include <functional>
#include <optional>

namespace feedbench {

/// Ends what signals cannot reach. Returns false where that may still be running.
bool runStopCommand(const BuildCommand& command);

/// A build's command with everything that it starts, daemons included. It takes every child of this process for
/// the build's, so only a supervisor may have one.
class BuildProcess {
public:
    /// Receives both output streams, in the order of writing.
    using Sink = std::function<void(QByteArrayView)>;

    /// Throws InputError where the command cannot be started.
    BuildProcess(const BuildCommand& command, Sink sink);

    /// The one in which the command was started.
    pid_t session() const { return m_pid; }
    /// Passes on the output that there is, or waits a moment for some.
    void pump();
    /// Set once the command itself has ended: its exit status, or 128 + N after signal N.
    std::optional<int> exitCode() const { return m_exitCode; }
    /// Asks every process to end, kills those that do not, and passes on their last output.
    void endAll();

private:
    bool readOutput(int waitMilliseconds);
    /// Returns whether any child is left.
    bool reapChildren();
    void signalAll(int number);

    Sink m_sink;
    Descriptor m_output;
    pid_t m_pid = 0;
    std::optional<int> m_exitCode;
};

} // namespace feedbench
