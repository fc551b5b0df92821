#include "app/cli/diagnose_run.h"

#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/core/markdown.h"
#include "models/diagnosis/facts.h"
#include "models/forge/fetch_run.h"
#include "models/forge/job_files.h"
#include "models/logs/redaction.h"

namespace feedbench::cli {

std::optional<RunCauses> runNamedBy(const QStringList& operands, const std::optional<Feedstock>& feedstock)
{
    if (std::ranges::none_of(operands, isWebLink)) {
        const bool isRun = operands.size() > 1 || holdsSeveralJobs(operands.first());
        if (!isRun)
            return {};
        const RunCauses run = RunCauses::of(jobsInFiles(operands), feedstock);
        if (std::ranges::none_of(run.run.jobs, &QString::isEmpty, &CiJob::problem))
            throw InputError({}, "no log can be read. " + run.gaps().join(u' '));
        return run;
    }
    if (operands.size() > 1)
        throw InputError({}, "a link cannot be given together with other links or logs");
    const ForgeAddresses addresses = ForgeAddresses::load();
    QString last;
    const auto onProgress = [&](const FetchProgress& progress) {
        if (std::exchange(last, progress.name) != progress.name)
            printError(QString("Fetching the log of %1…").arg(progress.name));
    };
    return RunCauses::of(fetchCiRun(CiLink::parse(operands.first(), addresses), addresses, onProgress), feedstock);
}

Diagnosis diagnosisOf(const RunCauses& run, const std::optional<Feedstock>& feedstock)
{
    Diagnosis diagnosis;
    if (run.count(CiJob::Outcome::Failed) > 0)
        diagnosis.outcome = Diagnosis::Outcome::Failed;
    else if (!run.run.jobs.isEmpty() && run.run.notes.isEmpty() &&
             run.count(CiJob::Outcome::Passed) == run.run.jobs.size())
        diagnosis.outcome = Diagnosis::Outcome::Succeeded;
    for (const RunCause& cause : run.causes + run.others) {
        Finding& finding = diagnosis.findings.emplaceBack(cause.finding);
        finding.facts.insert(fact::jobs, run.namesOf(cause).join(u'\n'));
        if (feedstock)
            finding.facts.insert(run.factsOf(cause, *feedstock));
        if (const QString& config = run.run.jobs[cause.jobs.first()].config; !config.isEmpty())
            finding.facts.insert(fact::config, config);
    }
    return diagnosis;
}

void addJobs(QJsonObject& object, const RunCauses& run, const QList<Finding>& findings)
{
    QJsonArray jobs;
    for (const CiJob& job : run.run.jobs)
        jobs.append(QJsonObject{{"name", job.name},
                                {"config", job.config},
                                {"outcome", outcomeName(job.outcome)},
                                {"log", job.log},
                                {"problem", job.problem}});
    QJsonArray listed = object["findings"].toArray();
    for (qsizetype index = 0; index < listed.size(); ++index) {
        QJsonObject finding = listed[index].toObject();
        finding["jobs"] = QJsonArray::fromStringList(findings[index].facts.value(fact::jobs).split(u'\n'));
        finding["may_be_flaky"] = run.causes.value(index).mayBeFlaky;
        listed[index] = finding;
    }
    object["findings"] = listed;
    object["jobs"] = jobs;
    object["notes"] = QJsonArray::fromStringList(run.run.notes);
}

QString runMarkdown(const RunCauses& run)
{
    QString text = markdown::prose(run.headline()) + "\n\n";
    for (const RunCause& cause : run.causes)
        text += "- " + markdown::prose(redacted(cause.finding.title + ". " + run.reach(cause))) + '\n';
    for (const QString& gap : run.gaps())
        text += "- " + markdown::prose(redacted(gap)) + '\n';
    return text;
}

QString runCausesText(const RunCauses& run, const QList<Finding>& findings)
{
    QList<QStringList> rows{{"job", "outcome", "cause"}};
    for (const CiJob& job : run.run.jobs)
        rows.append({job.name, RunCauses::outcomeText(job.outcome), {}});
    QString causes;
    for (qsizetype index = 0; index < run.causes.size(); ++index) {
        const RunCause& cause = run.causes[index];
        for (const qsizetype job : cause.jobs)
            rows[job + 1][2] = QString::number(index + 1);
        causes += QString("  %1. %2\n     %3\n").arg(QString::number(index + 1), cause.finding.title, run.reach(cause));
        if (const QList<Fix> fixes = findings.value(index).fixes; !fixes.isEmpty() && !cause.mayBeFlaky)
            causes += "     Try first: " + fixes.first().title + '\n';
    }
    for (const QString& gap : run.gaps())
        causes += "  " + gap + '\n';
    return QString(run.run.title + '\n' + (run.run.jobs.isEmpty() ? QString() : tableText(rows))).trimmed() + "\n\n" +
           run.headline() + '\n' + causes;
}

} // namespace feedbench::cli
