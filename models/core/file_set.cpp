#include "models/core/file_set.h"

#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {
namespace {

class Disk : public FileSource {
public:
    bool isFile(const QString& path) const override { return QFileInfo(path).isFile(); }
    QString read(const QString& path) const override { return TextFile::read(path).text(); }
    QByteArray bytes(const QString& path) const override { return readBytes(path, maxRecipeBytes); }

    QStringList fileNames(const QString& folder) const override
    {
        QStringList names = QDir(folder).entryList(QDir::Files | QDir::Hidden, QDir::NoSort);
        names.sort();
        return names;
    }

    QStringList folderNames(const QString& folder) const override
    {
        return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    }
};

} // namespace

FileSet::FileSet() : m_source(std::make_shared<Disk>()) {}

FileSet::FileSet(std::shared_ptr<const FileSource> source) : m_source(std::move(source)) {}

FileSet FileSet::withText(const QString& path, const QString& text) const
{
    FileSet files = *this;
    files.m_overlay.insert(normalPath(path), text);
    return files;
}

bool FileSet::isFile(const QString& path) const
{
    const QString normal = normalPath(path);
    return m_overlay.contains(normal) || m_source->isFile(normal);
}

QString FileSet::read(const QString& path) const
{
    const QString normal = normalPath(path);
    const auto unsaved = m_overlay.constFind(normal);
    return unsaved != m_overlay.cend() ? *unsaved : m_source->read(normal);
}

QByteArray FileSet::bytes(const QString& path) const
{
    const QString normal = normalPath(path);
    return m_overlay.contains(normal) ? m_overlay.value(normal).toUtf8() : m_source->bytes(normal);
}

QStringList FileSet::fileNames(const QString& folder) const
{
    const QString normal = normalPath(folder);
    QStringList names = m_source->fileNames(normal);
    for (auto entry = m_overlay.cbegin(); entry != m_overlay.cend(); ++entry) {
        const QFileInfo file(entry.key());
        if (file.path() == normal && !names.contains(file.fileName())) {
            names.append(file.fileName());
            names.sort();
        }
    }
    return names;
}

QStringList FileSet::folderNames(const QString& folder) const
{
    return m_source->folderNames(normalPath(folder));
}

QString normalPath(const QString& path)
{
    return QDir::cleanPath(QDir::isAbsolutePath(path) ? path : QDir::current().filePath(path));
}

} // namespace feedbench
