#include "models/source/source_cache.h"

#include "models/core/cache_folder.h"
#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {

QString cachedSourcePath(const QString& url, bool isDecoded)
{
    return cacheEntryPath("sources", isDecoded ? "decoded " + url : url);
}

void pruneSourceCache()
{
    pruneCache("sources");
}

QString fetchedBazelVersion(const QString& urlOrChecksum)
{
    QFile file(cacheEntryPath("bazel-versions", urlOrChecksum));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(200)) : QString();
}

void keepBazelVersion(const QString& urlOrChecksum, const QString& fileText)
{
    const QString path = cacheEntryPath("bazel-versions", urlOrChecksum);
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
