#pragma once

#include "models/process/run_process.h"

namespace feedbench::git {

/// The user's own `git`, for what needs their credentials, hooks or keys. It may run for 30 minutes, and asks nothing
/// on a terminal. Throws InputError where there is none.
ProcessRequest programRequest(const QString& folder, const QStringList& arguments);

/// Returns what it printed. Throws Cancelled, and an InputError with git's last words.
QString runProgram(const ProcessRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench::git
