#pragma once

#include "models/compare/package_diff.h"
#include "models/packages/package_archive.h"

class QJsonObject;

namespace feedbench {

/// A built package, or the built packages of an output folder.
struct ArchiveSet {
    QString path;
    bool isFolder = false;
    QList<PackageArchive> packages;
};

/// Whether a path is a built package, or a folder with some in it or in its subdirs. Quick, and never throws.
bool looksLikeArchives(const QString& path);
/// Throws InputError and Cancelled.
ArchiveSet readArchives(const QString& path, const Cancellation& cancellation = {});

/// Starts the name of a variable among a package's metadata.
inline constexpr QLatin1StringView buildVariablePrefix("env_vars: ");

/// A named value that differs. It is empty on a side that lacks it.
struct FactChange {
    QString name;
    QString before;
    QString after;

    /// "added", "removed" or "changed".
    QString changeName() const;
    bool operator==(const FactChange&) const = default;
};

/// The exported symbols that only one side has.
struct SymbolList {
    qsizetype count = 0;
    QStringList names; ///< The first thousand.
};

struct ArchiveFileChange {
    std::optional<ArchiveFile> before;
    std::optional<ArchiveFile> after;
    QList<FactChange> facts; ///< Link target, mode, prefix placeholder and ELF facts.
    SymbolList addedSymbols;
    SymbolList removedSymbols;

    const QString& path() const { return after ? after->path : before->path; }
    bool isRenamed() const { return before && after && before->path != after->path; }
    qint64 growth() const { return (after ? after->size : 0) - (before ? before->size : 0); }
    /// "added", "removed" or "changed".
    QString changeName() const;
};

/// What differs between two packages. For one without a partner, only `package` and the paths and sizes are filled.
struct ArchivePairDiff {
    PackageChange package;
    QString beforePath;
    QString afterPath;
    qint64 beforeSize = 0; ///< Unpacked, without info/.
    qint64 afterSize = 0;
    QList<FactChange> metadata;
    QList<FactChange> dependencies; ///< Named by package; the values are the rest of the spec, or "*".
    QList<FactChange> constraints;
    QList<FactChange> runExports;
    QList<FactChange> hashInputs;
    QList<ArchiveFileChange> files;
    /// Those under info/ that the fields above do not cover, such as the recipe, its tests and the licences.
    QList<ArchiveFileChange> infoFiles;
    QStringList otherBuildTimes; ///< The files under info/ that differ in when and where they were built.
    qsizetype unchangedFiles = 0;

    bool differs() const;
};

struct ArchiveDiff {
    bool ofFolders = false;
    QList<ArchivePairDiff> pairs; ///< Unchanged ones included.

    bool differs() const;
};

/// Two single packages are compared whatever their names; otherwise packages are paired by name and variant.
ArchiveDiff diffArchives(const ArchiveSet& before, const ArchiveSet& after);

/// A unified diff of one file, read anew from both packages; nothing for a binary or very large file.
/// Throws InputError and Cancelled.
std::optional<QString> archiveFileDiff(const QString& beforeArchive, const QString& afterArchive,
                                       const ArchiveFileChange& file, const Cancellation& cancellation = {});

/// "3 files added, 12 changed, 1 dependency changed, +1.2 MB". Like the exports, it is always in English.
QString archiveDiffSummary(const ArchiveDiff& diff, const QString& noDifferences);
/// {"packages", "files", "archives"}. `packages` holds the packages that differ and their changed dependencies.
QJsonObject archiveDiffJson(const ArchiveDiff& diff);
/// For a terminal: rows of {what, change, before, after}, in which a row of one cell is a heading.
QList<QStringList> archiveDiffRows(const ArchiveDiff& diff);
/// Headings and tables, without a title or the summary.
QString archiveDiffMarkdown(const ArchiveDiff& diff);

/// "1.2 MB", and "+1.2 MB" or "-300 B".
QString byteCountText(qint64 bytes);
QString growthText(qint64 bytes);

} // namespace feedbench
