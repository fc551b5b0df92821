#include "models/recipe/rerender/rerender_files.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace feedbench {
namespace {

constexpr qint64 maxFileBytes = 200'000'000;

/// A link to nothing counts too, since a write would create its target. So does one into git's own folder.
bool isOutwardLink(const QFileInfo& entry, const QString& root)
{
    if (!entry.isSymLink())
        return false;
    const QString inside = QFileInfo(root).canonicalFilePath() + '/';
    const QString target = entry.canonicalFilePath() + '/';
    return !target.startsWith(inside) || target.startsWith(inside + ".git/");
}

void collect(FeedstockFiles& files, const QString& root, const QString& folder, bool isInLink)
{
    static const QStringList leftOut{".git", ".pixi", "build_artifacts", "miniforge3", "output"};
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(root + '/' + folder).entryInfoList(everything)) {
        const QString name = folder + entry.fileName();
        if (leftOut.contains(name) || entry.fileName() == u".git")
            continue;
        if (isOutwardLink(entry, root))
            files.outwardLinks.append(name);
        else if (entry.isFile())
            files.names.append(name);
        else if (entry.isDir() && !(isInLink && entry.isSymLink())) // Links may form a loop.
            collect(files, root, name + '/', isInLink || entry.isSymLink());
    }
}

void refuseOutwardLinks(const QString& root, const QString& name)
{
    QString path = root;
    for (const QString& part : name.split(u'/')) {
        path += '/' + part;
        if (isOutwardLink(QFileInfo(path), root))
            throw InputError(path, "is a link that leads out of the feedstock, so no file was changed");
    }
}

void apply(const QString& root, const FileUpdate& update)
{
    QFile file(root + '/' + update.name);
    const QString folder = QFileInfo(update.name).path();
    if (update.bytes) {
        QDir(root).mkpath(folder);
        writeAtomically(file.fileName(), *update.bytes);
        file.setPermissions(update.permissions);
        return;
    }
    if (file.exists() && !file.remove())
        throw InputError(file.fileName(), "cannot be deleted: " + file.errorString());
    for (QString empty = folder; empty != u"." && QDir(root).rmdir(empty);)
        empty = QFileInfo(empty).path();
}

} // namespace

FeedstockFiles feedstockFiles(const QString& root)
{
    FeedstockFiles files;
    collect(files, root, {}, false);
    return files;
}

QByteArray fingerprintOf(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        throw InputError(path, "cannot be read: " + file.errorString());
    return hash.result() + (file.permissions().testFlag(QFile::ExeOwner) ? "x" : "");
}

FileUpdate FileUpdate::toStateIn(const QString& root, const QString& name, const QByteArray& expected)
{
    const QFileInfo file(root + '/' + name);
    if (!file.isFile())
        return {name, expected};
    return {name, expected, readBytes(file.filePath(), maxFileBytes), file.permissions()};
}

UpdatedFiles updateFiles(const QString& root, const QList<FileUpdate>& updates, const QStringList& unsaved)
{
    UpdatedFiles result;
    QList<FileUpdate> due;
    for (const FileUpdate& update : updates) {
        refuseOutwardLinks(root, update.name);
        const QString path = root + '/' + update.name;
        if (unsaved.contains(path) || fingerprintOf(path) != update.expected) {
            result.kept.append(update.name);
        } else {
            due.append(update);
            result.undo.append(FileUpdate::toStateIn(root, update.name, {}));
        }
    }
    qsizetype done = 0;
    try {
        for (; done < due.size(); ++done)
            apply(root, due[done]);
    } catch (const InputError&) {
        while (done-- > 0)
            apply(root, result.undo[done]);
        throw;
    }
    for (FileUpdate& undo : result.undo)
        undo.expected = fingerprintOf(root + '/' + undo.name);
    return result;
}

} // namespace feedbench
