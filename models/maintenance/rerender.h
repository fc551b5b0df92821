#pragma once

#include "models/maintenance/config_changes.h"
#include "models/process/cancellation.h"
#include "models/recipe/feedstock.h"

#include <functional>

namespace feedbench {

struct RerenderRequest {
    Feedstock feedstock;
    /// An installed conda-forge-pinning, to work offline. Without one, conda-smithy downloads the latest.
    QString pinningFile;
    std::function<void(const QByteArray&)> onOutput;
};

struct RerenderResult {
    ConfigChanges configs;
    QStringList files; ///< Written or deleted, from the feedstock's root.
};

/// Runs conda-smithy on a copy of the saved feedstock, and takes over what it changed only if it succeeds. So a
/// failure or a stop leaves no half-rendered feedstock, and git's index is never touched. Blocks.
/// Throws InputError and Cancelled.
RerenderResult rerender(const RerenderRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench
