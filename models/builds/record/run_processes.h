#pragma once

#include "models/builds/record/build_run.h"

#include <QSet>

#include <sys/types.h>

/// The processes that have to do with a run, as Linux shows them. Elsewhere there are none.
namespace feedbench {

/// Holds the folder of the run that a process belongs to.
inline constexpr auto runVariable = "FEEDBENCH_RUN";

/// What is left of a build whose supervisor has gone. `session` is the one in which its tool was started.
QList<pid_t> strayProcesses(const BuildRun& run, pid_t session);

/// Asks them to end, and kills those that do not. Takes some seconds.
void endStrayProcesses(const BuildRun& run, pid_t session);

/// The ids of the runs in whose folders any process stands, or whose shell is open.
QSet<QString> idsWithProcesses();

} // namespace feedbench
