#pragma once

#include "models/source/sources.h"
#include "models/source/upstream/upstream.h"

namespace feedbench {

/// What a lint run needs of sources that are on this machine.
struct DeclaredSource {
    SourceTree tree; ///< Patched. It lists every file, but may hold only those that declare something.
    Upstream upstream;
    bool isWhole = true; ///< Every source is at hand.

    /// Uses no network. Nothing where the main source is not on disk with the recipe's checksum. An archive is read
    /// only once; what it declares is cached. Throws InputError and Cancelled.
    static std::optional<DeclaredSource> onDisk(const QList<Source>& sources, const RenderRequest& recipe,
                                                const Cancellation& cancellation = {});
};

/// What upstream declares differently since `earlier`, in sentences. Fetches what is not on disk. Throws Cancelled.
QStringList upstreamChanges(const RenderRequest& recipe, const RecipeSources& earlier,
                            const Cancellation& cancellation = {});

} // namespace feedbench
