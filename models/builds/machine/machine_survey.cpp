#include "models/builds/machine/machine_survey.h"

#include "models/builds/machine/far_shell.h"
#include "models/process/tools.h"

#include <QRegularExpression>

namespace feedbench {

MachineSurvey MachineSurvey::of(const BuildMachine& machine)
{
    static const QRegularExpression plain(R"(\A/[A-Za-z0-9_./-]{1,110}\z)");
    QStringList call{"far_probe", machine.folder};
    // A cluster often shares the home folder, so the paths of this machine are worth a try.
    for (const char* name : {"conda-build", "rattler-build", "micromamba", "ccache", "flock", "rsync", "sbatch"})
        call.append(findTool(name).isEmpty() ? name : findTool(name));
    QMap<QString, QString> values = valuesIn(FarShell(machine).ask(call));
    MachineSurvey survey{machine, values.take("root"), values.take("home"), values.take("platform")};
    survey.tools = values;
    if (!survey.root.contains(plain))
        throw InputError({},
                         tr("%1 cannot hold builds, whose scripts need a short path of letters, digits and _./- only. "
                            "Name another folder.")
                             .arg(survey.root));
    return survey;
}

QStringList MachineSurvey::obstacles(const QStringList& builders) const
{
    const auto lacks = [this](const QString& name) { return tools.value(name).isEmpty(); };
    QStringList lines;
    if (lacks("rsync"))
        lines.append(tr("%1 has no %2.").arg(machine.title(), "rsync"));
    if (machine.usesSlurm && lacks("sbatch"))
        lines.append(tr("%1 has no %2.").arg(machine.title(), "sbatch"));
    if (lacks("micromamba") && !builders.isEmpty() && std::ranges::all_of(builders, lacks))
        lines.append(tr("%1 has no %2, and no micromamba to install it.").arg(machine.title(), builders.first()));
    return lines;
}

QStringList MachineSurvey::remarks() const
{
    QStringList lines;
    for (const char* tool : {"conda-build", "rattler-build"}) {
        if (tools.value(tool).isEmpty())
            lines.append(tools.value("micromamba").isEmpty()
                             ? tr("%1 has no %2.").arg(machine.title(), tool)
                             : tr("micromamba will install %1 for the first build.").arg(tool));
    }
    const bool getsCcache = !lines.isEmpty() && !tools.value("micromamba").isEmpty(); // Along with the tool.
    if (tools.value("flock").isEmpty() || (tools.value("ccache").isEmpty() && !getsCcache))
        lines.append(
            tr("Without %1, compilations are not cached.").arg(tools.value("flock").isEmpty() ? "flock" : "ccache"));
    return lines;
}

} // namespace feedbench
