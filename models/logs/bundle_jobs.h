#pragma once

#include <QHash>
#include <QString>

namespace feedbench {

/// The log bundles of GitHub and Azure hold a job twice: whole as "2_JOB.txt", and in steps as "JOB/5_STEP.txt".
class BundleJobs {
public:
    /// Whether this member's job has already come in its other form. Members are passed in the bundle's order.
    bool isRepeat(const QString& memberName);

private:
    QHash<QString, bool> m_cameWhole;
};

} // namespace feedbench
