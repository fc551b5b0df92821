#pragma once

#include "models/builds/record/build_run.h"
#include "models/core/latest_job.h"

namespace feedbench {

/// The causes of failed runs, for a list of them. A log is diagnosed once, in the background, when it is first asked
/// for.
class FailureCauses : public QObject {
    Q_OBJECT

public:
    explicit FailureCauses(QObject* parent);

    /// Empty until found(), and where the log does not tell.
    QString of(const BuildRun& run);

signals:
    void found(const QString& id);

private:
    void readNext();

    QHash<QString, QString> m_causes;
    QList<BuildRun> m_waiting;
    LatestJob m_job;
};

} // namespace feedbench
