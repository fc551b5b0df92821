#include "models/compare/build_side.h"

#include "models/builds/installed_packages.h"
#include "models/compare/run_recipe.h"
#include "models/diagnosis/diagnosis.h"

#include <QFile>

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
    const Diagnosis diagnosis = diagnoseLog(log, {}, cancellation);
    side.issues = diagnosis.findings;
    if (diagnosis.outcome != Diagnosis::Outcome::Unknown)
        side.facts.insert("outcome", outcomeName(diagnosis.outcome));
    return side;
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
    side.keys = run.variant;
    side.facts = {{"outcome", stateName(run.state)}, {"config", run.config}, {"runner", run.runner}};
    if (!run.gitCommit.isEmpty())
        side.facts.insert("commit", run.gitCommit.left(12) + (run.gitModified ? " with changes" : ""));
    return side;
}

bool showsBuild(const Side& side)
{
    return !side.environments.isEmpty() || !side.facts.isEmpty() || (side.issues && !side.issues->isEmpty());
}

} // namespace feedbench
