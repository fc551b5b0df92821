#include "models/logs/text_stream.h"

#include "models/core/chosen_encoding.h"
#include "models/core/input_error.h"
#include "models/logs/bundle_jobs.h"
#include "models/logs/gzip_salvage.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <optional>

namespace feedbench {
namespace {

using Stream = std::unique_ptr<ByteStream>;

constexpr qint64 headBytes = 4096;
constexpr qint64 streamChunkBytes = 1 << 16;
constexpr qint64 maxEntries = 1'000'000;
/// A zip of tar.gz files of gz files. Deeper than that, an archive may well contain itself.
constexpr int maxNesting = 3;

enum class Content { Utf8, MarkedAsOther, ReturnEnded, Archive, Binary };

/// Progress is also written with bare carriage returns, but it counts in percent, and a line feed soon follows.
bool endsLinesWithReturns(const QByteArray& head)
{
    const QByteArray text = head.trimmed();
    return !text.contains('\n') && text.count('\r') > 2 * text.count('%');
}

Content contentOf(const QByteArray& head)
{
    const bool bzip2 = head.startsWith("BZh") && head.mid(4, 6) == "1AY&SY";
    const bool tar = head.mid(257, 5) == "ustar" && head.contains('\0');
    if (bzip2 || tar || head.startsWith("\x1F\x8B") || head.startsWith("\xFD\x37zXZ") ||
        head.startsWith("\x28\xB5\x2F\xFD") || head.startsWith("PK\x03\x04"))
        return Content::Archive;
    if (QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
        return Content::MarkedAsOther;

    // Real logs hold the odd zero byte, so it takes a share of them. Random bytes have 8%.
    const auto odd = std::ranges::count_if(head, [](uchar byte) { return byte < '\a' || (byte > 15 && byte < 27); });
    if (odd > 2 && odd * 25 > head.size())
        return Content::Binary;
    return endsLinesWithReturns(head) ? Content::ReturnEnded : Content::Utf8;
}

/// Damage after the first byte is left for the next read to meet.
QByteArray readUpTo(ByteStream& stream, qint64 size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    qint64 filled = 0;
    try {
        while (filled < size) {
            const qint64 count = stream.read(bytes.data() + filled, size - filled);
            if (count == 0)
                break;
            filled += count;
        }
    } catch (const InputError&) {
        if (filled == 0)
            throw;
    }
    bytes.truncate(filled);
    return bytes;
}

/// Moves the start of `bytes` out.
qint64 take(QByteArray& bytes, char* into, qint64 size)
{
    const qint64 count = std::min<qint64>(size, bytes.size());
    std::copy_n(bytes.constData(), count, into);
    bytes.remove(0, count);
    return count;
}

class FileStream : public ByteStream {
public:
    FileStream(const QString& path, qint64 offset) : m_path(path), m_file(openLogFile(path))
    {
        if (offset > 0 && !m_file->seek(offset))
            throw InputError(path, "cannot be read by range");
    }

    qint64 read(char* into, qint64 size) override
    {
        const qint64 count = m_file->read(into, size);
        if (count < 0)
            throw InputError(m_path, "cannot be read: " + m_file->errorString());
        return count;
    }

private:
    QString m_path;
    std::unique_ptr<QFile> m_file;
};

/// Puts back what was read to tell the content, since a pipe cannot seek.
class HeadedStream : public ByteStream {
public:
    HeadedStream(QByteArray head, Stream rest) : m_head(std::move(head)), m_rest(std::move(rest)) {}

    qint64 read(char* into, qint64 size) override
    {
        return m_head.isEmpty() ? m_rest->read(into, size) : take(m_head, into, size);
    }

private:
    QByteArray m_head;
    Stream m_rest;
};

class DecodingStream : public ByteStream {
public:
    DecodingStream(Stream source, QStringDecoder decoder) : m_source(std::move(source)), m_decoder(std::move(decoder))
    {
    }

    qint64 read(char* into, qint64 size) override
    {
        while (m_decoded.isEmpty()) {
            const QByteArray bytes = readUpTo(*m_source, streamChunkBytes);
            if (bytes.isEmpty())
                return 0;
            const QString text = m_decoder.decode(bytes);
            m_decoded = m_encoder.encode(text);
        }
        return take(m_decoded, into, size);
    }

private:
    Stream m_source;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8}; ///< Keeps a surrogate pair that a chunk splits.
    QByteArray m_decoded;
};

/// Makes line feeds of carriage returns.
class ReturnEndedStream : public ByteStream {
public:
    explicit ReturnEndedStream(Stream source) : m_source(std::move(source)) {}

    qint64 read(char* into, qint64 size) override
    {
        const qint64 count = m_source->read(into, size);
        std::replace(into, into + count, '\r', '\n');
        return count;
    }

private:
    Stream m_source;
};

InputError damaged(const QString& path, archive* reader)
{
    const char* cause = archive_error_string(reader);
    return {path, QString("is cut short or damaged (%1)").arg(cause ? cause : "unexpected end")};
}

class MemberStream : public ByteStream {
public:
    MemberStream(archive* reader, QString path) : m_reader(reader), m_path(std::move(path)) {}

    qint64 read(char* into, qint64 size) override
    {
        // By blocks, since archive_read_data() drops what it has copied when it meets damage.
        while (m_block.empty() && m_status == ARCHIVE_OK) {
            const void* bytes = nullptr;
            size_t length = 0;
            la_int64_t offset = 0;
            m_status = archive_read_data_block(m_reader, &bytes, &length, &offset);
            if (m_status == ARCHIVE_OK)
                m_block = {static_cast<const char*>(bytes), length};
        }
        if (m_status < ARCHIVE_OK)
            throw damaged(m_path, m_reader);
        const size_t count = m_block.copy(into, size);
        m_block.remove_prefix(count);
        return static_cast<qint64>(count);
    }

private:
    archive* m_reader;
    QString m_path;
    std::string_view m_block;
    int m_status = ARCHIVE_OK;
};

/// What the archives nested in one file share.
struct Origin {
    QString path;
    std::shared_ptr<qint64> entries = std::make_shared<qint64>(0);
    int depth = 0;
};

/// Null for binary data.
Stream asText(Stream source, const Origin& origin);

class ArchiveStream : public ByteStream {
public:
    ArchiveStream(Stream source, Origin origin) : m_source(std::move(source)), m_origin(std::move(origin))
    {
        ++m_origin.depth;
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_zstd,
                                   archive_read_support_format_tar, archive_read_support_format_zip_streamable,
                                   archive_read_support_format_empty, archive_read_support_format_raw})
            support(m_reader.get());
        if (archive_read_open(m_reader.get(), this, nullptr, supply, nullptr) < ARCHIVE_WARN)
            throw damaged(m_origin.path, m_reader.get());
        openNextText();
    }

    bool holdsText() const { return m_member || archive_format(m_reader.get()) == ARCHIVE_FORMAT_EMPTY; }

    qint64 read(char* into, qint64 size) override
    {
        while (m_member) {
            if (const qint64 count = m_member->read(into, size); count > 0) {
                m_atLineStart = into[count - 1] == '\n';
                return count;
            }
            const QByteArray name = openNextText().replace('\n', ' ');
            if (m_member) {
                m_member = std::make_unique<HeadedStream>((m_atLineStart ? "==> " : "\n==> ") + name + " <==\n",
                                                          std::move(m_member));
            }
        }
        return 0;
    }

private:
    static la_ssize_t supply(archive* reader, void* data, const void** bytes)
    {
        auto* self = static_cast<ArchiveStream*>(data);
        *bytes = self->m_input.data();
        try {
            return self->m_source->read(self->m_input.data(), self->m_input.size());
        } catch (const InputError& error) {
            archive_set_error(reader, EIO, "%s", qUtf8Printable(error.cause()));
            return ARCHIVE_FATAL;
        }
    }

    /// Returns the member's name.
    QByteArray openNextText()
    {
        m_member.reset();
        for (;;) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(m_reader.get(), &entry);
            if (status == ARCHIVE_EOF)
                return {};
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
                throw damaged(m_origin.path, m_reader.get());
            if (++*m_origin.entries > maxEntries)
                throw InputError(m_origin.path, "is past the limit of 1 million entries for an archive");
            if (archive_entry_filetype(entry) != AE_IFREG || m_jobs.isRepeat(archive_entry_pathname(entry)))
                continue;
            m_member = asText(std::make_unique<MemberStream>(m_reader.get(), m_origin.path), m_origin);
            if (m_member)
                return archive_entry_pathname(entry);
        }
    }

    Stream m_source;
    Origin m_origin;
    QByteArray m_input{streamChunkBytes, Qt::Uninitialized};
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    Stream m_member;
    BundleJobs m_jobs;
    bool m_atLineStart = true;
};

Stream asText(Stream source, const Origin& origin)
{
    const QByteArray head = readUpTo(*source, headBytes);
    Stream whole = std::make_unique<HeadedStream>(head, std::move(source));
    const Content content = contentOf(head);
    if (content == Content::Utf8)
        return whole;
    if (content == Content::ReturnEnded)
        return std::make_unique<ReturnEndedStream>(std::move(whole));
    if (content == Content::MarkedAsOther)
        return std::make_unique<DecodingStream>(std::move(whole),
                                                QStringDecoder(*QStringConverter::encodingForData(head)));
    if (const QByteArray chosen = chosenEncoding(origin.path); content == Content::Binary && !chosen.isEmpty()) {
        if (!QString(QStringDecoder(chosen.constData()).decode(head)).contains(QChar::Null))
            return std::make_unique<DecodingStream>(std::move(whole), QStringDecoder(chosen.constData()));
    }
    if (content == Content::Binary || origin.depth == maxNesting)
        return nullptr;
    auto texts = std::make_unique<ArchiveStream>(std::move(whole), origin);
    return texts->holdsText() ? std::move(texts) : nullptr;
}

Stream textOf(Stream source, const QString& path)
{
    Stream text = asText(std::move(source), {path});
    if (!text)
        throw InputError(path, "holds binary data, not a log; UTF-16 without a byte order mark needs --encoding");
    return text;
}

/// On meeting damage, reads the file once more as a zip entry for the text just before it.
class GzipFileStream : public ByteStream {
public:
    GzipFileStream(QString path, qint64 dataOffset) : m_path(std::move(path)), m_dataOffset(dataOffset) {}

    qint64 read(char* into, qint64 size) override
    {
        if (!m_damage) {
            try {
                if (!m_text)
                    m_text = textOf(openBytes(m_path, 0), m_path);
                const qint64 count = m_text->read(into, size);
                m_given += count;
                return count;
            } catch (const InputError& error) {
                m_damage = error;
                m_rest = salvage();
            }
        }
        if (m_rest.isEmpty())
            throw InputError(*m_damage);
        return take(m_rest, into, size);
    }

private:
    QByteArray salvage() const
    {
        try {
            const Stream text =
                textOf(std::make_unique<HeadedStream>(zipEntryHeader(), openBytes(m_path, m_dataOffset)), m_path);
            for (qint64 left = m_given; left > 0; left -= streamChunkBytes) {
                if (readUpTo(*text, std::min(left, streamChunkBytes)).isEmpty())
                    return {};
            }
            return readUpTo(*text, 4 * streamChunkBytes);
        } catch (const InputError&) {
            return {};
        }
    }

    QString m_path;
    qint64 m_dataOffset;
    Stream m_text;
    qint64 m_given = 0;
    std::optional<InputError> m_damage;
    QByteArray m_rest;
};

} // namespace

std::unique_ptr<QFile> openLogFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw InputError(path, "is a folder, not a log");
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    auto file = std::make_unique<QFile>(path == "-" ? QString() : path);
    if (!(path == "-" ? file->open(0, mode) : file->open(mode)))
        throw InputError(path, "cannot be read: " + file->errorString());
    return file;
}

std::unique_ptr<ByteStream> openBytes(const QString& path, qint64 offset)
{
    return std::make_unique<FileStream>(path, offset);
}

std::unique_ptr<ByteStream> openText(const QString& path)
{
    if (const qint64 dataOffset = gzipDataOffset(path); dataOffset > 0)
        return std::make_unique<GzipFileStream>(path, dataOffset);
    return textOf(openBytes(path, 0), path);
}

bool startsLikePlainLog(const QByteArray& bytes)
{
    return contentOf(bytes.left(headBytes)) == Content::Utf8;
}

bool isPlainLog(const QString& path)
{
    QFile file(path);
    return path != "-" && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           startsLikePlainLog(file.read(headBytes));
}

} // namespace feedbench
