#pragma once

#include "models/builds/monitor/resources.h"
#include "models/builds/monitor/run_status.h"
#include "models/core/latest_job.h"

namespace feedbench {

class BuildManager;

/// Keeps the status of a manager's running builds up to date, without waiting for the disk.
class BuildMonitor : public QObject {
    Q_OBJECT

public:
    /// The one monitor of a manager, which owns it.
    static BuildMonitor* of(BuildManager* manager);

    /// Only the phase is set for a run that is not running.
    RunStatus status(const BuildRun& run) const;

signals:
    void changed();
    /// Comes once a run for each resource.
    void warned(const QString& text);

private:
    struct Sample;

    explicit BuildMonitor(BuildManager* manager);
    void refresh();
    void apply(const QList<Sample>& samples);

    const BuildManager* m_manager;
    QMap<QString, RunStatus> m_statuses;
    QMap<QString, ResourceWatch> m_watches;
    LatestJob m_job;
};

} // namespace feedbench
