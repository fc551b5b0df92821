#include "models/logs/bundle_jobs.h"

#include <QRegularExpression>

namespace feedbench {

bool BundleJobs::isRepeat(const QString& memberName)
{
    static const QRegularExpression numbered(R"(^(?<folder>.*/)?\d+_(?<name>[^/]+)\.txt$)");
    const QRegularExpressionMatch match = numbered.match(memberName);
    if (!match.hasMatch())
        return false;
    // The name alone does not tell a job from a step, so the member is taken for both.
    const QString jobOfStep = match.captured("folder");
    const QString wholeJob = jobOfStep + match.captured("name") + '/';
    if (m_cameWhole.value(jobOfStep, false) || !m_cameWhole.value(wholeJob, true))
        return true;
    m_cameWhole.insert(jobOfStep, false);
    m_cameWhole.insert(wholeJob, true);
    return false;
}

} // namespace feedbench
