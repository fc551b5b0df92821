#include "models/session/file_search.h"

#include "models/core/input_error.h"

#include <QDir>

namespace feedbench {

QStringList filesBelow(const QString& root, const Cancellation& cancellation)
{
    constexpr qsizetype mostFiles = 20'000;
    QStringList files;
    QStringList folders{QString()};
    while (!folders.isEmpty() && files.size() < mostFiles && !cancellation.isCancelled()) {
        const QString folder = folders.takeFirst();
        for (const QFileInfo& entry :
             QDir(root + '/' + folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            if (entry.isFile())
                files.append(folder + entry.fileName());
            else if (!entry.isSymLink() && entry.fileName() != ".git")
                folders.append(folder + entry.fileName() + '/');
        }
    }
    std::ranges::stable_partition(files, [](const QString& file) { return file.startsWith("recipe/"); });
    return files;
}

QList<SearchHit> searchFiles(const QString& root, const FileSet& files, const QRegularExpression& pattern,
                             const Cancellation& cancellation)
{
    constexpr qsizetype lead = 60;
    constexpr qsizetype longestShown = 240;
    QList<SearchHit> hits;
    for (const QString& name : filesBelow(root, cancellation)) {
        if (cancellation.isCancelled())
            break;
        const QString path = root + '/' + name;
        QStringList lines;
        try {
            lines = files.read(path).split(u'\n');
        } catch (const InputError&) {
            continue; // The editor could not open it either.
        }
        for (int index = 0; index < lines.size(); ++index) {
            const qsizetype at = lines[index].indexOf(pattern);
            if (at < 0)
                continue;
            hits.append(
                {{path, index + 1, static_cast<int>(at + 1)},
                 lines[index]
                     .mid(lines[index].size() > longestShown ? std::max<qsizetype>(0, at - lead) : 0, longestShown)
                     .trimmed()});
            if (hits.size() == mostSearchHits)
                return hits;
        }
    }
    return hits;
}

} // namespace feedbench
