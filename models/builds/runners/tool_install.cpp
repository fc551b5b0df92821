#include "models/builds/runners/tool_install.h"

#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"

#include <QFileInfo>
#include <QSettings>

namespace feedbench {

QStringList installableTools()
{
    return {"conda-build", "rattler-build", "conda-smithy"};
}

QString installTool(const QString& name, const Cancellation& cancellation)
{
    if (!installableTools().contains(name))
        throw InputError(name, "is none of the tools that Feedbench installs: " + installableTools().join(", "));
    QStringList installers{findTool("micromamba"), findTool("mamba"), findTool("conda"),
                           qEnvironmentVariable("MAMBA_EXE"), qEnvironmentVariable("CONDA_EXE")};
    installers.removeAll(QString());
    if (installers.isEmpty())
        throw InputError({}, QString("Installing %1 needs micromamba, mamba or conda, and none is on PATH.").arg(name));

    const QString prefix = dataFolder() + "/tools/" + name;
    const QString verb = QFileInfo::exists(prefix + "/conda-meta/history") ? "install" : "create";
    const ProcessResult result = runProcess(
        {.program = installers.first(),
         .arguments = {verb, "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", name},
         .environment = QProcessEnvironment::systemEnvironment(),
         .timeout = std::chrono::minutes(30)},
        cancellation);
    QString program = prefix + "/bin/" + name;
    if (!result.succeeded() || !QFileInfo(program).isExecutable()) {
        constexpr int lastLines = 6;
        throw InputError(
            {}, QString("%1 could not install %2:\n%3")
                    .arg(QFileInfo(installers.first()).fileName(), name,
                         QString::fromUtf8(result.output + result.errors).trimmed().section(u'\n', -lastLines)));
    }
    QSettings().setValue(toolSettingKey(name), program);
    return program;
}

} // namespace feedbench
