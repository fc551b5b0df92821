#pragma once

#include <QString>

namespace feedbench {

/// The file that stands for `key` in the user's cache folder. Neither it nor its folder need exist.
QString cacheEntryPath(const QString& kind, const QString& key);

/// Replaces an entry in one step, without waiting for the disk. One that cannot be written is left out.
void writeCacheEntry(const QString& path, const QByteArray& bytes);

/// Removes the entries of a kind that are older than 30 days.
void pruneCache(const QString& kind);

} // namespace feedbench
