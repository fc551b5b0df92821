#include "models/core/last_change.h"

#include <QDir>

namespace feedbench {

QDateTime lastChange(const QStringList& paths)
{
    constexpr qsizetype mostEntries = 5000;
    QFileInfoList entries;
    for (const QString& path : paths)
        entries.append(QFileInfo(path));
    QDateTime last = QDateTime::fromSecsSinceEpoch(0);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (entries.size() > mostEntries)
            return QDateTime::currentDateTimeUtc();
        const QFileInfo entry = entries[index];
        if (!entry.exists() || entry.fileName() == u".git")
            continue;
        // Unlike the time of writing, this one cannot be set back by a copy or an archive.
        last = std::max(last, entry.metadataChangeTime());
        if (entry.isDir())
            entries += QDir(entry.filePath())
                           .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted);
    }
    return last;
}

} // namespace feedbench
