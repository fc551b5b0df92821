#pragma once

#include <QString>

namespace feedbench {

/// The start of a zip entry that a gzip file's packed data can follow as it is. libarchive drops the last 64 KB of
/// a truncated gzip, but gives all that a truncated zip holds.
QByteArray zipEntryHeader();

/// Where the packed data of a gzip file begins; 0 for any other file, and for a pipe.
qint64 gzipDataOffset(const QString& path);

} // namespace feedbench
