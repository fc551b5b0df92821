#pragma once

#include "models/core/cancellation.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace feedbench {

class SourceSpool;

/// Some files of a source, by their path below it.
using SourceFiles = QHash<QString, QByteArray>;

/// Whether the build tools unpack a file of this name.
bool isArchiveName(const QString& name);

/// The files of a source, which nothing runs. An archive's are kept in one nameless file, so that none of its paths or
/// links can lead anywhere. A value, for any thread. Its functions throw InputError and Cancelled.
class SourceTree {
public:
    struct Reading {
        bool hoists = true; ///< Paths start below a lone top folder.
        /// Is given the path in the archive. The other files are listed, but read as empty.
        std::function<bool(const QString&)> keeps;
        std::function<void(qint64 read, qint64 total)> onProgress;
    };

    SourceTree() = default;
    explicit SourceTree(const SourceFiles& files);
    /// Its InputError names no file.
    static SourceTree ofArchive(const QString& path, const Reading& reading, const Cancellation& cancellation = {});
    /// Without `.git`, and without links that lead out of the folder.
    static SourceTree ofFolder(const QString& path, const Cancellation& cancellation = {});

    /// Sorted.
    QStringList paths() const { return m_entries.keys(); }
    bool contains(const QString& path) const { return m_entries.contains(path); }
    bool isExecutable(const QString& path) const { return m_entries.value(path).isExecutable; }
    bool hasFolder(const QString& path) const;
    qint64 sizeOf(const QString& path) const;
    /// Empty for a file that is not there.
    QByteArray bytes(const QString& path) const;
    /// Those of `paths` that are there, but for symbolic links, which no build tool patches.
    SourceFiles pick(const QStringList& paths) const;

    /// Makes each of `paths` as `files` has it, or removes it.
    void take(const QStringList& paths, const SourceFiles& files);
    void lay(const SourceTree& other, const QString& folder);
    /// Links become copies.
    void writeTo(const QString& folder, const Cancellation& cancellation = {}) const;

private:
    /// In a spool, on disk or in memory.
    struct Entry {
        std::shared_ptr<const SourceSpool> spool;
        qint64 offset = 0;
        qint64 size = 0;
        QString file;
        QByteArray content;
        bool isExecutable = false;
        bool isLink = false;
    };

    void hoist();

    QMap<QString, Entry> m_entries;
};

} // namespace feedbench
