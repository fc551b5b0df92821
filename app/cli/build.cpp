#include "app/cli/build.h"

#include "app/cli/arguments.h"
#include "app/cli/build_report.h"
#include "app/cli/checkout.h"
#include "app/cli/machine_options.h"
#include "app/cli/output.h"
#include "models/builds/machine/machine_survey.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/runners/build_inputs.h"
#include "models/builds/runners/build_shell.h"
#include "models/builds/runners/docker_runner.h"
#include "models/builds/runners/launch.h"
#include "models/builds/runners/rerun.h"
#include "models/checks/lint/lint.h"
#include "models/core/input_error.h"
#include "models/recipe/solve/build_forecast.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <csignal>
#include <future>

namespace feedbench::cli {
namespace {

Syntax buildSyntax()
{
    return {
        .command = "build",
        .description = "Builds a recipe with conda-build or rattler-build, and explains a failure. Uploads nothing.",
        .operands = {"PATH"},
        .options =
            QList<QCommandLineOption>{
                {"config", "Build this .ci_support config. Default: all that this machine can build.", "NAME"},
                {"channel", "Search this channel before the config's.", "NAME"},
                {"docker", "Build in Docker, with the feedstock's build-locally.py."},
                {"parallel", "Run at most N builds at once. Default: one config after another.", "N"},
                {"cpu-count", "Set CPU_COUNT for each build.", "N"},
                {"stop-at-first-error", "End a build as soon as its log shows a fatal issue."},
                {"rerun", "Run only the 'script' or the 'tests' of the recipe's last build again.", "PART"},
                {"shell", "Start a shell in the environment that the recipe's last build left."},
                {"run", "With --rerun or --shell: this build in place of the last.", "ID"},
                {"resume", "Start nothing, and follow the recipe's builds that wait or run."},
                {"check", "With --on or --slurm: start nothing, and say what is missing there."},
                allowCommitOption()} +
            machineOptions(),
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
QStringList configsToBuild(BuildRequest request, QStringList names)
{
    const Feedstock& feedstock = request.feedstock;
    if (!names.isEmpty()) {
        names.removeDuplicates();
        // A wrong name must not come to light hours later.
        for (const QString& name : std::as_const(names)) {
            request.config = name;
            if (request.docker)
                DockerRunner::check(feedstock, name);
            else
                checkConfig(request);
        }
        return names;
    }
    return feedstock.configs.isEmpty() ? QStringList{QString()} : nativeConfigs(feedstock);
}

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
    takeMachineOptions(given, request);
    if (given.isSet("check"))
        return checkMachine(given, request);
    requireAgreement(given, feedstock.root);
    const int parallelLimit = countOf(given, "parallel");
    const QStringList configs = configsToBuild(request, given.values("config"));
    if (request.machine.isFar()) {
        const QStringList builder =
            request.machine.usesSlurm || request.docker ? QStringList() : QStringList{runnerFor(request).name()};
        if (const QStringList obstacles = MachineSurvey::of(request.machine).obstacles(builder); !obstacles.isEmpty())
            throw InputError({}, obstacles.join(u' '));
    }
    const bool takeTurns = parallelLimit == 0 && !request.machine.usesSlurm;
    BuildReport report(given);
    QList<BuildRun> queue;
    // A terminal that closes now must not cut the queue short.
    const auto onHangUp = std::signal(SIGHUP, SIG_IGN);
    QStringList refusals;
    for (const QString& config : configs) {
        request.config = config;
        try {
            queue.append(launchBuild(request, store, parallelLimit, takeTurns ? queue.value(0).id : QString()));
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
    BuildReport report(given);
    QList queue{launchRerun(run, part == "script" ? Rerun::Script : Rerun::Tests, store, given.values("channel"))};
    report.followAll(store, queue);
    return report.finish(1);
}

/// Without any that are active, it tells of the last, which may have ended unseen.
ExitStatus resume(const Arguments& given, const Feedstock& feedstock, const RunStore& store)
{
    QList<BuildRun> queue;
    for (const QString& id : store.ids()) {
        try {
            if (const BuildRun run = store.read(id); run.isActive() && run.recipeFile == feedstock.recipeFile)
                attend(queue.emplaceBack(run), store);
        } catch (const InputError&) {
            continue; // A damaged record must not hide the others.
        }
    }
    if (queue.isEmpty())
        queue.append(earlierRun(given, feedstock, store));
    BuildReport report(given);
    report.followAll(store, queue);
    return report.finish(queue.size());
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
    const auto ways =
        std::ranges::count(std::array{given.isSet("rerun"), given.isSet("shell"), given.isSet("resume")}, true);
    if (ways > 1)
        throw InputError({}, "--resume, --rerun and --shell exclude each other");
    if (ways == 0) {
        if (given.isSet("run"))
            throw InputError({}, "--run needs --rerun or --shell");
        return;
    }
    if (given.isSet("channel") && given.value("rerun") != "tests")
        throw InputError({}, "--channel applies only to a full build, and to --rerun tests");
    for (const char* option : {"docker", "parallel", "cpu-count", "stop-at-first-error", "on", "slurm", "sbatch",
                               "far-folder", "no-cache", "check"}) {
        if (given.isSet(option))
            throw InputError({}, QString("--%1 applies only to a full build").arg(option));
    }
    if (!given.passedOn().isEmpty())
        throw InputError({}, "BUILDER_ARGS apply only to a full build");
}

} // namespace

ExitStatus build(const QStringList& arguments)
{
    const Arguments given(buildSyntax(), arguments);
    refuseMixedOptions(given);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    const RunStore store;
    if (given.isSet("shell"))
        return runShell(buildShell(earlierRun(given, feedstock, store), store));
    if (given.isSet("resume"))
        return resume(given, feedstock, store);
    if (given.value("rerun") == u"script")
        requireAgreement(given, feedstock.root);
    if (given.isSet("rerun"))
        return rerun(given, earlierRun(given, feedstock, store), store);
    return buildConfigs(given, feedstock, store);
}

} // namespace feedbench::cli
