#include "app/window/example.h"

#include "models/builds/record/work_folder.h"
#include "models/core/text_file.h"

#include <QDirIterator>

namespace feedbench {
namespace {

QMap<QString, QByteArray> bundledFiles(const QString& name)
{
    const QDir bundle(":/examples/" + name);
    QMap<QString, QByteArray> files;
    for (QDirIterator file(bundle.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files.insert(bundle.relativeFilePath(path), readBytes(path, maxRecipeBytes));
    }
    return files;
}

} // namespace

QString unpackExample(const QString& name)
{
    const QMap<QString, QByteArray> files = bundledFiles(name);
    const QStringList paths = files.keys();
    for (int copy = 1;; ++copy) {
        const QDir folder(dataFolder() + "/examples/" + name + (copy > 1 ? QString("-%1").arg(copy) : ""));
        const auto isChanged = [&](const QString& path) {
            return folder.exists(path) && readBytes(folder.filePath(path), maxRecipeBytes) != files[path];
        };
        if (std::ranges::any_of(paths, isChanged))
            continue;
        for (const QString& path : paths) {
            QDir().mkpath(QFileInfo(folder.filePath(path)).path());
            if (!folder.exists(path))
                writeAtomically(folder.filePath(path), files[path]);
        }
        return folder.path();
    }
}

} // namespace feedbench
