#pragma once

#include <QString>

#include <memory>

class QFile;

namespace feedbench {

/// Bytes in order.
class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Gives 0 only at the end. Throws InputError.
    virtual qint64 read(char* into, qint64 size) = 0;
};

/// Unbuffered; "-" is standard input. Throws InputError.
std::unique_ptr<QFile> openLogFile(const QString& path);

/// The file's bytes as they are, from `offset` on.
std::unique_ptr<ByteStream> openBytes(const QString& path, qint64 offset);

/// The file's text as UTF-8, unpacked and decoded. Each text of a bundle after the first follows a line
/// "==> NAME <==". Throws InputError where the file is binary; reading throws where an archive is damaged.
std::unique_ptr<ByteStream> openText(const QString& path);

/// Whether a file that starts with these bytes is text as it stands: not packed, binary or UTF-16.
bool startsLikePlainLog(const QByteArray& bytes);

/// Whether this is a regular file whose bytes are its text, so that it can be read by range.
bool isPlainLog(const QString& path);

} // namespace feedbench
