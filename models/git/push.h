#pragma once

#include <QString>

namespace feedbench::git {

/// Where the checked-out branch goes.
struct PushTarget {
    QString remote;  ///< A remote's name, or an address.
    QString address; ///< Without a user or a password.
    QString branch;  ///< There.
};

/// The branch of the same name on the remote that git would choose, or the pull request's that it was checked out
/// from. Throws InputError.
PushTarget pushTarget(const QString& folder);

/// Through the user's `git`, and never by force. Throws InputError.
void push(const QString& folder, const PushTarget& target);

} // namespace feedbench::git
