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
/// Those of Bazel and ccache on this machine. Throws Cancelled and InputError.
qint64 measureCaches(const Cancellation& cancellation = {});

struct CleanUp {
    QStringList workFolders; ///< The ids of runs that lose only their work folder.
    QStringList runs;        ///< The ids of runs that go whole.
    qint64 bytes = 0;
    bool emptiesCaches = false; ///< Here, and on every machine that the history knows.

    bool isEmpty() const { return workFolders.isEmpty() && runs.isEmpty() && !emptiesCaches; }
};

/// What has to go for the history to take at most `limit` bytes, or as little more as the runs in use allow: the work
/// folders, oldest first, and only then whole runs.
CleanUp planCleanUp(const QList<RunSize>& history, qint64 limit);

/// Leaves alone what has come into use or gone since the plan was made. Throws InputError.
void cleanUp(const RunStore& store, const CleanUp& plan);

} // namespace feedbench
