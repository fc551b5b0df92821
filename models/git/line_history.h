#pragma once

#include "models/git/line_diff.h"

#include <QDateTime>

#include <optional>

/// What git knows of one line of a file's `text`, saved or not. Any thread may call. Each function throws an
/// InputError where the file is in no repository or in no commit.
namespace feedbench::git {

/// Lines that differ from the last commit, without context.
struct LocalChange {
    LineChange lines;
    QString oldText;
    QString diff;    ///< The lines as a unified diff shows them.
    TextEdit revert; ///< Puts the old text back.
};

/// The change that the gutter marks on a line; nothing where there is none.
std::optional<LocalChange> changeAt(const QString& path, const QString& text, int line);

struct Blame {
    QString commit; ///< The full id.
    QString author;
    QString email;
    QDateTime date;
    QString subject;
    QString name;          ///< The file's, in that commit.
    bool isCutOff = false; ///< A shallow clone's history ends here, so the line may be older.
};

/// The commit that last changed a line; nothing where the line is not committed yet.
std::optional<Blame> blame(const QString& path, const QString& text, int line);

/// A commit's author, message and diff against its first parent, laid out as `git show` does.
QString showCommit(const QString& folder, const QString& commit);

} // namespace feedbench::git
