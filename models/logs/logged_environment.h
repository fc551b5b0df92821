#pragma once

#include "models/packages/environment.h"

namespace feedbench {

/// The packages that a build installed into one prefix.
struct LoggedEnvironment {
    QString role;    ///< "build", "host" or "test".
    qint64 line = 0; ///< Where the log announces it, counting from 1.
    Environment environment;
};

/// The environments that a log of conda-build or rattler-build lists, in its order. Each output and each variant has
/// its own. Throws InputError and Cancelled.
QList<LoggedEnvironment> environmentsInLog(const QString& path, const Cancellation& cancellation = {});

} // namespace feedbench
