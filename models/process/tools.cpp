#include "models/process/tools.h"

#include "models/core/input_error.h"

#include <QSettings>
#include <QStandardPaths>

namespace feedbench {
namespace {

QString configuredPath(const QString& name)
{
    return QSettings().value(toolSettingKey(name)).toString();
}

} // namespace

QString toolSettingKey(const QString& name)
{
    return "tools/" + name;
}

QString findTool(const QString& name)
{
    const QString configured = configuredPath(name);
    return QStandardPaths::findExecutable(configured.isEmpty() ? name : configured);
}

QString requireTool(const QString& name)
{
    QString path = findTool(name);
    if (!path.isEmpty())
        return path;
    if (const QString configured = configuredPath(name); !configured.isEmpty())
        throw InputError(configured, QString("is set as %1 in Settings, but is not an executable file").arg(name));
    throw InputError({}, QString("%1 was not found on PATH. Install it with `conda install -c conda-forge %1`, "
                                 "or give its path in Settings.")
                             .arg(name));
}

QString toolMissingIn(const QString& message)
{
    const qsizetype end = message.indexOf(" was not found on PATH");
    return end < 0 ? QString() : message.first(end).section(u' ', -1);
}

} // namespace feedbench
