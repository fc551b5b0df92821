#include "models/core/cache_folder.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace feedbench {
namespace {

QString cacheFolder(const QString& kind)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/feedbench/" + kind;
}

} // namespace

QString cacheEntryPath(const QString& kind, const QString& key)
{
    return cacheFolder(kind) + '/' + QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex();
}

void pruneCache(const QString& kind)
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-30);
    for (const QFileInfo& entry : QDir(cacheFolder(kind)).entryInfoList(QDir::Files)) {
        if (entry.lastModified() < oldest)
            QFile::remove(entry.filePath());
    }
}

} // namespace feedbench
