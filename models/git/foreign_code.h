#pragma once

#include <QString>

#include <optional>

namespace feedbench::git {

/// With a pull request's number appended: its head and its base as they were fetched.
inline constexpr QLatin1StringView fetchedHeads("refs/feedbench/pull/");
inline constexpr QLatin1StringView fetchedBases("refs/feedbench/base/");

/// The commits of a pull request that Feedbench fetched, that HEAD holds, and that are not merged.
struct ForeignCode {
    QString number;
    QString head;           ///< HEAD, which is what would run.
    bool isAllowed = false; ///< The user has agreed to run this very commit.
};

/// Nothing outside a repository, or where it cannot be read.
std::optional<ForeignCode> foreignCodeIn(const QString& folder);

/// As foreignCodeIn(), for what is about to run the code. Throws InputError unless the user has agreed.
std::optional<ForeignCode> allowedCodeIn(const QString& folder);

/// Records the user's agreement. Throws InputError unless `commit` is the start of HEAD's id.
void allowCommit(const QString& folder, const QString& commit);

} // namespace feedbench::git
