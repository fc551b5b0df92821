#pragma once

#include "models/builds/machine/far_shell.h"
#include "models/builds/machine/slurm_queue.h"
#include "models/builds/record/run_store.h"

namespace feedbench {

/// A supervisor's part in a build that runs as a job of its own: it sends the job, follows it across lost connections,
/// and brings its results back. It takes up a job that an earlier supervisor has sent.
class FarBuild {
public:
    struct Listener {
        std::function<void(QByteArrayView)> onLog; ///< From the log's first byte on, each once.
        std::function<void()> onTick;              ///< A few times a second while the job runs.
        std::function<bool()> mustStop;
    };

    /// `run` is kept up to date, and written to the store as it changes.
    FarBuild(BuildRun& run, RunStore store, Listener listener);

    /// Returns false where it was stopped first. Throws InputError, and Cancelled after a signal to this process.
    bool send();
    /// Returns the outcome. Throws as send() does.
    BuildRun::State follow();
    /// What the job's scripts say of the cache.
    const QString& report() const { return m_report; }

private:
    void persevere(const std::function<void()>& work);
    void pause(int milliseconds) const;
    void start();
    void look();
    void readLog(int seconds);
    void show(const QString& state, const QString& reason);
    BuildRun::State conclude();
    QString sharedFolder() const;

    BuildRun& m_run;
    RunStore m_store;
    Listener m_listener;
    FarShell m_far;
    SlurmQueue m_queue;
    SlurmQueue::Job m_job{"PENDING"};
    QDateTime m_since; ///< The queue's answers from before this are too old.
    qint64 m_offset = 0;
    bool m_hasLogEnded = false;
    bool m_isStopSent = false;
    QString m_report;
};

} // namespace feedbench
