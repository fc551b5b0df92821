#pragma once

#include <QHash>
#include <QStringList>

#include <memory>

namespace feedbench {

/// Where files come from: the disk, or a git revision. Paths are absolute. Safe to call from any thread.
class FileSource {
public:
    virtual ~FileSource() = default;
    virtual bool isFile(const QString& path) const = 0;
    /// Text with "\n" line ends. Throws InputError.
    virtual QString read(const QString& path) const = 0;
    /// For a file that is no text. Throws InputError.
    virtual QByteArray bytes(const QString& path) const { return read(path).toUtf8(); }
    /// The names of the files directly in `folder`, sorted.
    virtual QStringList fileNames(const QString& folder) const = 0;
    /// Likewise of its folders, but for hidden ones and links.
    virtual QStringList folderNames(const QString& folder) const = 0;
};

/// An immutable view of files, with unsaved text laid over them. Cheap to copy into a background job.
class FileSet {
public:
    /// The files on disk.
    FileSet();
    explicit FileSet(std::shared_ptr<const FileSource> source);

    [[nodiscard]] FileSet withText(const QString& path, const QString& text) const;
    /// What withText() laid over the source, by path.
    const QHash<QString, QString>& overlay() const { return m_overlay; }

    bool isFile(const QString& path) const;
    /// Throws InputError.
    QString read(const QString& path) const;
    QByteArray bytes(const QString& path) const;
    QStringList fileNames(const QString& folder) const;
    QStringList folderNames(const QString& folder) const;

private:
    std::shared_ptr<const FileSource> m_source;
    QHash<QString, QString> m_overlay;
};

/// The absolute, clean spelling under which a path is compared. Symbolic links are not followed.
QString normalPath(const QString& path);

} // namespace feedbench
