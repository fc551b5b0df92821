#include "models/packages/package_archive_stream.h"

#include "models/core/input_error.h"
#include "models/packages/package_archive.h"

#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace feedbench {
namespace {

constexpr qsizetype blockSize = 1 << 18;
constexpr qint64 maxUnpackedBytes = 50'000'000'000;

QString memberPath(const char* name)
{
    const QString path = QString::fromUtf8(name);
    return path.startsWith(u"./") ? path.mid(2) : path;
}

/// Whether a zstd frame makes its reader keep more than 32 MB of what it has unpacked.
bool needsLargeWindow(QByteArrayView frame)
{
    if (frame.size() < 6 || !frame.startsWith("\x28\xB5\x2F\xFD"))
        return false;
    const auto flags = static_cast<quint8>(frame[4]);
    const bool windowIsWholeContent = (flags & 0x20) != 0;
    return windowIsWholeContent ? flags >> 6 >= 2 : 10 + (static_cast<quint8>(frame[5]) >> 3) > 25;
}

QByteArray startOf(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        throw InputError(path, info.exists() ? "is not a file" : "does not exist");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, "cannot be read: " + file.errorString());
    return file.read(4);
}

} // namespace

PackageArchiveStream::PackageArchiveStream(QString path, Cancellation cancellation)
    : m_path(std::move(path)), m_cancellation(std::move(cancellation)), m_container(newReader()),
      m_tar(nullptr, archive_read_free), m_block(blockSize, Qt::Uninitialized)
{
    const QByteArray start = startOf(m_path);
    m_isZip = start.startsWith("PK");
    if (m_isZip) {
        archive_read_support_format_zip_seekable(m_container.get());
    } else if (start.startsWith("BZh")) {
        archive_read_support_filter_bzip2(m_container.get());
        archive_read_support_format_raw(m_container.get());
    } else {
        throw InputError(m_path, start.isEmpty() ? "is empty" : "is damaged, or is not a .conda or .tar.bz2 archive");
    }
    if (archive_read_open_filename(m_container.get(), QFile::encodeName(m_path).constData(), blockSize) == ARCHIVE_OK)
        return;
    if (m_isZip)
        throw InputError(m_path, "is cut short or damaged (the list of members at its end is missing)");
    fail();
}

bool PackageArchiveStream::next()
{
    while (m_tar || openNextTar()) {
        m_cancellation.throwIfCancelled();
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_tar.get(), &entry);
        if (status == ARCHIVE_EOF) {
            closeTar();
            continue;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail();
        if (++m_entries > maxArchiveEntries)
            throw InputError(m_path, "has more than the limit of 1 million entries");
        if (archive_entry_size(entry) > maxUnpackedBytes - m_bytes)
            throw InputError(m_path, "unpacks to more than the limit of 50 GB");
        m_bytes += archive_entry_size(entry);
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        m_member = {memberPath(archive_entry_pathname(entry)), archive_entry_size(entry),
                    (archive_entry_perm(entry) & 0100) != 0, QString::fromUtf8(archive_entry_symlink(entry)),
                    memberPath(archive_entry_hardlink(entry))};
        return true;
    }
    if (m_isZip && m_tarCount < 2)
        throw InputError(m_path, "is not a whole conda package: it lacks its info or pkg archive");
    return false;
}

QByteArrayView PackageArchiveStream::read()
{
    m_cancellation.throwIfCancelled();
    const la_ssize_t count = archive_read_data(m_tar.get(), m_block.data(), blockSize);
    if (count < 0)
        fail();
    return {m_block.constData(), count};
}

PackageArchiveStream::Reader PackageArchiveStream::newReader()
{
    return {archive_read_new(), archive_read_free};
}

bool PackageArchiveStream::openNextTar()
{
    for (;;) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_container.get(), &entry);
        if (status == ARCHIVE_EOF)
            return false;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail();
        const QString name = memberPath(archive_entry_pathname(entry));
        if (!m_isZip || ((name.startsWith(u"info-") || name.startsWith(u"pkg-")) && name.contains(u".tar")))
            break;
    }
    ++m_tarCount;
    waitForRoom();
    m_tar = newReader();
    archive_read_support_filter_zstd(m_tar.get());
    archive_read_support_format_tar(m_tar.get());
    archive_read_support_format_empty(m_tar.get());
    const auto supply = [](archive*, void* self, const void** bytes) -> la_ssize_t {
        return static_cast<PackageArchiveStream*>(self)->readContainer(bytes);
    };
    if (archive_read_open(m_tar.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK)
        fail();
    return true;
}

/// Two of zstd's largest windows, 128 MB each, would double the memory of a comparison, so such archives take turns.
void PackageArchiveStream::waitForRoom()
{
    static std::timed_mutex room;
    const void* bytes = nullptr;
    const qint64 count = readContainer(&bytes);
    if (count < 0)
        fail();
    m_peeked = QByteArrayView(static_cast<const char*>(bytes), count);
    if (!needsLargeWindow(m_peeked))
        return;
    m_largeWindow = std::unique_lock(room, std::defer_lock);
    while (!m_largeWindow.try_lock_for(std::chrono::milliseconds(50)))
        m_cancellation.throwIfCancelled();
}

/// Reads on past the tar's end, since the container's checksum is tested only after its last byte.
void PackageArchiveStream::closeTar()
{
    m_tar.reset();
    m_largeWindow = {};
    const void* bytes = nullptr;
    while (const qint64 count = readContainer(&bytes)) {
        if (count < 0)
            fail();
        m_cancellation.throwIfCancelled();
    }
}

/// 0 at the end and negative on damage. It must not throw, since libarchive calls it.
qint64 PackageArchiveStream::readContainer(const void** bytes)
{
    if (!m_peeked.isEmpty()) {
        *bytes = m_peeked.data();
        return std::exchange(m_peeked, {}).size();
    }
    size_t size = 0;
    la_int64_t offset = 0;
    int status = ARCHIVE_OK;
    while (status == ARCHIVE_OK && size == 0)
        status = archive_read_data_block(m_container.get(), bytes, &size, &offset);
    if (status == ARCHIVE_EOF)
        return 0;
    return status == ARCHIVE_OK ? static_cast<qint64>(size) : ARCHIVE_FATAL;
}

void PackageArchiveStream::fail() const
{
    const char* cause = archive_error_string(m_container.get());
    if (!cause && m_tar)
        cause = archive_error_string(m_tar.get());
    throw InputError(m_path, "is cut short or damaged (" + QString(cause ? cause : "unexpected end").trimmed() + ')');
}

} // namespace feedbench
