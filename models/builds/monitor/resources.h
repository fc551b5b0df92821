#pragma once

#include "models/builds/record/build_run.h"

#include <optional>

namespace feedbench {

/// The bytes of memory that can still be had: the machine's, or fewer under a container's limit. `root` is where
/// /proc and /sys are. Unknown where there is no /proc/meminfo.
std::optional<qint64> availableMemory(const QString& root = {});

/// Watches for the shortages that end builds. Reads the disk, so the window asks it from a job.
class ResourceWatch {
public:
    struct Warning {
        QString resource; ///< "memory", or a disk's mount point.
        QString text;
    };

    /// What is short now.
    static QList<Warning> shortages(const BuildRun& run);
    /// The texts of those among `shortages` that this watch has not yet given.
    QStringList news(const QList<Warning>& shortages);

private:
    QStringList m_reported;
};

} // namespace feedbench
