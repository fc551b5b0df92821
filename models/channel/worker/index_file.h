#pragma once

#include "models/channel/repodata_scanner.h"
#include "models/channel/solving.h"
#include "models/channel/worker/conda_settings.h"

#include <QFile>

namespace feedbench {

/// What the worker's parts need to reach a channel.
struct Access {
    HttpClient& http;
    Reach reach;
    std::function<void(const ChannelProgress&)> onProgress;

    bool isOnline() const { return reach >= Reach::Network; }
    /// To a temporary file or the like. The reply's failure also tells of a full disk.
    HttpReply download(HttpRequest request, QFileDevice& target, const QString& subject) const;
};

/// One subdir's repodata, shard index or run exports, kept in the cache with an index by package name.
class IndexFile {
public:
    /// Takes the first of `fileNames` that the channel has. Asks the channel only where the cache is out of date.
    IndexFile(const Access& access, const ChannelAddress& channel, const QString& subdir, const QStringList& fileNames);

    /// Whether it is known what the channel has, which may be nothing.
    bool isKnown() const { return m_file.isOpen(); }
    bool exists() const { return !m_header.fileName.isEmpty(); }
    bool isSharded() const { return m_header.fileName.contains(u"shards"); }
    /// Why the channel could not be asked.
    const QString& problem() const { return m_problem; }
    QDateTime checked() const { return m_file.fileTime(QFile::FileModificationTime); }
    /// Changes with the content.
    const QByteArray& identity() const { return m_header.identity; }

    /// By package name: a packed NameEntry, or the checksum of a shard. Throws InputError.
    const QHash<QString, QByteArray>& entries();
    QByteArray read(const NameEntry::Span& span);

    HttpRequest requestForPackage(const QString& fileName) const { return requestFor(m_header.baseUrl, fileName); }
    HttpRequest requestForShard(const QByteArray& checksum) const;

private:
    struct Header {
        QString fileName; ///< Empty where the channel has none of them.
        qint32 mirror = 0;
        QByteArray etag;
        QByteArray modified;
        qint64 lifetime = 0; ///< In seconds.
        QByteArray identity;
        QString baseUrl;
        QString shardsUrl;

        FEEDBENCH_FIELDS(fileName, mirror, etag, modified, lifetime, identity, baseUrl, shardsUrl)
    };

    HttpRequest requestFor(const QString& base, const QString& fileName, qint32 mirror = -1) const;
    void load();
    void followLocalFile();
    void refresh(qint32 mirror);
    void store(Header header, const QString& source);

    const Access& m_access;
    ChannelAddress m_channel;
    QString m_subdir;
    QStringList m_fileNames;
    QFile m_file; ///< The data, the header, the entries, and where the header starts. Held open against replacement.
    Header m_header;
    qint64 m_entriesStart = 0;
    std::optional<QHash<QString, QByteArray>> m_entries;
    QString m_problem;
};

} // namespace feedbench
