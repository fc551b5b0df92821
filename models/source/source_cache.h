#pragma once

#include <QString>

namespace feedbench {

/// Where the download of a URL is kept, whether or not it is there. A decoded one is kept apart.
QString cachedSourcePath(const QString& url, bool isDecoded = false);
/// Deletes the downloads that are more than 30 days old.
void pruneSourceCache();

/// The `.bazelversion` of the source with this URL or checksum; empty where it has none or was never fetched.
/// Uses no network.
QString fetchedBazelVersion(const QString& urlOrChecksum);
/// `fileText` is the whole file, comments included. An empty one forgets the version.
void keepBazelVersion(const QString& urlOrChecksum, const QString& fileText);

} // namespace feedbench
