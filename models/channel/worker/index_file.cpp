#include "models/channel/worker/index_file.h"

#include "models/channel/protocol.h"
#include "models/channel/worker/shards.h"
#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/packages/zstd_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>

namespace feedbench {
namespace {

constexpr qint64 largestIndex = 8'000'000'000;

qint64 lifetimeOf(const HttpReply& reply)
{
    static const QRegularExpression maxAge(R"(\bmax-age=(\d+)|no-cache|no-store)");
    const QRegularExpressionMatch match = maxAge.match(reply.headers.value("cache-control"));
    return match.hasMatch() ? match.captured(1).toLongLong() : 20LL * 60;
}

QByteArray checksumOf(QFile& file)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    file.seek(0);
    hash.addData(&file);
    return hash.result();
}

} // namespace

HttpReply Access::download(HttpRequest request, QFileDevice& target, const QString& subject) const
{
    if (!target.isOpen() && !target.open(QIODevice::ReadWrite))
        return {.failure = "the download cannot be stored: " + target.errorString()};
    request.onData = [&](const QByteArray& block, qint64 total) {
        onProgress({subject, target.pos() + block.size(), total});
        return target.write(block) == block.size();
    };
    HttpReply reply = http.fetch({request}).first();
    if (target.error() != QFileDevice::NoError || !target.flush())
        reply.failure = "the download cannot be stored: " + target.errorString();
    return reply;
}

IndexFile::IndexFile(const Access& access, const ChannelAddress& channel, const QString& subdir,
                     const QStringList& fileNames)
    : m_access(access), m_channel(channel), m_subdir(subdir), m_fileNames(fileNames)
{
    // Another login may see other packages.
    QString key = subdir + fileNames.last();
    for (const HttpRequest& mirror : channel.mirrors)
        key += '\n' + mirror.url.toString() + mirror.headers.value("Authorization");
    m_file.setFileName(cacheEntryPath(channelCache, key));
    const QDateTime asked = QDateTime::currentDateTime();
    // Of several workers, one fetches and the others take what it got.
    QLockFile lock(m_file.fileName() + ".lock");
    lock.setStaleLockTime(0);
    if (access.isOnline() && QDir().mkpath(QFileInfo(m_file).path())) {
        while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError)
            access.onProgress({channel.name + '/' + subdir});
    }
    load();
    const qint64 age = isKnown() ? checked().secsTo(QDateTime::currentDateTime()) : -1;
    const bool isDue = age < 0 || ((age >= m_header.lifetime || access.reach == Reach::Fresh) && checked() < asked);
    const bool isLocal = channel.mirrors.first().url.isLocalFile();
    for (qint32 mirror = 0; mirror < channel.mirrors.size() && (isLocal || (access.isOnline() && isDue)); ++mirror) {
        try {
            isLocal ? followLocalFile() : refresh(mirror);
            m_problem.clear();
            if (exists())
                return;
        } catch (const InputError& error) {
            m_problem = error.message();
        }
    }
}

HttpRequest IndexFile::requestFor(const QString& base, const QString& fileName, qint32 mirror) const
{
    HttpRequest request = m_channel.mirrors.value(mirror < 0 ? m_header.mirror : mirror);
    const QUrl home(request.url.toString(QUrl::FullyEncoded) + '/' + m_subdir + '/');
    const QUrl folder = base.isEmpty() ? home : home.resolved(base.endsWith(u'/') ? base : base + '/');
    request.url = folder.resolved(QUrl("./" + QUrl::toPercentEncoding(fileName, "+!")));
    if (!isSameServer(home, request.url))
        request.headers.clear();
    if (request.url.isLocalFile() && !home.isLocalFile())
        throw InputError({}, "the channel points at a file on this machine");
    return request;
}

HttpRequest IndexFile::requestForShard(const QByteArray& checksum) const
{
    return requestFor(m_header.shardsUrl, checksum.toHex() + ".msgpack.zst");
}

void IndexFile::load()
{
    m_file.close();
    m_header = {};
    qint64 start = -1;
    QDataStream stream(&m_file);
    if (m_file.open(QIODevice::ReadOnly) && m_file.size() > 8 && m_file.seek(m_file.size() - 8))
        stream >> start;
    if (start >= 0 && start < m_file.size() && m_file.seek(start) && (stream >> m_header).status() == QDataStream::Ok &&
        !m_header.identity.isEmpty()) {
        m_entriesStart = m_file.pos();
    } else {
        m_file.close();
        m_header = {};
    }
}

void IndexFile::followLocalFile()
{
    Header header{.identity = "none"};
    QString path;
    // Shards would save nothing here, and a stale compressed copy often lies beside the plain file.
    for (const QString& name : {m_fileNames.last() + ".zst", m_fileNames.last()}) {
        if (const QFileInfo file(requestFor({}, name, 0).url.toLocalFile()); file.isFile()) {
            header = {.fileName = name, .identity = packed(name, file.size(), file.lastModified())};
            path = file.filePath();
        }
    }
    if (header.identity != m_header.identity)
        store(header, path);
    m_file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
}

void IndexFile::refresh(qint32 mirror)
{
    HttpReply reply;
    for (const QString& name : std::as_const(m_fileNames)) {
        HttpRequest request = requestFor({}, name, mirror);
        request.decodes = name.endsWith(".json");
        const bool isHeld = name == m_header.fileName && mirror == m_header.mirror;
        if (isHeld && !m_header.etag.isEmpty())
            request.headers.insert("If-None-Match", m_header.etag);
        else if (isHeld && !m_header.modified.isEmpty())
            request.headers.insert("If-Modified-Since", m_header.modified);
        QTemporaryFile fetched;
        reply = m_access.download(request, fetched, m_channel.name + '/' + m_subdir);
        if (reply.status >= 400 && reply.status < 500)
            continue; // Some servers refuse what they do not have.
        if (!reply.failure.isEmpty() || (reply.status != 200 && !isHeld))
            throw InputError({}, reply.failure.isEmpty() ? "the server sent no file" : reply.failure);
        const Header header{name,
                            mirror,
                            reply.headers.value("etag"),
                            reply.headers.value("last-modified"),
                            lifetimeOf(reply),
                            checksumOf(fetched)};
        if (reply.status == 200 && (!isHeld || header.identity != m_header.identity || header.etag != m_header.etag))
            store(header, fetched.fileName());
        m_file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
        return;
    }
    // A server may hide a private channel from a login that has expired.
    if (reply.status != 404 || exists())
        throw InputError({}, reply.failure);
    store({.lifetime = lifetimeOf(reply), .identity = "none"}, {});
}

void IndexFile::store(Header header, const QString& source)
{
    QDir().mkpath(QFileInfo(m_file).path());
    QSaveFile file(m_file.fileName());
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(file.fileName(), "cannot be written: " + file.errorString());
    QHash<QString, QByteArray> entries;
    if (header.fileName.contains(u"shards")) {
        const ShardIndex index = readShardIndex(source, header.fileName);
        std::tie(entries, header.baseUrl, header.shardsUrl) = std::tie(index.checksums, index.baseUrl, index.shardsUrl);
    } else if (!source.isEmpty()) {
        RepodataScanner scanner;
        readBlocks(source, [&](QByteArrayView block) {
            scanner.feed(block);
            file.write(block.data(), block.size());
            return !scanner.isMalformed() && file.pos() < largestIndex;
        });
        if (!scanner.isWhole())
            throw InputError(header.fileName, file.pos() < largestIndex ? "is cut short, or is no JSON"
                                                                        : "is larger than the limit of 8 GB");
        entries = scanner.entries();
        header.baseUrl = scanner.baseUrl();
    }
    const qint64 start = file.pos();
    QDataStream stream(&file);
    stream << header << entries << start;
    if (!file.flush() || !file.commit())
        throw InputError(file.fileName(), "cannot be written: " + file.errorString());
    m_entries = entries;
    load();
}

const QHash<QString, QByteArray>& IndexFile::entries()
{
    if (!m_entries && isKnown() && m_file.seek(m_entriesStart)) {
        const QByteArray bytes = m_file.readAll();
        QHash<QString, QByteArray> all;
        QDataStream stream(bytes);
        if ((stream >> all).status() != QDataStream::Ok) {
            QFile::remove(m_file.fileName());
            throw InputError(m_file.fileName(), "was damaged, and will be fetched anew");
        }
        m_entries = all;
    }
    return m_entries ? *m_entries : m_entries.emplace();
}

QByteArray IndexFile::read(const NameEntry::Span& span)
{
    return m_file.seek(span.start) ? m_file.read(span.end - span.start) : QByteArray();
}

} // namespace feedbench
