#pragma once

#include <QString>

namespace feedbench {

/// The setting that names the folder in which builds work.
inline constexpr auto workRootSettingKey = "builds/workFolder";

/// Feedbench's part of the user's data folder.
QString dataFolder();

/// The folder below which builds work, created if need be. Build scripts break on paths with spaces, and a long path
/// leaves no room in the 255 characters of the host prefix, so an unfit data folder gives way to one in /var/tmp.
/// Throws InputError.
QString workRoot();

/// Deletes a tree, the read-only folders that Bazel and Go leave included. Follows no link. Throws InputError.
void removeFolder(const QString& folder);

} // namespace feedbench
