#pragma once

#include "models/git/line_diff.h"
#include "models/git/repository.h"

/// What is not committed yet, and moving it in and out of the index. Each function opens the repository around
/// `folder` anew, so any thread may call it, and throws InputError where git refuses.
namespace feedbench::git {

enum class Area { Conflicted, Staged, Unstaged, Untracked };

/// A file with both staged and unstaged changes is two of these.
struct ChangedFile {
    Area area = Area::Unstaged;
    FileChange change = FileChange::Modified;
    QString name;    ///< From the work tree's root.
    QString oldName; ///< Empty unless it was renamed.
    QString path;    ///< Absolute, and spelled through the folder if it lies below.

    bool operator==(const ChangedFile&) const = default;
};

/// Changed lines with their context. The bytes are as git would store them, after its conversion of line ends.
struct Hunk {
    LineChange lines;
    QByteArray before;
    QByteArray after;
    QByteArray signs; ///< For each line: a space, `-` or `+`.
    QString body;     ///< The lines as a unified diff shows them.

    bool operator==(const Hunk&) const = default;
};

struct FileDiff {
    ChangedFile file;
    QList<Hunk> hunks;
    bool isBinary = false;    ///< Or too large to compare.
    bool isDivisible = false; ///< Whether its hunks can be staged and reverted one by one.
    int oldMode = 0;          ///< 0 where there is no file.
    int newMode = 0;

    bool operator==(const FileDiff&) const = default;
};

/// By area, then by name. Staged and conflicted files come from the whole repository, since a commit takes in all
/// of them; the others from below the folder.
QList<ChangedFile> changedFiles(const QString& folder);
FileDiff diffOf(const QString& folder, const ChangedFile& file);

/// All or none. Staging a conflicted file marks it as resolved, and is refused while it holds conflict markers.
void stage(const QString& folder, const QList<ChangedFile>& files);
/// A new file that git ignores stays listed, as not staged.
void unstage(const QString& folder, const QList<ChangedFile>& files);
/// Stages a hunk of an unstaged file, or unstages one of a staged file.
void moveHunk(const QString& folder, const ChangedFile& file, const Hunk& hunk);
/// Brings back a deleted file from the index. Overwrites nothing.
void restore(const QString& folder, const ChangedFile& file);

/// As `git add --force --intent-to-add`, for those of `paths` that are ignored and untracked: they count as changes
/// from then on, and are not staged. A path that no longer exists loses that mark.
void trackIgnoredFiles(const QString& folder, const QStringList& paths);

/// The file's `bytes` without an unstaged hunk. All other bytes stay, whatever their encoding and line ends.
QByteArray withoutHunk(const QByteArray& bytes, const ChangedFile& file, const Hunk& hunk);
/// The edit that takes an unstaged hunk out of the file's `text`, which may have unsaved changes elsewhere.
TextEdit revertingEdit(const QString& text, const ChangedFile& file, const Hunk& hunk);

} // namespace feedbench::git
