#pragma once

#include <QFile>
#include <QStringList>

#include <optional>

/// The files that a rerender copies and writes back. Names are from the feedstock's root. All throw InputError.
namespace feedbench {

struct FeedstockFiles {
    QStringList names;
    QStringList outwardLinks; ///< Left out of `names`, with all below them.
};

/// Leaves out git's own folder and what local builds leave behind.
FeedstockFiles feedstockFiles(const QString& root);

/// The content's digest, and whether the file is executable. Empty where there is no file.
QByteArray fingerprintOf(const QString& path);

/// What to make of one file, provided that it is still as it was.
struct FileUpdate {
    QString name;
    QByteArray expected;             ///< Its fingerprint before.
    std::optional<QByteArray> bytes; ///< Nothing deletes it.
    QFile::Permissions permissions;

    /// The update that makes the file as it is now below `root`.
    static FileUpdate toStateIn(const QString& root, const QString& name, const QByteArray& expected);
};

struct UpdatedFiles {
    QList<FileUpdate> undo; ///< One for each file that was written or deleted.
    QStringList kept;       ///< Left alone, since they had changed.
};

/// Keeps the files that are not as expected, and those whose paths are `unsaved` in an editor. Where a write fails,
/// or would go through a link that leaves the feedstock, all files stay as they were.
UpdatedFiles updateFiles(const QString& root, const QList<FileUpdate>& updates, const QStringList& unsaved);

} // namespace feedbench
