#include "app/cli/build.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/builds/monitor/resources.h"
#include "models/builds/queue/builds_model.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/runners/build_inputs.h"
#include "models/builds/runners/build_shell.h"
#include "models/builds/runners/docker_runner.h"
#include "models/builds/runners/launch.h"
#include "models/builds/runners/rerun.h"
#include "models/checks/lint/lint.h"
#include "models/core/input_error.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/fixes/recipe_fixes.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

#include "app/cli/checkout.h"
#include "models/diagnosis/fixes/channel_providers.h"
#include "models/recipe/solve/build_forecast.h"
#include <csignal>
#include <cstdio>
#include <future>

namespace feedbench::cli {
namespace {

Syntax syntax()
{
    return {
        .command = "build",
        .description = "Builds a recipe with conda-build or rattler-build, and explains a failure. Uploads nothing.",
        .operands = {"PATH"},
        .options = {{"config", "Build this .ci_support config. Default: all that this machine can build.", "NAME"},
                    {"channel", "Search this channel before the config's.", "NAME"},
                    {"docker", "Build in Docker, with the feedstock's build-locally.py."},
                    {"parallel", "Run at most N builds at once. Default: one config after another.", "N"},
                    {"cpu-count", "Set CPU_COUNT for each build.", "N"},
                    {"stop-at-first-error", "End a build as soon as its log shows a fatal issue."},
                    {"rerun", "Run only the 'script' or the 'tests' of the recipe's last build again.", "PART"},
                    {"shell", "Start a shell in the environment that the recipe's last build left."},
                    {"run", "With --rerun or --shell: this build in place of the last.", "ID"},
                    allowCommitOption()},
        .passedOn = "BUILDER_ARGS",
    };
}

/// 0 where the option is not given.
int countOf(const Arguments& given, const QString& option)
{
    const int count = given.value(option).toInt();
    if (given.isSet(option) && count < 1)
        throw InputError({}, QString("--%1 takes a number from 1 up, not '%2'").arg(option, given.value(option)));
    return count;
}

/// One empty name for a recipe without configs.
QStringList configsToBuild(const BuildRequest& request, QStringList names)
{
    const Feedstock& feedstock = request.feedstock;
    if (!names.isEmpty()) {
        names.removeDuplicates();
        // A wrong name must not come to light hours later.
        for (const QString& name : std::as_const(names)) {
            if (request.docker)
                DockerRunner::check(feedstock, name);
            else
                nativeConfig(feedstock, name);
        }
        return names;
    }
    return feedstock.configs.isEmpty() ? QStringList{QString()} : nativeConfigs(feedstock);
}

/// Copies the log of the queue's first run to `stream` until that has ended. An interrupt stops the whole queue.
BuildRun follow(const RunStore& store, const QList<BuildRun>& queue, std::FILE* stream)
{
    BuildRun run = queue.first();
    QFile log(run.logPath());
    if (!log.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw InputError(run.logPath(), log.errorString());
    ResourceWatch resources;
    QDeadlineTimer nextLook;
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
    if (run.state == BuildRun::State::Stopped)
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
    for (const QString& package : run.packages)
        text += "  package  " + package + '\n';
    return text + "  runner   " + run.runner + "\n  log      " + run.logPath() + '\n';
}

/// Follows runs to their ends, and reports on them all at the last.
class Report {
public:
    explicit Report(const Arguments& given) : m_wantsJson(given.wantsJson())
    {
        // Not SIGHUP: a build outlives its terminal.
        catchStopSignals({SIGINT, SIGTERM});
        std::signal(SIGPIPE, SIG_IGN);
    }

    void followAll(const RunStore& store, QList<BuildRun>& queue)
    {
        for (; !queue.isEmpty(); queue.removeFirst())
            add(follow(store, queue, m_wantsJson ? stderr : stdout));
    }

    ExitStatus finish(qsizetype expectedRuns) const
    {
        if (m_wantsJson)
            printJson({{"runs", m_runs}});
        else
            print(m_text);
        return m_successes == expectedRuns ? NothingWrong : ProblemFound;
    }

private:
    void add(const BuildRun& run)
    {
        const QList<Finding> findings = findingsOf(run);
        m_runs.append(runJson(run, findingsJson(findings, run.feedstockFolder)));
        if (!findings.isEmpty())
            m_text += '\n' + findingsText(findings, run.feedstockFolder);
        m_text += '\n' + runText(run);
        m_successes += run.state == BuildRun::State::Succeeded ? 1 : 0;
    }

    bool m_wantsJson;
    QJsonArray m_runs;
    QString m_text;
    qsizetype m_successes = 0;
};

/// The build goes on all the same: a check may be wrong.
void warnOfForeseenFailures(const Feedstock& feedstock, const QStringList& configs)
{
    try {
        const RenderRequest request{.feedstock = feedstock,
                                    .configs = feedstock.configs.isEmpty() ? QStringList() : configs};
        for (const Finding& finding : lintRecipe(request, {.withSlowChecks = false})) {
            if (foreseesFailure(finding))
                printError("this build may fail: " + findingHeadline(finding).trimmed());
        }
    } catch (const InputError&) {
        return; // The build tool has the last word on what cannot be checked.
    }
}

/// Solves beside the start of a build, and warns of conflicts. A slow channel does not hold the log back for long.
class SolveForecast {
public:
    SolveForecast(const BuildRequest& build, const QStringList& configs)
    {
        // The tool's own arguments may choose other channels or variants.
        if (!build.builderArguments.isEmpty())
            return;
        const RenderRequest request{.feedstock = build.feedstock,
                                    .configs = build.feedstock.configs.isEmpty() ? QStringList() : configs};
        m_work = std::async(std::launch::async, [request, channels = build.channels, cancellation = m_cancellation] {
            for (const Finding& finding : conflictsAheadOfBuild(request, channels, cancellation))
                printError("this build may fail: " + findingHeadline(finding) + "  " + finding.explanation);
        });
        const QDeadlineTimer patience(std::chrono::seconds(15));
        while (!patience.hasExpired() && !stopSignalArrived() &&
               m_work.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        }
    }

    ~SolveForecast() { m_cancellation.cancel(); }
    Q_DISABLE_COPY_MOVE(SolveForecast)

private:
    Cancellation m_cancellation;
    std::future<void> m_work; ///< What it throws is dropped: the build tool has the last word.
};

ExitStatus buildConfigs(const Arguments& given, const Feedstock& feedstock, const RunStore& store)
{
    BuildRequest request{.feedstock = feedstock,
                         .channels = given.values("channel"),
                         .builderArguments = given.passedOn(),
                         .docker = given.isSet("docker"),
                         .cpuCount = countOf(given, "cpu-count"),
                         .stopAtFirstError = given.isSet("stop-at-first-error")};
    const int parallelLimit = countOf(given, "parallel");
    const QStringList configs = configsToBuild(request, given.values("config"));
    Report report(given);
    QList<BuildRun> queue;
    // A terminal that closes now must not cut the queue short.
    const auto onHangUp = std::signal(SIGHUP, SIG_IGN);
    QStringList refusals;
    for (const QString& config : configs) {
        request.config = config;
        try {
            queue.append(launchBuild(request, store, parallelLimit, parallelLimit > 0 ? QString() : queue.value(0).id));
        } catch (const InputError& error) {
            if (queue.isEmpty())
                throw;
            refusals.append(error.message()); // The others are still built.
        }
        if (stopSignalArrived())
            break;
    }
    std::signal(SIGHUP, onHangUp);
    QStringList notes;
    for (const BuildRun& run : std::as_const(queue))
        notes += run.notes;
    notes.removeDuplicates();
    for (const QString& line : refusals + notes)
        printError(line);
    warnOfForeseenFailures(feedstock, configs);
    const SolveForecast forecast(request, configs);
    report.followAll(store, queue);
    return report.finish(configs.size());
}

/// The build that --run names, else the last of this recipe and of the configs given.
BuildRun earlierRun(const Arguments& given, const Feedstock& feedstock, const RunStore& store)
{
    if (given.isSet("run"))
        return store.read(given.value("run"));
    for (QStringList ids = store.ids(); !ids.isEmpty(); ids.removeLast()) {
        try {
            BuildRun run = store.read(ids.last());
            const bool hasConfig = !given.isSet("config") || given.values("config").contains(run.config);
            if (run.recipeFile == feedstock.recipeFile && run.rerunOf.isEmpty() && hasConfig)
                return run;
        } catch (const InputError&) {
            continue; // A damaged record must not hide the others.
        }
    }
    throw InputError(feedstock.recipeFile, "has no such build in the history; build it first");
}

ExitStatus rerun(const Arguments& given, const BuildRun& run, const RunStore& store)
{
    const QString part = given.value("rerun");
    if (part != "script" && part != "tests")
        throw InputError({}, QString("--rerun takes 'script' or 'tests', not '%1'").arg(part));
    Report report(given);
    QList queue{launchRerun(run, part == "script" ? Rerun::Script : Rerun::Tests, store, given.values("channel"))};
    report.followAll(store, queue);
    return report.finish(1);
}

ExitStatus runShell(const BuildCommand& command)
{
    QProcess shell;
    shell.setProcessChannelMode(QProcess::ForwardedChannels);
    shell.setInputChannelMode(QProcess::ForwardedInputChannel);
    catchStopSignals({SIGINT}); // Ctrl+C is for the shell.
    shell.start(command.program, command.arguments);
    if (!shell.waitForFinished(-1))
        throw InputError(command.program, shell.errorString());
    return NothingWrong;
}

void refuseMixedOptions(const Arguments& given)
{
    if (given.isSet("rerun") && given.isSet("shell"))
        throw InputError({}, "--rerun and --shell exclude each other");
    if (!given.isSet("rerun") && !given.isSet("shell")) {
        if (given.isSet("run"))
            throw InputError({}, "--run needs --rerun or --shell");
        return;
    }
    if (given.isSet("channel") && given.value("rerun") != "tests")
        throw InputError({}, "--channel applies only to a full build, and to --rerun tests");
    for (const char* option : {"docker", "parallel", "cpu-count", "stop-at-first-error"}) {
        if (given.isSet(option))
            throw InputError({}, QString("--%1 applies only to a full build").arg(option));
    }
    if (!given.passedOn().isEmpty())
        throw InputError({}, "BUILDER_ARGS apply only to a full build");
}

} // namespace

ExitStatus build(const QStringList& arguments)
{
    const Arguments given(syntax(), arguments);
    refuseMixedOptions(given);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    const RunStore store;
    if (given.isSet("shell"))
        return runShell(buildShell(earlierRun(given, feedstock, store), store));
    if (given.value("rerun") != u"tests")
        requireAgreement(given, feedstock.root);
    if (given.isSet("rerun"))
        return rerun(given, earlierRun(given, feedstock, store), store);
    return buildConfigs(given, feedstock, store);
}

} // namespace feedbench::cli
