#include "models/source/source_archive.h"

#include "models/core/input_error.h"
#include "models/packages/package_archive.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace feedbench {
namespace {

constexpr size_t blockSize = 1 << 18;
constexpr qint64 maxWantedBytes = 500'000'000;

[[noreturn]] void fail(archive* reader)
{
    const char* cause = archive_error_string(reader);
    throw InputError({}, "is cut short, damaged or no archive (" + QString(cause ? cause : "unexpected end") + ')');
}

QByteArray contentOf(archive* reader, qint64& room, const Cancellation& cancellation)
{
    QByteArray content;
    QByteArray block(blockSize, Qt::Uninitialized);
    while (const la_ssize_t count = archive_read_data(reader, block.data(), blockSize)) {
        cancellation.throwIfCancelled();
        if (count < 0)
            fail(reader);
        room -= count;
        if (room < 0)
            throw InputError({}, "the files that its patches touch exceed the limit of 500 MB");
        content.append(block.constData(), count);
    }
    return content;
}

SourceFiles readEntries(const QString& path, const QSet<QString>& wanted, bool hoist, bool followsLinks,
                        const Cancellation& cancellation)
{
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_read_new(), archive_read_free);
    archive* reader = owner.get();
    archive_read_support_filter_all(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    if (archive_read_open_filename(reader, QFile::encodeName(path).constData(), blockSize) != ARCHIVE_OK)
        fail(reader);

    // Only the end tells whether there is a lone top folder, so both readings are kept.
    SourceFiles whole;
    SourceFiles hoisted;
    QHash<QString, QString> hardLinks;
    QString top;
    qint64 room = maxWantedBytes;
    archive_entry* entry = nullptr;
    for (qint64 count = 1;; ++count) {
        cancellation.throwIfCancelled();
        const int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF)
            break;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail(reader);
        if (count > maxArchiveEntries)
            throw InputError({}, "has more than the limit of 1 million entries");
        const QString name = QDir::cleanPath(QString::fromUtf8(archive_entry_pathname(entry)));
        if (name == ".")
            continue;
        if (top.isEmpty())
            top = name.section('/', 0, 0);
        hoist = hoist && (name.startsWith(top + '/') || (name == top && archive_entry_filetype(entry) == AE_IFDIR));
        const QString below = name.section('/', 1);
        if (!wanted.contains(name) && !wanted.contains(below))
            continue;
        if (const char* target = archive_entry_hardlink(entry)) {
            hardLinks.insert(name, QDir::cleanPath(QString::fromUtf8(target)));
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            whole.insert(name, contentOf(reader, room, cancellation));
            hoisted.insert(below, whole.value(name));
        }
    }
    // The content of a hard link has gone by already, so it takes a second pass. A link to a link is not followed.
    if (!hardLinks.isEmpty() && followsLinks) {
        const SourceFiles targets =
            readEntries(path, {hardLinks.cbegin(), hardLinks.cend()}, false, false, cancellation);
        for (const auto& [name, target] : hardLinks.asKeyValueRange()) {
            if (targets.contains(target)) {
                whole.insert(name, targets[target]);
                hoisted.insert(name.section('/', 1), targets[target]);
            }
        }
    }
    return hoist ? hoisted : whole;
}

} // namespace

bool isArchiveName(const QString& name)
{
    static const QRegularExpression ending(R"(\.(tar(\.\w+)?|tgz|tbz2?|txz|tzst|zip|whl|7z)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

SourceFiles readFromArchive(const QString& path, const QSet<QString>& wanted, bool hoist,
                            const Cancellation& cancellation)
{
    return readEntries(path, wanted, hoist, true, cancellation);
}

} // namespace feedbench
