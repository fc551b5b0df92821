#pragma once

#include <QByteArray>
#include <QList>

namespace feedbench::test {

/// `filter` is libarchive's name: "gzip", "bzip2", "xz" or "zstd".
QByteArray compressed(const QByteArray& bytes, const char* filter);

/// Members are names with their content. `format` is libarchive's name, such as "zip" or "ustar".
QByteArray archived(const QList<std::pair<QByteArray, QByteArray>>& members, const char* format,
                    const char* filter = nullptr);

} // namespace feedbench::test
