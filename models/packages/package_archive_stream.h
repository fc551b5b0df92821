#pragma once

#include "models/core/cancellation.h"

#include <QString>

#include <memory>
#include <mutex>

struct archive;

namespace feedbench {

/// Walks the files and links of a .conda or .tar.bz2 file, checking every checksum on the way.
/// Everything throws InputError and Cancelled. Streams may wait for each other, so a thread reads one at a time.
class PackageArchiveStream {
public:
    struct Member {
        QString path;
        qint64 size = 0;
        bool isExecutable = false;
        QString symbolicLink;
        QString hardLink;
    };

    PackageArchiveStream(QString path, Cancellation cancellation);
    Q_DISABLE_COPY_MOVE(PackageArchiveStream)

    /// Moves to the next member; false after the last.
    bool next();
    const Member& member() const { return m_member; }
    /// The next block of the member, valid until the next call; empty at its end. Equal content gives equal blocks.
    QByteArrayView read();

private:
    using Reader = std::unique_ptr<archive, int (*)(archive*)>;

    static Reader newReader();
    bool openNextTar();
    void waitForRoom();
    void closeTar();
    qint64 readContainer(const void** bytes);
    [[noreturn]] void fail() const;

    QString m_path;
    Cancellation m_cancellation;
    std::unique_lock<std::timed_mutex> m_largeWindow; ///< Outlives the reader that holds the window.
    QByteArrayView m_peeked;
    Reader m_container; ///< The zip file, or the bzip2 stream.
    Reader m_tar;
    bool m_isZip = false;
    int m_tarCount = 0;
    qint64 m_entries = 0;
    qint64 m_bytes = 0;
    Member m_member;
    QByteArray m_block;
};

} // namespace feedbench
