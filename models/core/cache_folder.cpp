#include "models/core/cache_folder.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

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

void writeCacheEntry(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QTemporaryFile file(path);
    if (file.open() && file.write(bytes) == bytes.size() && file.flush())
        std::rename(QFile::encodeName(file.fileName()).constData(), QFile::encodeName(path).constData());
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
