#pragma once

#include "models/core/file_set.h"

#include <QMap>

#include <optional>

namespace feedbench {

enum class FileChange { Added, Modified, Deleted, Conflicted };

/// The git repository around a folder. A value: each call opens the repository anew, so any thread may use it.
/// Paths are absolute, and spelled through the folder as it was given, symbolic links included.
class GitRepository {
public:
    /// Nothing where the folder is in no work tree. Throws InputError, with the cause, for a repository that
    /// cannot be read, such as one with SHA-256 ids or another user's.
    static std::optional<GitRepository> containing(const QString& folder);

    /// The branch, or the short commit id where HEAD is detached.
    QString branch() const;
    /// The full id; empty before the first commit.
    QString headCommit() const;
    /// Their addresses, by name.
    QMap<QString, QString> remotes() const;
    /// Staged, unstaged and untracked changes below the folder.
    QHash<QString, FileChange> changedFiles() const;
    /// The last commit that HEAD shares with a revision. Empty where there is no such revision, or no such commit.
    QString mergeBase(const QString& revision) const;
    /// The first lines of the messages of the commits since that one, the oldest first.
    QStringList commitsSince(const QString& commit) const;
    /// The files below the folder that differ from that commit's, committed or not, named from the folder.
    QStringList filesChangedSince(const QString& commit) const;
    /// The files as they were in a revision. Throws InputError where git knows no such revision.
    FileSet filesAt(const QString& revision) const;

private:
    GitRepository(QString folder, QString prefix);

    QString m_folder;
    QString m_prefix; ///< The folder's path inside the work tree; empty at its root.
};

} // namespace feedbench
