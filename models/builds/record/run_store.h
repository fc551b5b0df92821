#pragma once

#include "models/builds/record/build_run.h"

#include <QDeadlineTimer>
#include <QSet>

#include <sys/types.h>

namespace feedbench {

class Descriptor;
class RunsInUse;

/// The folder that keeps every run. Supervisors write to it; the window and the command line only follow it.
/// A value that holds no state, so any thread or process may use it.
class RunStore {
public:
    /// The user's history.
    RunStore();
    explicit RunStore(QString folder);

    const QString& folder() const { return m_folder; }
    /// Oldest first.
    QStringList ids() const;
    bool contains(const QString& id) const;
    /// A run that is recorded as active but has no supervisor is Lost, unless it is a far job. Throws InputError.
    BuildRun read(const QString& id) const;
    /// Moves a run whose record is damaged out of the history, log and packages included, and returns its new folder.
    /// One of a later version stays.
    QString setAsideIfDamaged(const QString& id) const;
    /// Whether a supervisor is alive for the run.
    bool isSupervised(const QString& id) const;
    /// Whether the run is still in the queue. Far quicker than read().
    bool isWaiting(const QString& id) const;
    /// The active runs, and those that an active one repeats a part of.
    QSet<QString> idsBeingBuilt() const;

    /// Asks the run's supervisor to end it, and returns at once. Without a supervisor, ends what is left of the build
    /// and records it as stopped, which takes some seconds. Throws InputError.
    void requestStop(const QString& id) const;
    /// Ends what is left of a lost build. Returns whether there was anything.
    bool endStrays(const QString& id) const;
    bool isStopRequested(const QString& id) const;
    /// Deletes a run with its packages and its work folder, which can take long. Throws InputError, also while the
    /// run is in use.
    void remove(const QString& id) const;
    void remove(const QString& id, RunsInUse& inUse) const;
    /// As remove(), but keeps the record, the snapshot, the log and the packages.
    void removeWorkFolder(const QString& id, RunsInUse& inUse) const;

    /// Makes the folder and the empty log of a new run. Others see it from its first write(). Throws InputError.
    BuildRun create() const;
    /// The run is supervised until every copy of this descriptor is closed. The kernel sees to that when a process
    /// dies, so a crash or a restart of the machine leaves nothing stale. Throws InputError.
    Descriptor lock(const QString& id) const;
    /// Not open where another has it.
    Descriptor tryLock(const QString& id) const;
    /// Whether `descriptor` is open on the run's lock.
    bool isLock(const QString& id, int descriptor) const;
    /// Throws InputError.
    void write(const BuildRun& run) const;
    /// Notes the session of the run's processes, by which they are found if the supervisor is killed; 0 once they
    /// have all ended. Throws InputError.
    void setSession(const QString& id, pid_t session) const;

private:
    QString path(const QString& id, const QString& file = {}) const;
    BuildRun readRecord(const QString& id) const;
    pid_t sessionOf(const QString& id) const;

    QString m_folder;
};

/// The runs whose folders must stay: those being built, and those in which a shell or any other process works. Finding
/// them means a look at every run and process, so one look serves the questions of the next moment.
class RunsInUse {
public:
    explicit RunsInUse(RunStore store) : m_store(std::move(store)) {}

    bool contains(const QString& id);

private:
    RunStore m_store;
    QSet<QString> m_ids;
    QDeadlineTimer m_nextLook;
};

} // namespace feedbench
