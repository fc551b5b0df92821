#pragma once

#include "models/core/cancellation.h"
#include "models/forge/pull_request.h"

namespace feedbench {

/// Whether a folder is a clone of a repository of this name or of a fork, by its own name or by its remotes.
bool isCloneOf(const QString& folder, const QString& project);

/// Fetches the pull request with the user's `git`, switches to a branch of it, and returns that branch's name. A
/// folder that is missing or empty becomes a clone. Loses no commit and no edit of the user's, and runs no hook.
/// Throws InputError and Cancelled.
QString checkOut(const PullRequest& request, const QString& folder, const Cancellation& cancellation = {});

/// The revision to review a pull request against, once it has been checked out.
QString baseOf(const PullRequest& request);

/// A clone in the cache, to read the pull request without touching the user's own. Throws as checkOut() does.
QString temporaryCheckout(const PullRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench
