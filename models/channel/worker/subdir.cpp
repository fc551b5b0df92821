#include "models/channel/worker/subdir.h"

#include "models/channel/protocol.h"
#include "models/channel/worker/shards.h"
#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/package_index.h"
#include "models/packages/zstd_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>

namespace feedbench {
namespace {

NameRecords recordsAt(const QByteArray& packedEntry, const std::function<QByteArray(const NameEntry::Span&)>& read)
{
    const auto entry = unpacked<NameEntry>(packedEntry);
    NameRecords records{.needs = entry.needs, .versions = entry.versions};
    for (const NameEntry::Span& span : entry.spans)
        (span.isConda ? records.conda : records.tarBz2).append(read(span));
    return records;
}

} // namespace

QJsonObject NameRecords::byFileName() const
{
    return QJsonDocument::fromJson('{' + (tarBz2 + conda).join(',') + '}').object();
}

Subdir::Subdir(const Access& access, const ChannelAddress& channel, const QString& name)
    : m_access(access), m_channel(channel), m_name(name),
      m_index(access, channel, name, {"repodata_shards.msgpack.zst", "repodata.json.zst", "repodata.json"})
{
}

ChannelState Subdir::state() const
{
    return {m_channel.name, m_name, m_index.isKnown() ? m_index.checked() : QDateTime(), m_index.problem()};
}

QString Subdir::shardPath(const QString& name)
{
    return cacheEntryPath(channelCache, m_index.entries().value(name).toHex());
}

bool Subdir::holds(const QString& name)
{
    return !m_index.isSharded() || !has(name) || QFileInfo::exists(shardPath(name));
}

void Subdir::prefetch(const QStringList& names)
{
    QStringList wanted = names;
    wanted.removeIf([&](const QString& name) { return holds(name); });
    if (wanted.isEmpty())
        return;
    const QString subject = m_channel.name + '/' + m_name;
    if (!m_access.isOnline() || !m_index.problem().isEmpty())
        throw InputError(subject, QString("the cache lacks the records of `%1`").arg(wanted.first()));
    QList<HttpRequest> requests;
    for (const QString& name : std::as_const(wanted))
        requests.append(m_index.requestForShard(m_index.entries().value(name)));
    m_access.onProgress({subject});
    const QList<HttpReply> replies = m_access.http.fetch(requests);
    QString failure;
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const QString& name = wanted[index];
        const HttpReply& reply = replies[index];
        QTemporaryFile fetched;
        if (QCryptographicHash::hash(reply.body, QCryptographicHash::Sha256) != m_index.entries().value(name)) {
            failure = QString("the records of `%1` did not come: %2")
                          .arg(name, reply.failure.isEmpty() ? "their checksum is wrong" : reply.failure);
        } else if (!fetched.open() || fetched.write(reply.body) < 0 || !fetched.flush()) {
            failure = "a download cannot be stored: " + fetched.errorString();
        } else {
            writeCacheEntry(shardPath(name), shardAsJson(fetched.fileName(), subject + '/' + name));
        }
    }
    if (!failure.isEmpty())
        throw InputError(subject, failure);
}

NameRecords Subdir::recordsOf(const QString& name)
{
    if (!has(name))
        return {};
    if (!m_index.isSharded())
        return recordsAt(m_index.entries().value(name),
                         [&](const NameEntry::Span& span) { return m_index.read(span); });
    prefetch({name});
    const QByteArray json = readBytes(shardPath(name), 1'000'000'000);
    RepodataScanner scanner;
    scanner.feed(json);
    if (!scanner.isWhole()) {
        QFile::remove(shardPath(name));
        throw InputError(shardPath(name), "was damaged, and will be fetched anew");
    }
    return recordsAt(scanner.entries().value(name),
                     [&](const NameEntry::Span& span) { return json.sliced(span.start, span.end - span.start); });
}

RunExports Subdir::runExportsOf(const ChannelPackage& package)
{
    const auto listed = [&](const NameRecords& records) {
        return records.byFileName().value(package.fileName).toObject().value("run_exports");
    };
    if (m_knownExports.contains(package.fileName))
        return m_knownExports.value(package.fileName);
    QJsonValue exports = m_index.isSharded() ? listed(recordsOf(package.name)) : QJsonValue();
    if (!exports.isObject()) {
        IndexFile& file = m_runExports ? *m_runExports
                                       : m_runExports.emplace(m_access, m_channel, m_name,
                                                              QStringList{"run_exports.json.zst", "run_exports.json"});
        exports = listed(recordsAt(file.entries().value(package.name),
                                   [&](const NameEntry::Span& span) { return file.read(span); }));
    }
    return *m_knownExports.insert(package.fileName,
                                  exports.isObject() ? feedbench::runExportsOf(exports) : infoOf(package).runExports);
}

PackageInfo Subdir::infoOf(const ChannelPackage& package)
{
    static const QStringList packageCaches = packageCacheFolders();
    const HttpRequest request = m_index.requestForPackage(package.fileName);
    // Without a checksum, the file may have been replaced since.
    const QString path =
        cacheEntryPath(channelCache, package.sha256.isEmpty() ? request.url.toString() + m_index.identity().toHex()
                                                              : package.fileName + package.sha256);
    if (const auto kept = unpacked<QList<PackageInfo>>(unpackedFile(path)); !kept.isEmpty())
        return kept.first();
    std::optional<PackageInfo> info = unpackedPackageInfo(package, packageCaches);
    if (!info && !request.url.isLocalFile() && (!m_access.isOnline() || !m_index.problem().isEmpty()))
        throw InputError(package.fileName, "is not in the cache");
    if (!info) {
        m_access.onProgress({package.fileName});
        info = fetchPackageInfo(m_access.http, request, package.fileName);
    }
    writeCacheEntry(path, packed(QList{*info}));
    return *info;
}

void Subdir::download(const ChannelPackage& package, const QString& target)
{
    const HttpRequest request = m_index.requestForPackage(package.fileName);
    if (request.url.isLocalFile()) {
        writeAtomically(target, readBytes(request.url.toLocalFile(), 1'000'000'000));
    } else if (!m_access.isOnline()) {
        throw InputError(package.fileName, "cannot be fetched offline");
    } else {
        QFile file(target);
        if (const HttpReply reply = m_access.download(request, file, package.fileName); !reply.failure.isEmpty())
            throw InputError(package.fileName, reply.failure);
    }
    const QByteArray digest = QCryptographicHash::hash(readBytes(target, 1'000'000'000), QCryptographicHash::Sha256);
    if (!package.sha256.isEmpty() && digest.toHex() != package.sha256)
        throw InputError(package.fileName, "does not have the checksum that the channel lists");
}

} // namespace feedbench
