#include "app/cli/build_report.h"

#include "app/cli/output.h"
#include "models/builds/monitor/resources.h"
#include "models/builds/queue/builds_model.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/runners/launch.h"
#include "models/core/input_error.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/fixes/channel_providers.h"
#include "models/diagnosis/fixes/recipe_fixes.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <csignal>
#include <cstdio>

namespace feedbench::cli {
namespace {

/// Copies the log of the queue's first run to `stream` until that has ended. An interrupt stops the whole queue.
BuildRun follow(const RunStore& store, const QList<BuildRun>& queue, std::FILE* stream)
{
    BuildRun run = queue.first();
    QFile log(run.logPath());
    if (!log.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw InputError(run.logPath(), log.errorString());
    ResourceWatch resources;
    QDeadlineTimer nextLook;
    QString job;
    while (true) {
        if (run.state == BuildRun::State::Running && nextLook.hasExpired()) {
            for (const QString& warning : resources.news(ResourceWatch::shortages(run)))
                printError(warning);
            nextLook.setRemainingTime(std::chrono::seconds(1));
        }
        // Last first, so that none gets its turn meanwhile.
        for (auto queued = queue.rbegin(); stopSignalArrived() && queued != queue.rend(); ++queued)
            store.requestStop(queued->id);
        run = store.read(run.id);
        attend(run, store);
        if (const QString now = BuildsModel::jobText(run); run.isActive() && std::exchange(job, now) != now)
            printError(QString(run.config + ' ' + now).trimmed());
        const QByteArray output = log.read(1 << 20);
        // Whoever read the log may have gone, as `head` does. That is no reason to end a build.
        std::fwrite(output.constData(), 1, output.size(), stream);
        std::fflush(stream);
        if (output.isEmpty() && !run.isActive()) {
            store.endStrays(run.id); // Without a supervisor they can no longer be logged, or bring an outcome.
            return run;
        }
        if (output.isEmpty())
            QThread::msleep(50);
    }
}

QList<Finding> findingsOf(const BuildRun& run)
{
    // What a job printed as Slurm ended it is no cause.
    if (run.state == BuildRun::State::Stopped || !run.job.ending.isEmpty())
        return {};
    QList<Finding> findings;
    try {
        findings = diagnoseLog(run.logPath(), {.feedstockFolder = run.feedstockFolder}).findings;
        if (!findings.isEmpty()) {
            const Feedstock feedstock = Feedstock::open(run.recipeFile);
            findings =
                withRecipeFixes(withChannelProviders(findings, feedstock, {}, Reach::Cache), feedstock, {}, run.config);
        }
    } catch (const InputError& error) {
        printError(error.message()); // The outcome, and advice without edits, are still worth reporting.
    }
    return withoutPrivateValues(findings);
}

QJsonObject runJson(const BuildRun& run, const QJsonArray& findings)
{
    return {
        {"id", run.id},
        {"config", run.config},
        {"outcome", stateName(run.state)},
        {"provisional", run.provisional},
        {"tested", run.tested},
        {"untested", untestedName(run)},
        {"runner", run.runner},
        {"machine", run.machine.title()},
        {"job", run.machine.usesSlurm ? run.job.number : QString()},
        {"ending", run.job.ending},
        {"cache", cacheUsesToJson(run.cache)},
        {"not_frozen", QJsonArray::fromStringList(run.notFrozen)},
        {"notes", QJsonArray::fromStringList(run.notes)},
        {"error", run.error},
        {"seconds", run.seconds()},
        {"log", run.logPath()},
        {"packages", QJsonArray::fromStringList(run.packages)},
        {"findings", findings},
    };
}

QString runText(const BuildRun& run)
{
    const bool isUntested = !BuildsModel::untestedText(run).isEmpty();
    const QString reservation = run.untested == BuildRun::Untested::NoPackage ? ", but built nothing" : ", untested";
    QString text = QString("%1: %2 after %3%4 (run %5)\n")
                       .arg((run.name + ' ' + run.config).trimmed(), stateName(run.state), durationText(run.seconds()),
                            isUntested ? reservation : QString(), run.id);
    if (run.provisional)
        text += "  note     provisional: only the script ran, in a prefix that was not reset\n";
    for (const QString& line : BuildsModel::reservations(run))
        text += "  note     " + line + '\n';
    if (!run.error.isEmpty())
        text += "  error    " + run.error + '\n';
    if (run.state == BuildRun::State::Failed && run.phase == u"build" && !run.cache.stableName.isEmpty())
        text +=
            "  note     To go on in its folder, use --shell or --rerun script. They give it back the path that its scripts need.\n";
    if (!run.cache.uses.isEmpty())
        text += "  cache    " + BuildsModel::cacheText(run) + '\n';
    if (run.machine.isFar())
        text += "  machine  " + BuildsModel::jobText(run) + '\n';
    for (const QString& package : run.packages)
        text += "  package  " + package + '\n';
    return text + "  runner   " + run.runner + "\n  log      " + run.logPath() + '\n';
}

} // namespace

BuildReport::BuildReport(const Arguments& given) : m_wantsJson(given.wantsJson())
{
    // Not SIGHUP: a build outlives its terminal.
    catchStopSignals({SIGINT, SIGTERM});
    std::signal(SIGPIPE, SIG_IGN);
}

void BuildReport::followAll(const RunStore& store, QList<BuildRun> queue)
{
    for (; !queue.isEmpty(); queue.removeFirst())
        add(follow(store, queue, m_wantsJson ? stderr : stdout));
}

ExitStatus BuildReport::finish(qsizetype expectedRuns) const
{
    if (m_wantsJson)
        printJson({{"runs", m_runs}});
    else
        print(m_text);
    return m_successes == expectedRuns ? NothingWrong : ProblemFound;
}

void BuildReport::add(const BuildRun& run)
{
    const QList<Finding> findings = findingsOf(run);
    m_runs.append(runJson(run, findingsJson(findings, run.feedstockFolder)));
    if (!findings.isEmpty())
        m_text += '\n' + findingsText(findings, run.feedstockFolder);
    m_text += '\n' + runText(run);
    m_successes += run.state == BuildRun::State::Succeeded ? 1 : 0;
}

} // namespace feedbench::cli
