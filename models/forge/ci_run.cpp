#include "models/forge/ci_run.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace feedbench {

QString outcomeName(CiJob::Outcome outcome)
{
    static const QStringList names{"unknown", "succeeded", "failed", "running", "cancelled"};
    return names[static_cast<int>(outcome)];
}

QString configOfJob(const QString& name, const QStringList& configs)
{
    static const QRegularExpression word(
        R"((?<![a-z])(linux|osx|win)_(64|32|aarch64|arm64|ppc64le|s390x|riscv64)[\w.+-]*)");
    static const QRegularExpression hash("_h[0-9a-f]{8}$");
    QString config = word.match(name).captured();
    if (configs.isEmpty() || configs.contains(config))
        return config;
    const QString start = QString(config).remove(hash);
    QStringList fitting = config.isEmpty() ? QStringList() : configs;
    fitting.removeIf([&](const QString& each) { return !each.startsWith(start); });
    return fitting.size() == 1 ? fitting.first() : QString();
}

QString logFileName(qsizetype number, const QString& job)
{
    static const QRegularExpression unfit(R"([^\w.+-]+)");
    return QString::number(number) + '-' + QString(job).replace(unfit, "-").right(150);
}

QString newForgeFolder()
{
    constexpr int keptDays = 7;
    const QDir parent = QFileInfo(cacheEntryPath("ci", {})).dir();
    for (const QFileInfo& old : parent.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > keptDays)
            QDir(old.filePath()).removeRecursively();
    }
    parent.mkpath(".");
    QTemporaryDir folder(parent.filePath("XXXXXX"));
    if (!folder.isValid())
        throw InputError(parent.path(), "cannot be written: " + folder.errorString());
    folder.setAutoRemove(false);
    return folder.path();
}

} // namespace feedbench
