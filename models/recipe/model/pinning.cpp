#include "models/recipe/model/pinning.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/process/tools.h"

#include <QDir>
#include <QSettings>

namespace feedbench {
namespace {

/// The package puts its file at the root of the environment.
QString fileIn(const QString& prefix)
{
    const QFileInfo file(QDir(prefix).filePath("conda_build_config.yaml"));
    return !prefix.isEmpty() && file.isFile() ? QDir::cleanPath(file.absoluteFilePath()) : QString();
}

QString chosenPath()
{
    return QSettings().value(pinningSettingKey()).toString();
}

} // namespace

QString downloadedPinningEntry()
{
    return cacheEntryPath("pinning", "latest");
}

QString downloadedPinningFile()
{
    QFile entry(downloadedPinningEntry());
    return entry.open(QIODevice::ReadOnly) ? fileIn(QString::fromUtf8(entry.readAll())) : QString();
}

QString newestPinningFile()
{
    const QString downloaded = chosenPath().isEmpty() ? downloadedPinningFile() : QString();
    return downloaded.isEmpty() ? findPinningFile() : downloaded;
}

QString pinningSettingKey()
{
    return QStringLiteral("tools/conda-forge-pinning");
}

QString findPinningFile()
{
    // A wrong setting must not quietly give other pins than those asked for.
    if (const QString chosen = chosenPath(); !chosen.isEmpty())
        return QFileInfo(chosen).isFile() ? QFileInfo(chosen).absoluteFilePath() : fileIn(chosen);
    if (const QString active = fileIn(qEnvironmentVariable("CONDA_PREFIX")); !active.isEmpty())
        return active;
    const QString program = QFileInfo(findTool("conda-build")).canonicalFilePath();
    const QString besideBuilder = program.isEmpty() ? QString() : fileIn(QFileInfo(program).path() + "/..");
    return besideBuilder.isEmpty() ? downloadedPinningFile() : besideBuilder;
}

QString requirePinningFile()
{
    if (const QString file = findPinningFile(); !file.isEmpty())
        return file;
    if (const QString chosen = chosenPath(); !chosen.isEmpty())
        throw InputError(chosen, "the settings name this as conda-forge-pinning, but no variant file is there");
    throw InputError({},
                     "conda-forge-pinning is not installed; run `conda install -c conda-forge conda-forge-pinning`");
}

} // namespace feedbench
