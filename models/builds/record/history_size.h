#pragma once

#include "models/builds/record/run_store.h"
#include "models/core/cancellation.h"

namespace feedbench {

/// The disk space that deleting a run would free. Files that it shares with the package cache do not count.
struct RunSize {
    QString id;
    qint64 workBytes = 0;
    qint64 recordBytes = 0; ///< The log and the packages.
    bool isInUse = false;
};

/// Oldest first. Throws Cancelled.
QList<RunSize> measureHistory(const RunStore& store, const Cancellation& cancellation = {});
qint64 totalBytes(const QList<RunSize>& history);

struct CleanUp {
    QStringList workFolders; ///< The ids of runs that lose only their work folder.
    QStringList runs;        ///< The ids of runs that go whole.
    qint64 bytes = 0;

    bool isEmpty() const { return workFolders.isEmpty() && runs.isEmpty(); }
};

/// What has to go for the history to take at most `limit` bytes, or as little more as the runs in use allow: the work
/// folders, oldest first, and only then whole runs.
CleanUp planCleanUp(const QList<RunSize>& history, qint64 limit);

/// Leaves alone what has come into use or gone since the plan was made. Throws InputError.
void cleanUp(const RunStore& store, const CleanUp& plan);

} // namespace feedbench
