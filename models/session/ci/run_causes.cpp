#include "models/session/ci/run_causes.h"

#include "models/core/input_error.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"
#include "models/forge/checkout.h"

#include <QDir>
#include <QRegularExpression>
#include <QThreadPool>
#include <QtConcurrentMap>

namespace feedbench {

namespace {

using Outcome = CiJob::Outcome;

bool mayBeFlaky(const Finding& finding)
{
    static const QRegularExpression passing(
        R"(\b(429|50[0234])\b|timed? ?out|Connection (reset|refused|broken|aborted)|IncompleteRead|Temporary failure|Could not resolve|CONNECTION FAILED)",
        QRegularExpression::CaseInsensitiveOption);
    const auto isPassing = [](const Evidence& line) { return line.text.contains(passing); };
    return finding.rule == rule::runnerLost ||
           (finding.kind == u"source.download" && std::ranges::any_of(finding.evidence, isPassing));
}

/// A finding without subjects is told from others of its rule by its words, less the folders and numbers of one job.
QString identityOf(const Finding& finding)
{
    static const QRegularExpression ofOneJob(R"((?<![^\s`'"])([/$]|\w:)[^\s`]*[/\\]|\d{4,})");
    const QString words = !finding.subjects.isEmpty()          ? finding.subjects.join(u' ')
                          : finding.rule == rule::unrecognised ? finding.evidence.value(0).text
                                                               : finding.title;
    return finding.kind + ' ' + QString(words).remove(ofOneJob).replace(u'\\', u'/');
}

void addTo(QList<RunCause>& causes, const Finding& finding, qsizetype job)
{
    const QString identity = identityOf(finding);
    const auto known = std::ranges::find(causes, identity, &RunCause::identity);
    if (known == causes.end())
        causes.append({finding, {job}, mayBeFlaky(finding), identity});
    else if (!known->jobs.contains(job))
        known->jobs.append(job);
}

struct Reading {
    Diagnosis diagnosis;
    QString problem;
};

/// Throws nothing, since it runs on a pool.
Reading readingOf(const CiJob& job, const QString& root, const Cancellation& cancellation)
{
    constexpr qint64 longLogBytes = 100'000'000; // The others would not keep the cores busy for as long.
    try {
        return {job.log.isEmpty() ? Diagnosis()
                                  : diagnoseLog(job.log,
                                                {.feedstockFolder = root,
                                                 .refusesEmptyLog = true,
                                                 .usesOneThread = QFileInfo(job.log).size() < longLogBytes},
                                                cancellation)};
    } catch (const InputError& error) {
        return {{}, "The log " + error.cause() + '.'};
    } catch (const Cancelled&) {
        return {};
    }
}

QStringList configNames(const Feedstock& feedstock)
{
    QStringList names;
    std::ranges::transform(feedstock.configs, std::back_inserter(names), &CiConfig::name);
    return names;
}

/// What a config's name says of its job, the broadest first.
QStringList traitsOf(const CiJob& job)
{
    static const QRegularExpression parts(R"(^(?<system>[a-z]+)_(?<machine>[a-z0-9]+)_?(?<keys>.*))");
    // A name has nothing between a value and the next key, so only well-known keys can be told.
    static const QRegularExpression value(
        R"((?<key>cuda_compiler_version|python|numpy|r_base|perl|nodejs|mpi|blas_impl)(?<value>\d+(\.\d+)*|None|mpich|openmpi|nompi|mkl|openblas|generic))");
    static const QMap<QString, QString> systems{{"linux", "Linux"}, {"osx", "macOS"}, {"win", "Windows"}};
    const QRegularExpressionMatch config = parts.match(job.config);
    if (!config.hasMatch())
        return {};
    QStringList traits{systems.value(config.captured("system")),
                       config.captured("system") + '-' + config.captured("machine")};
    const QString keys = config.captured("keys");
    for (const QRegularExpressionMatch& match : value.globalMatch(keys)) {
        const QString key = match.captured("key");
        if (key == u"cuda_compiler_version" && match.captured("value") != u"None")
            traits.append("CUDA");
        traits.append(key + ' ' + match.captured("value"));
    }
    if (keys.contains(QRegularExpression(R"(_cp\d+t)")))
        traits.append("free-threaded Python");
    return traits;
}

} // namespace

RunCauses RunCauses::of(CiRun run, const std::optional<Feedstock>& feedstock, const Cancellation& cancellation)
{
    const QStringList configs = feedstock ? configNames(*feedstock) : QStringList();
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), 4));
    const QString root = feedstock ? feedstock->root : QString();
    const auto readings = QtConcurrent::blockingMapped<QList<Reading>>(
        &pool, run.jobs, [&](const CiJob& job) { return readingOf(job, root, cancellation); });
    cancellation.throwIfCancelled();
    RunCauses result;
    for (qsizetype index = 0; index < run.jobs.size(); ++index) {
        CiJob& job = run.jobs[index];
        const auto& [diagnosis, problem] = readings[index];
        job.problem += problem;
        const Finding first = diagnosis.findings.value(0);
        const bool hasCause = hasError(diagnosis.findings);
        job.config = configOfJob(job.name, configs);
        if (job.config.isEmpty())
            job.config = configOfJob(first.facts.value(fact::config), configs);
        if (job.outcome == Outcome::Unknown && hasCause)
            job.outcome = Outcome::Failed;
        else if (job.outcome == Outcome::Unknown && diagnosis.outcome == Diagnosis::Outcome::Succeeded)
            job.outcome = Outcome::Passed;
        else if (job.outcome == Outcome::Failed && !hasCause && job.problem.isEmpty())
            job.problem = "The log shows no failure that Feedbench knows.";
        for (qsizetype place = 0; place < diagnosis.findings.size(); ++place)
            addTo(place == 0 && hasCause ? result.causes : result.others, diagnosis.findings[place], index);
    }
    std::ranges::stable_sort(result.causes, {},
                             [](const RunCause& each) { return std::pair(each.mayBeFlaky, -each.jobs.size()); });
    result.run = std::move(run);
    return result;
}

QString RunCauses::headline() const
{
    const qsizetype failed = count(Outcome::Failed);
    const qsizetype all = run.jobs.size();
    qsizetype explained = 0;
    for (const RunCause& cause : causes)
        explained += cause.jobs.size();
    QString text;
    if (all == 0)
        text = tr("No job was found. CI may not have started yet.");
    else if (count(Outcome::Passed) == all)
        text = tr("Every job passed.");
    else if (failed == 0)
        text = tr("No failure was found. %1 of %2 jobs are known to have passed.").arg(count(Outcome::Passed)).arg(all);
    else if (explained < failed)
        text = tr("%1 of %2 jobs failed.").arg(failed).arg(all);
    else if (causes.size() == 1)
        text = tr("%1 of %2 jobs failed, for one cause.").arg(failed).arg(all);
    else
        text = tr("%1 of %2 jobs failed, for %3 causes.").arg(failed).arg(all).arg(causes.size());
    if (const qsizetype running = count(Outcome::Running); running > 0)
        text += ' ' + tr("Still running, and without a log so far: %1.").arg(running);
    return text;
}

QString RunCauses::reach(const RunCause& cause) const
{
    QStringList shared = traitsOf(run.jobs[cause.jobs.first()]);
    QStringList ofPassing;
    QStringList ofOthers;
    for (qsizetype index = 0; index < run.jobs.size(); ++index) {
        const QStringList traits = traitsOf(run.jobs[index]);
        if (cause.jobs.contains(index))
            shared.removeIf([&](const QString& trait) { return !traits.contains(trait); });
        else
            (run.jobs[index].outcome == Outcome::Passed ? ofPassing : ofOthers) += traits;
    }
    shared.removeIf([&](const QString& trait) { return ofPassing.contains(trait); });
    const auto whole = std::ranges::find_if(shared, [&](const QString& trait) { return !ofOthers.contains(trait); });
    QString text = tr("On %1 of %2 jobs.").arg(cause.jobs.size()).arg(run.jobs.size());
    if (cause.jobs.size() == run.jobs.size())
        text = tr("On every job.");
    else if (cause.jobs.size() > 1 && whole != shared.end())
        text = tr("On every %1 job, and no other.").arg(*whole);
    else if (!shared.isEmpty() && !ofPassing.isEmpty() && !cause.mayBeFlaky)
        text += ' ' + tr("No job with %1 passed.").arg(shared.first());
    return cause.mayBeFlaky ? QString(text + ' ' + tr("This may be no fault of the recipe: run the job again first."))
                            : text;
}

QStringList RunCauses::gaps() const
{
    QMap<QString, QStringList> byProblem;
    for (const CiJob& job : run.jobs) {
        if (!job.problem.isEmpty())
            byProblem[job.problem].append('`' + job.name + '`');
    }
    QStringList lines = run.notes;
    for (const auto& [problem, names] : byProblem.asKeyValueRange())
        lines.append((names.size() > 2 ? tr("%1 jobs").arg(names.size()) : names.join(", ")) + ": " + problem);
    return lines;
}

QStringList RunCauses::namesOf(const RunCause& cause) const
{
    QStringList names;
    for (const qsizetype job : cause.jobs)
        names.append(run.jobs[job].name);
    return names;
}

bool RunCauses::isOf(const Feedstock& feedstock) const
{
    try {
        return run.project.isEmpty() || QDir(feedstock.root).dirName() == run.project.section(u'/', -1) ||
               isCloneOf(feedstock.root, run.project);
    } catch (const InputError&) {
        return false;
    }
}

QHash<QString, qsizetype> RunCauses::jobsByConfig(const Feedstock& feedstock) const
{
    const QStringList configs = configNames(feedstock);
    QHash<QString, qsizetype> jobs;
    for (qsizetype index = 0; index < run.jobs.size(); ++index) {
        const QString config = configOfJob(run.jobs[index].config, configs);
        if (!config.isEmpty() && (!jobs.contains(config) || run.jobs[index].outcome == Outcome::Failed))
            jobs.insert(config, index);
    }
    return jobs;
}

const RunCause* RunCauses::causeOf(qsizetype job) const
{
    const auto cause = std::ranges::find_if(causes, [job](const RunCause& each) { return each.jobs.contains(job); });
    return cause == causes.end() ? nullptr : &*cause;
}

QMap<QString, QString> RunCauses::factsOf(const RunCause& cause, const Feedstock& feedstock) const
{
    QStringList failed;
    QStringList passed;
    for (const auto& [config, job] : jobsByConfig(feedstock).asKeyValueRange()) {
        if (cause.jobs.contains(job))
            failed.append(config);
        else if (run.jobs[job].outcome == Outcome::Passed)
            passed.append(config);
    }
    return {{fact::failedConfigs, failed.join(u'\n')}, {fact::passedConfigs, passed.join(u'\n')}};
}

QString RunCauses::outcomeText(Outcome outcome)
{
    return QStringList{tr("unknown"), tr("passed"), tr("failed"), tr("running"), tr("cancelled")}.value(
        static_cast<int>(outcome));
}

} // namespace feedbench
