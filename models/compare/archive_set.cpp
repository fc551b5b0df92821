#include "models/compare/archive_diff.h"
#include "models/core/input_error.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// The packages in a folder and in its subdirs, such as linux-64, but not in a builder's work or cache folders.
QStringList archivesIn(const QString& folder)
{
    static const QRegularExpression subdir("^(noarch|(linux|osx|win|freebsd|zos|emscripten|wasi)-[a-z0-9_]+)$");
    QList<QDir> folders{QDir(folder)};
    for (const QString& name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).filter(subdir))
        folders.append(QDir(QDir(folder).filePath(name)));
    QStringList paths;
    for (const QDir& each : std::as_const(folders)) {
        for (const QString& name : each.entryList({"*-*-*.conda", "*-*-*.tar.bz2"}, QDir::Files, QDir::Name))
            paths.append(each.filePath(name));
    }
    return paths;
}

} // namespace

bool looksLikeArchives(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return isPackageArchive(path);
    return !isPrefix(path) && !archivesIn(path).isEmpty();
}

ArchiveSet readArchives(const QString& path, const Cancellation& cancellation)
{
    ArchiveSet set{path, QFileInfo(path).isDir(), {}};
    for (const QString& file : set.isFolder ? archivesIn(path) : QStringList{path})
        set.packages.append(readPackageArchive(file, cancellation));
    if (set.packages.isEmpty())
        throw InputError(path, "holds no .conda or .tar.bz2 package");
    return set;
}

} // namespace feedbench
