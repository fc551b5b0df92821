#include "models/source/patches/source_edits.h"

#include "models/core/text_file.h"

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

QString SourceEdits::pathFor(const QString& path) const
{
    return m_folder + '/' + shortDigest(m_tree.bytes(path)) + '/' + path;
}

QString SourceEdits::copyOf(const QString& path) const
{
    const QString copy = pathFor(path);
    if (!QFileInfo::exists(copy)) {
        QDir().mkpath(QFileInfo(copy).path());
        writeAtomically(copy, m_tree.bytes(path));
    }
    return copy;
}

QMap<QString, QString> SourceEdits::copies() const
{
    QMap<QString, QString> found;
    for (const QString& name : QFileInfo(m_folder).isDir() ? SourceTree::ofFolder(m_folder).paths() : QStringList()) {
        if (const QString path = name.section(u'/', 1); pathFor(path) == m_folder + '/' + name)
            found.insert(path, m_folder + '/' + name);
    }
    return found;
}

SourceFiles SourceEdits::edited() const
{
    SourceFiles files;
    const QMap<QString, QString> all = copies();
    for (const auto& [path, copy] : all.asKeyValueRange()) {
        if (const QByteArray bytes = readBytes(copy, maxRecipeBytes); bytes != m_tree.bytes(path))
            files.insert(path, bytes);
    }
    return files;
}

} // namespace feedbench
