#pragma once

#include "models/channel/solving.h"
#include "models/network/http.h"

#include <optional>

namespace feedbench {

/// What Feedbench wants of a package's `info/`.
struct PackageInfo {
    RunExports runExports;
    QStringList paths;

    FEEDBENCH_FIELDS(runExports, paths)
};

RunExports runExportsOf(const QJsonValue& json);

/// From the copy that conda, mamba or rattler has unpacked in one of `cacheFolders`, if there is one.
std::optional<PackageInfo> unpackedPackageInfo(const ChannelPackage& package, const QStringList& cacheFolders);
/// Of an unpacked package.
PackageInfo packageInfoIn(const QString& folder);

/// Reads as little as it can: ranges of a .conda file, and a .tar.bz2 file up to the end of its `info/`. The URL may
/// be a local file. Throws an InputError that names `fileName`.
PackageInfo fetchPackageInfo(HttpClient& http, const HttpRequest& request, const QString& fileName);

} // namespace feedbench
