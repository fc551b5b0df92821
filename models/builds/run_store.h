#pragma once

#include "models/builds/build_run.h"

#include <QSet>

namespace feedbench {

class Descriptor;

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
    /// A run that is recorded as active but has no supervisor is Lost. Throws InputError.
    BuildRun read(const QString& id) const;
    /// Moves a run whose record is damaged out of the history, log and packages included, and returns its new folder.
    /// One of a later version stays.
    QString setAsideIfDamaged(const QString& id) const;
    /// Whether a supervisor is alive for the run.
    bool isSupervised(const QString& id) const;
    /// The active runs, and those in whose folders an active one works.
    QSet<QString> idsInUse() const;
    bool isInUse(const QString& id) const { return idsInUse().contains(id); }

    /// Asks the run's supervisor to end it, and returns at once. Throws InputError.
    void requestStop(const QString& id) const;
    bool isStopRequested(const QString& id) const;
    /// Deletes a run with its packages and its work folder, which can take long. Throws InputError, also while the
    /// run is in use.
    void remove(const QString& id) const;
    /// As remove(), but keeps the record, the log and the packages.
    void removeWorkFolder(const QString& id) const;

    /// Makes the folder and the empty log of a new run. Others see it from its first write(). Throws InputError.
    BuildRun create() const;
    /// The run is supervised until every copy of this descriptor is closed. The kernel sees to that when a process
    /// dies, so a crash or a restart of the machine leaves nothing stale. Throws InputError.
    Descriptor lock(const QString& id) const;
    /// Whether `descriptor` is open on the run's lock.
    bool isLock(const QString& id, int descriptor) const;
    /// Throws InputError.
    void write(const BuildRun& run) const;

private:
    QString path(const QString& id, const QString& file = {}) const;
    BuildRun readRecord(const QString& id) const;

    QString m_folder;
};

} // namespace feedbench
