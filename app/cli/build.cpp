#include "app/cli/build.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/builds/build_inputs.h"
#include "models/builds/launch.h"
#include "models/builds/process_tree.h"
#include "models/diagnosis/diagnosis.h"
#include "models/text/input_error.h"

#include <QFile>
#include <QThread>

#include <csignal>
#include <cstdio>

namespace feedbench::cli {
namespace {

Syntax syntax()
{
    return {
        .command = "build",
        .description = "Builds a recipe with conda-build or rattler-build, and explains a failure. Uploads nothing.",
        .operands = {"PATH"},
        .options = {{"config", "Build this .ci_support config. Default: all that this machine can build.", "NAME"},
                    {"channel", "Search this channel before the config's.", "NAME"}},
        .passedOn = "BUILDER_ARGS",
    };
}

/// One empty name for a recipe without configs.
QStringList configsToBuild(const Feedstock& feedstock, QStringList names)
{
    if (!names.isEmpty()) {
        names.removeDuplicates();
        // A wrong name must not come to light hours later.
        for (const QString& name : std::as_const(names))
            nativeConfig(feedstock, name);
        return names;
    }
    if (feedstock.configs.isEmpty())
        return {QString()};
    for (const CiConfig& config : feedstock.configs) {
        if (config.buildPlatform == nativePlatform())
            names.append(config.name);
    }
    if (names.isEmpty())
        throw InputError(feedstock.root, "has no config that is built on " + nativePlatform());
    return names;
}

/// Copies the log to `stream` until the run has ended.
BuildRun follow(const RunStore& store, BuildRun run, std::FILE* stream)
{
    QFile log(run.logPath());
    if (!log.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw InputError(run.logPath(), log.errorString());
    while (true) {
        if (stopSignalArrived())
            store.requestStop(run.id);
        run = store.read(run.id);
        const QByteArray output = log.read(1 << 20);
        std::fwrite(output.constData(), 1, output.size(), stream);
        std::fflush(stream);
        if (output.isEmpty() && !run.isActive())
            return run;
        if (output.isEmpty())
            QThread::msleep(50);
    }
}

QList<Finding> findingsOf(const BuildRun& run)
{
    if (run.state == BuildRun::State::Stopped)
        return {};
    try {
        return diagnoseLog(run.logPath(), {.feedstockFolder = run.feedstockFolder}).findings;
    } catch (const InputError& error) {
        printError(error.message()); // The outcome is still worth reporting.
        return {};
    }
}

QJsonObject runJson(const BuildRun& run, const QJsonArray& findings)
{
    return {
        {"id", run.id},
        {"config", run.config},
        {"outcome", stateName(run.state)},
        {"error", run.error},
        {"seconds", run.seconds()},
        {"log", run.logPath()},
        {"packages", QJsonArray::fromStringList(run.packages)},
        {"findings", findings},
    };
}

QString runText(const BuildRun& run)
{
    QString text =
        QString("%1: %2 after %3 (run %4)\n")
            .arg((run.name + ' ' + run.config).trimmed(), stateName(run.state), durationText(run.seconds()), run.id);
    if (!run.error.isEmpty())
        text += "  error    " + run.error + '\n';
    for (const QString& package : run.packages)
        text += "  package  " + package + '\n';
    return text + "  log      " + run.logPath() + '\n';
}

} // namespace

ExitStatus build(const QStringList& arguments)
{
    const Arguments given(syntax(), arguments);
    BuildRequest request{.feedstock = Feedstock::open(given.operand(0)),
                         .channels = given.values("channel"),
                         .builderArguments = given.passedOn()};
    const QStringList configs = configsToBuild(request.feedstock, given.values("config"));
    // Not SIGHUP: a build outlives its terminal.
    catchStopSignals({SIGINT, SIGTERM, SIGPIPE});

    const RunStore store;
    QJsonArray runs;
    QString report;
    bool allSucceeded = true;
    for (const QString& config : configs) {
        request.config = config;
        BuildRun run;
        try {
            run = follow(store, launchBuild(request, store), given.wantsJson() ? stderr : stdout);
        } catch (const InputError& error) {
            if (runs.isEmpty())
                throw;
            printError(error.message()); // What has been built is still reported.
            allSucceeded = false;
            continue;
        }
        const QList<Finding> findings = findingsOf(run);
        runs.append(runJson(run, findingsJson(findings, request.feedstock.recipeFolder)));
        if (!findings.isEmpty())
            report += '\n' + findingsText(findings, request.feedstock.recipeFolder);
        report += '\n' + runText(run);
        allSucceeded = allSucceeded && run.state == BuildRun::State::Succeeded;
        if (stopSignalArrived())
            break;
    }
    if (given.wantsJson())
        printJson({{"runs", runs}});
    else
        print(report);
    return allSucceeded && runs.size() == configs.size() ? NothingWrong : ProblemFound;
}

} // namespace feedbench::cli
