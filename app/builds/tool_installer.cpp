#include "app/builds/tool_installer.h"

#include "app/window/notices.h"
#include "models/builds/queue/build_manager.h"
#include "models/builds/runners/tool_install.h"
#include "models/process/tools.h"

namespace feedbench {

ToolInstaller::ToolInstaller(Notices* notices, const BuildManager* builds, QObject* parent)
    : QObject(parent), m_notices(notices)
{
    connect(builds, &BuildManager::failed, this, &ToolInstaller::offer);
    connect(&m_job, &LatestJob::failed, notices, &Notices::showError);
}

void ToolInstaller::offer(const QString& failure)
{
    const QString tool = toolMissingIn(failure);
    if (!installableTools().contains(tool) || m_job.isRunning())
        return;
    m_notices->showMessage(
        Severity::Warning,
        tr("This recipe needs %1. Feedbench can install it from conda-forge, apart from your own environments.")
            .arg(tool),
        {{tr("Install %1").arg(tool), [this, tool] { install(tool); }}});
}

void ToolInstaller::install(const QString& tool)
{
    m_notices->showMessage(Severity::Hint, tr("Installing %1…").arg(tool));
    m_job.start([tool](const Cancellation& cancellation) { return installTool(tool, cancellation); },
                [this, tool](const QString& /*program*/) {
                    m_notices->showSuccess(tr("%1 is installed. You can build now.").arg(tool));
                });
}

} // namespace feedbench
