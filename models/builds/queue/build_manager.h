#pragma once

#include "models/builds/record/build_limits.h"
#include "models/builds/record/build_request.h"
#include "models/builds/runners/rerun.h"

#include <QObject>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <optional>

namespace feedbench {

struct CleanUp;

/// The window's view of the history: starts and stops builds, and follows every run in the store, whoever started it.
/// No call waits for the disk. Destroying the manager leaves running and queued builds alone.
class BuildManager : public QObject {
    Q_OBJECT

public:
    explicit BuildManager(QObject* parent = nullptr, RunStore store = {});

    /// Queues a build of the files as they are on disk: launched() and added() follow, or failed().
    void start(const BuildRequest& request);
    void stop(const QString& id);
    /// Deletes runs that have ended, with their logs, packages and work folders.
    void remove(const QStringList& ids);
    void cleanUp(const CleanUp& plan);
    /// Starts a part of an ended run again, at once: added() follows, or failed().
    void rerun(const QString& id, Rerun part);
    /// Opens the user's terminal in the environment that a run has left.
    void openTerminal(const QString& id);
    /// For the builds that are started from now on.
    void setLimits(const BuildLimits& limits) { m_limits = limits; }

    const RunStore& store() const { return m_store; }
    /// Newest first; empty until loaded().
    const QList<BuildRun>& runs() const { return m_runs; }
    std::optional<BuildRun> run(const QString& id) const;
    bool hasActiveRuns() const;
    /// Whether stop() was called for a run that has not ended yet.
    bool isStopping(const QString& id) const { return m_stopping.contains(id); }

signals:
    /// The history has been read. Builds that were left running are in runs(), and give no added() or started().
    void loaded();
    /// This manager has queued the run, in the order of the calls to start().
    void launched(const QString& id);
    void added(const feedbench::BuildRun& run);
    /// The run has left the queue, and its log grows.
    void started(const feedbench::BuildRun& run);
    /// Anything about the run has changed, starting and finishing included.
    void changed(const feedbench::BuildRun& run);
    /// The log is complete.
    void finished(const feedbench::BuildRun& run);
    void removed(const QString& id);
    void damagedRunsSetAside(const QStringList& folders);
    /// A build could not be started, stopped or deleted.
    void failed(const QString& message);

private:
    struct Snapshot;

    void perform(QThreadPool* pool, std::function<void()> operation);
    void refresh();
    void apply(const Snapshot& snapshot);
    void update(const BuildRun& run);

    RunStore m_store;
    QList<BuildRun> m_runs;
    QSet<QString> m_stopping;
    BuildLimits m_limits;
    int m_operations = 0; ///< That have not ended.
    bool m_loaded = false;
    QTimer m_poll;
    QThreadPool m_worker; ///< One thread, so that builds queue and snapshots arrive in order.
};

} // namespace feedbench
