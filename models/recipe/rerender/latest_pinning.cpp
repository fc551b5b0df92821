#include "models/recipe/rerender/latest_pinning.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/package_archive_stream.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/model/pinning.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace feedbench {
namespace {

constexpr auto packageName = "conda-forge-pinning";

void unpack(const QString& archive, const QString& folder, const Cancellation& cancellation)
{
    static const QRegularExpression wanted(R"(\A(conda_build_config|share/conda-forge/migrations/\w[\w.+-]*)\.yaml\z)");
    QDir().mkpath(folder + "/share/conda-forge/migrations");
    for (PackageArchiveStream stream(archive, cancellation); stream.next();) {
        if (!stream.member().path.contains(wanted) || stream.member().size > maxRecipeBytes)
            continue;
        QByteArray bytes;
        for (QByteArrayView block = stream.read(); !block.isEmpty(); block = stream.read())
            bytes.append(block);
        writeAtomically(folder + '/' + stream.member().path, bytes);
    }
}

} // namespace

QString fetchLatestPinning(ChannelClient& client)
{
    const ChannelSet from{{"conda-forge"}, "noarch"};
    const ChannelListing listing = client.versions(from, {packageName});
    // An old list would pass an old pinning for the latest.
    if (!listing.gap.isEmpty() || listing.versions.isEmpty())
        throw InputError({}, "the latest conda-forge-pinning cannot be fetched: " +
                                 (listing.gap.isEmpty() ? "the channel has none" : listing.gap));
    const QString folder = cacheEntryPath("pinning", listing.versions.first().last());
    const QString file = folder + '/' + condaBuildConfig.toString();
    if (!QFileInfo::exists(file)) {
        QDir().mkpath(QFileInfo(folder).path());
        const QTemporaryDir scratch(folder);
        const QString archive = scratch.filePath("package");
        client.download(from, packageName, archive);
        unpack(archive, scratch.filePath("files"), client.cancellation());
        QDir().rename(scratch.filePath("files"), folder);
        if (!QFileInfo::exists(file))
            throw InputError(packageName, "holds no variant file, or cannot be stored in the cache");
    }
    writeCacheEntry(downloadedPinningEntry(), folder.toUtf8());
    return file;
}

} // namespace feedbench
