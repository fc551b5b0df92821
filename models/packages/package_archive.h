#pragma once

#include "models/core/cancellation.h"
#include "models/packages/elf.h"
#include "models/packages/package.h"

#include <QJsonObject>

namespace feedbench {

inline constexpr qsizetype maxArchiveEntries = 1'000'000;

/// A file or link in a built package.
struct ArchiveFile {
    QString path;
    qint64 size = 0;
    bool isExecutable = false;
    QString linkTarget;          ///< Of a symbolic link.
    size_t fingerprint = 0;      ///< A quick hash of the content, valid within one process.
    QByteArray sha256;           ///< As info/paths.json records it, if it does.
    std::optional<ElfFacts> elf; ///< Without its symbols, which are packed to keep large packages small.
    QByteArray packedSymbols;
    /// How info/paths.json has it installed: `prefix_placeholder`, `file_mode`, `no_link` and whatever else it says.
    QMap<QString, QString> installation;
    /// Of a file that holds the time or the folders of its build: the fingerprint without them.
    std::optional<size_t> timelessFingerprint;

    bool isInfo() const { return path.startsWith(u"info/"); }
    QByteArrayList exportedSymbols() const;
};

/// What a .conda or .tar.bz2 file holds.
struct PackageArchive {
    QString path;
    QJsonObject index;
    QJsonObject about;
    QJsonObject runExports; ///< Lists of specs by strength, such as "weak".
    QJsonObject hashInput;
    QStringList emptyFolders;
    QList<ArchiveFile> files; ///< By path, info/ included.

    Package package() const;
};

/// By the file's first bytes and members. A damaged file counts where its name says so, so that reading it can name
/// the damage. Never throws.
bool isPackageArchive(const QString& path);

/// Streams through the whole package and writes nothing. Throws InputError and Cancelled.
PackageArchive readPackageArchive(const QString& path, const Cancellation& cancellation = {});

/// Up to `maxBytes` of one file. Throws InputError and Cancelled.
QByteArray readArchiveFile(const QString& path, const QString& member, qint64 maxBytes,
                           const Cancellation& cancellation = {});

} // namespace feedbench
