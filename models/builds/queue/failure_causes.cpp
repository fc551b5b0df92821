#include "models/builds/queue/failure_causes.h"

#include "models/core/input_error.h"
#include "models/diagnosis/answer.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

QString causeOf(const BuildRun& run, const Cancellation& cancellation)
{
    try {
        const DiagnosisOptions options{.feedstockFolder = run.feedstockFolder, .usesOneThread = true};
        const std::optional<Answer> answer = Answer::of(diagnoseLog(run.logPath(), options, cancellation).findings);
        return answer && answer->certainty != fact::unknown ? QString(answer->cause.title).remove(u'`') : QString();
    } catch (const InputError&) {
        return {}; // Showing the log says why it cannot be read.
    }
}

} // namespace

FailureCauses::FailureCauses(QObject* parent) : QObject(parent)
{
    connect(&m_job, &LatestJob::failed, this, &FailureCauses::readNext);
}

QString FailureCauses::of(const BuildRun& run)
{
    if (!m_causes.contains(run.id)) {
        m_causes.insert(run.id, {});
        m_waiting.append(run);
        if (!m_job.isRunning())
            readNext();
    }
    return m_causes.value(run.id);
}

void FailureCauses::readNext()
{
    if (m_waiting.isEmpty())
        return;
    const BuildRun run = m_waiting.takeFirst();
    m_job.start([run](const Cancellation& cancellation) { return causeOf(run, cancellation); },
                [this, id = run.id](const QString& cause) {
                    m_causes.insert(id, cause);
                    readNext();
                    emit found(id);
                });
}

} // namespace feedbench
