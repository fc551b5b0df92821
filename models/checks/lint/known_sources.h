#pragma once

#include <QStringList>

#include <functional>

namespace feedbench {

/// Where copies of a recipe's source may be, besides its `path:`. Asked only when a check needs one, on one of the
/// checks' threads; either may be empty.
struct KnownSources {
    std::function<QStringList()> folders; ///< Best first.
    /// The `.bazelversion` of a source that was fetched, by its checksum; else empty.
    std::function<QString(const QString& checksum)> bazelVersion;
};

} // namespace feedbench
