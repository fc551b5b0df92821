#pragma once

#include "models/builds/machine/build_machine.h"

#include <QDateTime>

#include <optional>

namespace feedbench {

/// The states of the user's jobs on one cluster. All supervisors share one answer through a file, so any number of
/// jobs costs one question at a time. The longer nothing changes, the more seldom it is asked, down to twice a minute.
class SlurmQueue {
public:
    struct Job {
        QString state; ///< As Slurm spells it, such as "PENDING". Empty where Slurm no longer knows the job.
        QString reason;

        bool isWaiting() const;
        bool hasEnded() const;
    };

    /// The files lie in `folder`.
    SlurmQueue(BuildMachine machine, const QString& folder);

    /// The job of a run, by an answer from after `since`. Nothing while there is none yet. Throws Unreachable.
    std::optional<Job> job(const QString& runId, const QDateTime& since) const;

private:
    BuildMachine m_machine;
    QString m_path;
};

} // namespace feedbench
