#pragma once

#include <QStringList>

/// Making commits, branches and repositories. As in changes.h, any thread may call, and git's refusals are InputErrors.
namespace feedbench::git {

struct Person {
    QString name;
    QString email;

    bool isComplete() const { return !name.isEmpty() && !email.isEmpty(); }
    bool operator==(const Person&) const = default;
};

/// What bears on the next commit.
struct CommitState {
    QString branch; ///< Empty where HEAD is detached.
    QString head;   ///< The full id; empty before the first commit.
    Person author;
    bool isMerging = false;
    QString mergeMessage;
    QString unfinished; ///< A git command that only git can finish, such as "rebase".
    QStringList hooks;  ///< Those that `git commit` would run for this commit.
    bool wantsSignature = false;

    /// libgit2 runs no hooks and cannot sign.
    bool needsGitProgram() const { return wantsSignature || !hooks.isEmpty(); }

    bool operator==(const CommitState&) const = default;
};

CommitState commitState(const QString& folder);

/// Commits the index, which concludes a merge, and returns the full id. Refuses an empty message, an index with
/// conflicts or without changes, a missing author, and a rebase or the like in progress. Where hooks or a signature
/// are set up, the `git` program commits, which may take long.
QString commit(const QString& folder, const QString& message);

/// Writes user.name and user.email to the repository's own configuration.
void setAuthor(const QString& folder, const Person& author);
/// As `git switch --create`: files and index stay as they are.
void createBranch(const QString& folder, const QString& name);
void createRepository(const QString& folder);

} // namespace feedbench::git
