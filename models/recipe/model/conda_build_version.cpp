#include "models/recipe/model/conda_build_version.h"

#include "models/core/memo.h"
#include "models/packages/version.h"
#include "models/process/tools.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// The environment that conda-build is installed in; empty where there is none.
QString installedPrefix()
{
    const QString program = QFileInfo(findTool("conda-build")).canonicalFilePath();
    return program.isEmpty() ? QString() : QFileInfo(program).path() + "/..";
}

/// From the name of conda's or pip's record of the package.
QString recordedVersion(const QString& folder)
{
    static const QRegularExpression record(R"(^conda[-_]build-(\d[^-]*?)(?:-[^-]+\.json|\.dist-info)$)");
    for (const QString& name : QDir(folder).entryList({"conda?build-*"}, QDir::Files | QDir::Dirs)) {
        if (const QRegularExpressionMatch match = record.match(name); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

/// Such as "python3.12"; empty where none has conda-build.
QString pythonFolder(const QString& prefix)
{
    const QDir libraries(prefix + "/lib");
    for (const QString& name : libraries.entryList({"python3.*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (libraries.exists(name + "/site-packages/conda_build") ||
            !recordedVersion(libraries.filePath(name + "/site-packages")).isEmpty())
            return name;
    }
    return {};
}

} // namespace

QString condaBuildVersion()
{
    QString version;
    if (const QString prefix = installedPrefix(); !prefix.isEmpty()) {
        // Every render may ask, and the folder is long. It changes whenever conda installs something.
        static Memo<QString> known;
        const QString records = prefix + "/conda-meta";
        const qint64 changed = QFileInfo(records).fileTime(QFile::FileModificationTime).toMSecsSinceEpoch();
        version = *known.get(records + QString::number(changed), [&] { return recordedVersion(records); });
        if (version.isEmpty())
            version = recordedVersion(prefix + "/lib/" + pythonFolder(prefix) + "/site-packages");
    }
    return version.isEmpty() ? "26.7" : version;
}

bool condaBuildIsAtLeast(const QString& version)
{
    return compareVersions(condaBuildVersion(), version) >= 0;
}

QString pythonOfCondaBuild()
{
    const QString prefix = installedPrefix();
    const QString folder = prefix.isEmpty() ? QString() : pythonFolder(prefix);
    return folder.isEmpty() ? "3.11" : folder.sliced(6);
}

} // namespace feedbench
