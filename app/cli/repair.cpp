#include "app/cli/repair.h"

#include "app/cli/arguments.h"
#include "app/cli/checkout.h"
#include "app/cli/machine_options.h"
#include "app/cli/output.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/record/run_store.h"
#include "models/builds/runners/build_inputs.h"
#include "models/core/input_error.h"
#include "models/session/repair/repair.h"
#include "models/session/repair/repair_wording.h"

#include <QThread>

#include <csignal>
#include <ranges>

namespace feedbench::cli {
namespace {

Syntax repairSyntax()
{
    return {
        .command = "repair",
        .description = "Builds a copy of a recipe, and tries edits until it passes. Only then are the files changed.",
        .operands = {"PATH"},
        .options =
            QList<QCommandLineOption>{
                {"config",
                 "Repair this .ci_support config. Default: one whose last build failed, else the first for this machine.",
                 "NAME"},
                {"variant", "In a recipe without configs, build only the variant with this value.", "KEY=VALUE"},
                {"channel", "Search this channel before the config's.", "NAME"},
                {"rounds", "Try at most N edits. Default: 8.", "N"},
                {"dry-run", "Show the result, and write nothing."},
                {"status", "Show the running or last repair of the recipe, and start none."},
                {"stop", "End the running repair of the recipe."},
                {"undo", "Take back the last repair that was written."},
                allowCommitOption()} +
            machineOptions()};
}

/// The one whose last build failed, else the first for this machine.
QString likeliestConfig(const Feedstock& feedstock)
{
    constexpr qsizetype mostRuns = 200;
    const RunStore store;
    const QStringList ids = store.ids();
    QStringList unknown = nativeConfigs(feedstock);
    const QString first = unknown.first();
    for (const QString& id : ids | std::views::reverse | std::views::take(mostRuns)) {
        try {
            const BuildRun run = store.read(id);
            if (run.recipeFile == feedstock.recipeFile && unknown.removeOne(run.config) &&
                run.state == BuildRun::State::Failed)
                return run.config;
        } catch (const InputError&) {
            continue; // A damaged record must not hide the others.
        }
    }
    return first;
}

BuildRequest requestFrom(const Arguments& given, const Feedstock& feedstock)
{
    BuildRequest request{
        .feedstock = feedstock, .variant = given.keyValues("variant"), .channels = given.values("channel")};
    takeMachineOptions(given, request);
    if (given.isSet("config") || !feedstock.configs.isEmpty())
        request.config = given.isSet("config") ? given.value("config") : likeliestConfig(feedstock);
    checkConfig(request);
    return request;
}

QString roundText(const RepairRound& round, qsizetype number)
{
    return QString("%1. %2\n   for      %3\n   because  %4\n   verdict  %5\n")
        .arg(QString::number(number), round.fix, round.finding, round.reason, RepairWording::verdict(round))
        .remove("   because  \n");
}

ExitStatus reportRepair(const Arguments& given, const RepairRecord& record)
{
    if (given.wantsJson()) {
        QJsonObject object = record.toJson();
        object.remove("files");
        printJson(object);
    } else {
        for (qsizetype index = 0; index < record.rounds.size(); ++index)
            print(roundText(record.rounds[index], index + 1) + '\n');
        if (!record.diff.isEmpty())
            print((record.remaining.isEmpty() ? "" : "The edits with which it got furthest:\n") + record.diff + '\n');
        print(RepairWording::headline(record) + '\n');
        if (!record.config.isEmpty())
            print("Only " + record.config + " was built.\n");
        if (!record.remaining.isEmpty())
            print("The failure that remains: " + record.remaining + '\n');
        if (!record.note.isEmpty())
            print(record.note + '\n');
        for (const QString& warning : record.warnings)
            print("Warning: " + warning + '\n');
        if (record.isWritten)
            print("`feedbench repair --undo` takes them back.\n");
        else if (record.outcome == RepairRecord::Outcome::NotRepaired && !record.run.isEmpty())
            print("The last log is " + RunStore().folder() + '/' + record.run + "/build.log\n");
    }
    const bool isWell = record.outcome == RepairRecord::Outcome::Passes ||
                        (record.outcome == RepairRecord::Outcome::Repaired && record.note.isEmpty());
    return isWell ? NothingWrong : ProblemFound;
}

RepairRecord lastRecord(const RepairStore& store, const Feedstock& feedstock)
{
    const std::optional<RepairRecord> record = store.read();
    if (!record)
        throw InputError(feedstock.recipeFile, "has not been repaired");
    return *record;
}

RepairRecord runRepair(const Arguments& given, const Feedstock& feedstock)
{
    requireAgreement(given, feedstock.root);
    RepairOptions options{.writes = !given.isSet("dry-run")};
    options.rounds = given.isSet("rounds") ? given.value("rounds").toInt() : options.rounds;
    if (options.rounds < 1)
        throw InputError({}, QString("--rounds takes a number from 1 up, not '%1'").arg(given.value("rounds")));
    options.onChange = [last = QString(), tried = qsizetype{0}](const RepairRecord& record) mutable {
        if (std::exchange(tried, record.rounds.size()) < record.rounds.size())
            printError("Trying: " + record.rounds.last().fix);
        const QString headline = RepairWording::headline(record);
        if (record.outcome == RepairRecord::Outcome::Running && std::exchange(last, headline) != headline)
            printError(headline);
    };
    // A repair outlives its terminal, as a build does.
    catchStopSignals({SIGINT, SIGTERM});
    std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    return repairRecipe(requestFrom(given, feedstock), options);
}

} // namespace

ExitStatus repair(const QStringList& arguments)
{
    const Arguments given(repairSyntax(), arguments);
    if (std::ranges::count(
            std::array{given.isSet("status"), given.isSet("stop"), given.isSet("undo"), given.isSet("dry-run")}, true) >
        1)
        throw InputError({}, "--dry-run, --status, --stop and --undo exclude each other");
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    const RepairStore store(feedstock);
    if (given.isSet("undo")) {
        store.undo();
    } else if (given.isSet("stop")) {
        if (!store.stopOrphan() && !store.isRunning())
            throw InputError(feedstock.recipeFile, "is not being repaired");
        store.requestStop();
        while (store.isRunning())
            QThread::msleep(50);
    } else {
        return reportRepair(given, given.isSet("status") ? lastRecord(store, feedstock) : runRepair(given, feedstock));
    }
    reportRepair(given, lastRecord(store, feedstock));
    return NothingWrong;
}

} // namespace feedbench::cli
