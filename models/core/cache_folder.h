#pragma once

#include <QString>

namespace feedbench {

/// The file that stands for `key` in the user's cache folder. Neither it nor its folder need exist.
QString cacheEntryPath(const QString& kind, const QString& key);

/// Removes the entries of a kind that are older than 30 days.
void pruneCache(const QString& kind);

} // namespace feedbench
