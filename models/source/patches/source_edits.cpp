#include "models/source/patches/source_edits.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/file_merge.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace feedbench {
namespace {

QString shortDigest(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
}

} // namespace

SourceEdits::SourceEdits(const QString& recipeFile, const PatchedSource& source)
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/feedbench/source-edits/" +
               shortDigest(recipeFile.toUtf8())),
      m_tree(source.tree)
{
}

QString SourceEdits::copyOf(const QString& path) const
{
    const QString copy = m_folder + "/edited/" + path;
    if (QFileInfo::exists(copy) && readBytes(copy, maxRecipeBytes) != readBytes(originalOf(path), maxRecipeBytes))
        return copy;
    for (const QString& file : {originalOf(path), copy}) {
        QDir().mkpath(QFileInfo(file).path());
        writeAtomically(file, m_tree.bytes(path));
    }
    return copy;
}

QMap<QString, QString> SourceEdits::copies() const
{
    const QString folder = m_folder + "/edited/";
    QMap<QString, QString> found;
    for (const QString& path : QFileInfo(folder).isDir() ? SourceTree::ofFolder(folder).paths() : QStringList())
        found.insert(path, folder + path);
    found.removeIf([this](const auto& each) { return !QFileInfo::exists(originalOf(each.key())); });
    return found;
}

SourceFiles SourceEdits::edited() const
{
    SourceFiles files;
    const QMap<QString, QString> all = copies();
    for (const auto& [path, copy] : all.asKeyValueRange()) {
        const QByteArray now = m_tree.bytes(path);
        const QByteArray bytes = readBytes(copy, maxRecipeBytes);
        const MergedFile merged = hasMergeMarkers(bytes) ? MergedFile{bytes, false}
                                                         : mergeFile(readBytes(originalOf(path), maxRecipeBytes), now,
                                                                     bytes, "source", "your edit");
        if (!merged.isClean) {
            writeAtomically(copy, merged.bytes);
            writeAtomically(originalOf(path), now);
            throw InputError(
                {}, QString("The source has changed where you edited %1. Settle the marked conflict in your copy.")
                        .arg(path));
        }
        if (merged.bytes != now)
            files.insert(path, merged.bytes);
    }
    return files;
}

} // namespace feedbench
