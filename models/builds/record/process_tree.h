#pragma once

#include <QList>
#include <QProcessEnvironment>

#include <chrono>
#include <sys/types.h>

namespace feedbench {

/// From SIGTERM to SIGKILL. A Bazel server needs about two seconds to shut down.
inline constexpr std::chrono::seconds timeToEnd(5);
/// What outlasts this after SIGKILL belongs to another user, or hangs in the kernel.
inline constexpr std::chrono::seconds timeToDie(20);

/// Starts a program in a session of its own, out of reach of the terminal's signals. `input` becomes its standard
/// input and `output` both its other streams; -1 stands for /dev/null. The caller reaps it. Throws InputError.
pid_t spawnInSession(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                     int input, int output);

/// Collects a child whenever it ends, without waiting for that.
void reapInBackground(pid_t child);

/// Makes this process the parent of every descendant that is orphaned, so that a daemon stays among its descendants.
void adoptOrphans();

QList<pid_t> allProcesses();

/// The processes below these, at any depth.
QList<pid_t> descendantsOf(const QList<pid_t>& ancestors);

/// From now on, the signals set a flag in place of ending this process.
void catchStopSignals(std::initializer_list<int> numbers);
bool stopSignalArrived();

} // namespace feedbench
