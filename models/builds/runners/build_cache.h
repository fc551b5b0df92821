#pragma once

#include "models/builds/record/build_request.h"
#include "models/builds/record/build_run.h"

namespace feedbench {

inline constexpr auto cacheSizeSettingKey = "builds/cacheGigabytes";
inline constexpr auto remoteCacheSettingKey = "builds/remoteCache";
inline constexpr int usualCacheGigabytes = 30;

/// Gives a new run its cache, or a note of why it has none. Throws InputError for an unusable remote cache.
void planCache(const BuildRequest& request, BuildRun& run);

/// The folder at which a run's work folder lies while it builds, below `workRoot`. Empty for a run without a cache.
QString stableFolder(const BuildRun& run, const QString& workRoot);

/// Writes the scripts of resources/runner to `folder`, for a run that works below `workRoot`. `more` are further lines
/// of their settings. Throws InputError.
void writeJob(const BuildRun& run, const QString& folder, const QString& workRoot, const QStringList& more = {});

/// The command, run by enter.sh with these options. Writes the run's job. Throws InputError.
BuildCommand inStableFolder(const BuildRun& run, BuildCommand command, const QStringList& options = {});
/// The login in the setting of the remote cache, as a line of a netrc file. It is never stored with a run.
QString remoteCacheLogin(const BuildRun& run);

/// Takes the hits, the notes and any error from what the scripts have reported, and from Bazel's summaries in the log.
void recordCacheUse(BuildRun& run, const QString& report);

} // namespace feedbench
