#include "tests/support/archives.h"

#include <archive.h>
#include <archive_entry.h>
#include <memory>
#include <stdexcept>

namespace feedbench::test {

QByteArray compressed(const QByteArray& bytes, const char* filter)
{
    return archived({{"data", bytes}}, "raw", filter);
}

QByteArray archived(const QList<std::pair<QByteArray, QByteArray>>& members, const char* format, const char* filter)
{
    QByteArray result;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN)
            throw std::runtime_error(archive_error_string(writer.get()));
    };
    const auto append = [](archive*, void* target, const void* bytes, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };

    check(archive_write_set_format_by_name(writer.get(), format));
    if (filter)
        check(archive_write_add_filter_by_name(writer.get(), filter));
    check(archive_write_set_bytes_in_last_block(writer.get(), 1));
    check(archive_write_open(writer.get(), &result, nullptr, append, nullptr));
    for (const auto& [name, content] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), content.constData(), content.size()));
    }
    check(archive_write_close(writer.get()));
    return result;
}

} // namespace feedbench::test
