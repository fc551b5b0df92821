#include "models/compare/build_side.h"

#include "models/builds/record/installed_packages.h"
#include "models/compare/run_recipe.h"
#include "models/diagnosis/diagnosis.h"

#include <QFileInfo>

#include <mutex>

namespace feedbench {
namespace {

Side sideOf(const QString& log, const QList<LoggedEnvironment>& environments, const Cancellation& cancellation)
{
    Side side;
    QMap<QString, int> counts;
    for (const LoggedEnvironment& logged : environments) {
        const int count = ++counts[logged.role];
        const QString role = count == 1 ? logged.role : logged.role + QString::number(count);
        side.environments.append({role, logged.environment});
        if (role == "host")
            side.environment = logged.environment;
    }
    if (Variables variables = variablesInLog(log, cancellation); !variables.isEmpty())
        side.variables = std::move(variables);
    side.commands.all = commandsInLog(log, cancellation);
    // One diagnosis uses every core, so a second beside it would only double the memory.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    const Diagnosis diagnosis = diagnoseLog(log, {}, cancellation);
    side.issues = diagnosis.findings;
    side.commands.endsEarly = diagnosis.outcome != Diagnosis::Outcome::Succeeded;
    if (diagnosis.outcome != Diagnosis::Outcome::Unknown)
        side.facts.insert("outcome", outcomeName(diagnosis.outcome));
    return side;
}

/// What the log prints and what the run added to the user's variables, without the id that each run's folders bear.
std::optional<Variables> variablesOf(const BuildRun& run, Variables variables)
{
    for (const auto& [name, value] : run.command.environment.asKeyValueRange()) {
        if (!variables.shell.contains(name))
            variables.shell.insert(name, value);
    }
    for (QString& value : variables.shell)
        value.replace(run.id, "RUN");
    return variables.isEmpty() ? std::nullopt : std::optional(variables);
}

NamedValues factsOf(const BuildRun& run)
{
    QStringList arguments = run.builderArguments;
    std::ranges::transform(arguments, arguments.begin(), shellWord);
    const QString reRun = run.provisional ? "script only" : "tests only";
    NamedValues facts{{"outcome", stateName(run.state)},
                      {"name", run.name},
                      {"config", run.config},
                      {"runner", run.runner},
                      {"program", run.command.program},
                      {"channels", run.channels.join(", ")},
                      {"arguments", arguments.join(u' ')},
                      {"extent", run.rerunOf.isEmpty() && !run.provisional ? "full build" : reRun}};
    if (run.cpuCount > 0)
        facts.insert("CPUs", QString::number(run.cpuCount));
    facts.insert("untested", untestedName(run));
    QStringList packages;
    for (const QString& path : run.packages)
        packages.append(QFileInfo(path).fileName());
    packages.sort();
    facts.insert("packages", packages.join(", "));
    return facts;
}

} // namespace

Side readLogSide(const QString& path, const Cancellation& cancellation)
{
    return sideOf(path, environmentsInLog(path, cancellation), cancellation);
}

Side readRunSide(const BuildRun& run, const Cancellation& cancellation)
{
    Side side = sideOf(run.logPath(), installedPackages(run, cancellation), cancellation);
    side.recipe = recipeOfRun(run);
    side.lacksRecipe = !side.recipe;
    side.notFrozen = run.notFrozen;
    side.keys = run.variant;
    if (side.environment)
        side.environment->platform = run.variant.value("target_platform");
    side.variables = variablesOf(run, side.variables.value_or(Variables{.isComplete = false}));
    side.facts = factsOf(run);
    if (!run.gitCommit.isEmpty())
        side.facts.insert("commit", run.gitCommit.left(12) + (run.gitModified ? " with changes" : ""));
    return side;
}

bool showsBuild(const Side& side)
{
    return !side.environments.isEmpty() || !side.facts.isEmpty() || (side.issues && !side.issues->isEmpty());
}

} // namespace feedbench
