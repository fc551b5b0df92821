#pragma once

#include <QList>
#include <QProcessEnvironment>

#include <sys/types.h>

namespace feedbench {

/// Starts a program in a session of its own, out of reach of the terminal's signals. `input` becomes its standard
/// input and `output` both its other streams; -1 stands for /dev/null. The caller reaps it. Throws InputError.
pid_t spawnInSession(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                     int input, int output);

/// Makes this process the parent of every descendant that is orphaned, so that a daemon stays among descendants().
void adoptOrphans();

/// The processes below this one, at any depth.
QList<pid_t> descendants();

/// From now on, the signals set a flag in place of ending this process.
void catchStopSignals(std::initializer_list<int> numbers);
bool stopSignalArrived();

} // namespace feedbench
