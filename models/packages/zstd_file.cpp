#include "models/packages/zstd_file.h"

#include <QFile>

#include <archive.h>
#include <memory>

namespace feedbench {

void readBlocks(const QString& path, const std::function<bool(QByteArrayView)>& take)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_entry* entry = nullptr;
    if (archive_read_open_filename(reader.get(), QFile::encodeName(path).constData(), 1 << 20) != ARCHIVE_OK ||
        archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK)
        return;
    const void* bytes = nullptr;
    size_t size = 0;
    la_int64_t offset = 0;
    while (archive_read_data_block(reader.get(), &bytes, &size, &offset) == ARCHIVE_OK) {
        if (!take({static_cast<const char*>(bytes), static_cast<qsizetype>(size)}))
            return;
    }
}

QByteArray unpackedFile(const QString& path)
{
    QByteArray bytes;
    readBlocks(path, [&](QByteArrayView block) { return bytes.append(block).size() < (64 << 20); });
    return bytes;
}

} // namespace feedbench
