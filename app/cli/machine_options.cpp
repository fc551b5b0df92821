#include "app/cli/machine_options.h"

#include "app/cli/output.h"
#include "models/builds/machine/machine_survey.h"
#include "models/builds/runners/runner.h"
#include "models/core/input_error.h"

#include <QRegularExpression>

namespace feedbench::cli {

QList<QCommandLineOption> machineOptions()
{
    return {{"on", "Build on this host, through your own ssh, or on the saved machine of this name.", "SSH_HOST"},
            {"slurm", "Submit each config as a job with sbatch, here or on that host."},
            {"sbatch", "With --slurm: give sbatch this option, as in --sbatch=--mem=8G. May be repeated.", "OPTION"},
            {"far-folder", "With --on or --slurm: work below this folder there.", "FOLDER"},
            {"no-cache", "Reuse nothing of earlier builds, and keep nothing for later ones."}};
}

void takeMachineOptions(const Arguments& given, BuildRequest& request)
{
    static const QRegularExpression withValue(R"(^(?:(-\w)|(--[\w-]+)) +)");
    BuildMachine& machine = request.machine;
    if (given.isSet("on") && given.value("on").isEmpty())
        throw InputError({}, "--on needs the name of a host");
    machine.host = given.value("on");
    for (const BuildMachine& saved : given.isSet("on") ? BuildMachine::saved() : QList<BuildMachine>()) {
        if (saved.name == given.value("on"))
            machine = saved;
    }
    machine.usesSlurm = machine.usesSlurm || given.isSet("slurm");
    if (given.isSet("sbatch") && !machine.usesSlurm)
        throw InputError({}, "--sbatch needs --slurm");
    if (given.isSet("far-folder") && !machine.isFar())
        throw InputError({}, "--far-folder needs --on or --slurm");
    for (QString option : given.values("sbatch")) // "-p gpu" and "--mem 8G" become one word each.
        machine.sbatchOptions.append(option.replace(withValue, option.startsWith(u"--") ? "\\2=" : "\\1"));
    if (given.isSet("far-folder"))
        machine.folder = given.value("far-folder");
    machine.check();
    request.usesCache = !given.isSet("no-cache");
}

ExitStatus checkMachine(const Arguments& given, const BuildRequest& request)
{
    if (!request.machine.isFar())
        throw InputError({}, "--check needs --on or --slurm");
    const MachineSurvey survey = MachineSurvey::of(request.machine);
    const QStringList obstacles = survey.obstacles({runnerFor(request).name()});
    if (given.wantsJson())
        printJson({{"platform", survey.platform},
                   {"folder", survey.root},
                   {"missing", QJsonArray::fromStringList(obstacles)},
                   {"notes", QJsonArray::fromStringList(survey.remarks())}});
    else if (obstacles.isEmpty())
        print(QString("%1 can build for %2, in %3.\n%4")
                  .arg(request.machine.title(), survey.platform, survey.root, survey.remarks().join(u'\n'))
                  .trimmed() +
              '\n');
    else
        print(obstacles.join(u'\n') + '\n');
    return obstacles.isEmpty() ? NothingWrong : ProblemFound;
}

} // namespace feedbench::cli
