#include "models/maintenance/source_cache.h"

#include "models/text/text_file.h"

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

QString entryPath(const QString& kind, const QString& key)
{
    return cacheFolder(kind) + '/' + QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

QString cachedSourcePath(const QString& url)
{
    return entryPath("sources", url);
}

void pruneSourceCache()
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-30);
    for (const QFileInfo& entry : QDir(cacheFolder("sources")).entryInfoList(QDir::Files)) {
        if (entry.lastModified() < oldest)
            QFile::remove(entry.filePath());
    }
}

QString fetchedBazelVersion(const QString& urlOrChecksum)
{
    QFile file(entryPath("bazel-versions", urlOrChecksum));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(200)) : QString();
}

void keepBazelVersion(const QString& urlOrChecksum, const QString& fileText)
{
    const QString path = entryPath("bazel-versions", urlOrChecksum);
    for (const QString& line : fileText.split('\n')) {
        if (const QString version = line.section('#', 0, 0).trimmed(); !version.isEmpty()) {
            QDir().mkpath(QFileInfo(path).path());
            writeAtomically(path, version.toUtf8());
            return;
        }
    }
    QFile::remove(path);
}

} // namespace feedbench
