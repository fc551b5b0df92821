#include "models/source/source_tree.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/package_archive.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

namespace feedbench {

class SourceSpool {
public:
    /// Returns where the bytes start.
    qint64 append(QByteArrayView bytes)
    {
        if (!m_file.isOpen()) { // In the cache folder, since /tmp may be memory.
            m_file.setFileTemplate(cacheEntryPath("sources", "spool"));
            QDir().mkpath(QFileInfo(m_file.fileTemplate()).path());
        }
        if (!(m_file.isOpen() || m_file.open()) || m_file.write(bytes.data(), bytes.size()) != bytes.size())
            fail();
        return std::exchange(m_size, m_size + bytes.size());
    }

    void finish()
    {
        if (m_file.isOpen() && !m_file.flush())
            fail();
    }

    qint64 size() const { return m_size; }

    QByteArray read(qint64 offset, qint64 size) const
    {
        QByteArray bytes(size, Qt::Uninitialized);
        if (size > 0 && ::pread(m_file.handle(), bytes.data(), size, offset) != size)
            throw InputError({}, "the unpacked source cannot be read");
        return bytes;
    }

private:
    [[noreturn]] void fail() const
    {
        throw InputError({}, "cannot be unpacked in the cache folder: " + m_file.errorString());
    }

    QTemporaryFile m_file;
    qint64 m_size = 0;
};

namespace {

constexpr size_t blockSize = 1 << 18;
constexpr qint64 largestFile = 500'000'000;
constexpr qint64 largestSource = 10'000'000'000;

[[noreturn]] void fail(archive* reader)
{
    const char* cause = archive_error_string(reader);
    throw InputError({}, "is cut short, damaged or no archive (" + QString(cause ? cause : "unexpected end") + ')');
}

bool staysInside(const QString& cleanPath)
{
    return !cleanPath.startsWith(u'/') && !cleanPath.startsWith(u"../") && cleanPath != u".." && cleanPath != u".";
}

void copyContent(archive* reader, SourceSpool& spool, QByteArray& block, const Cancellation& cancellation)
{
    while (const la_ssize_t count = archive_read_data(reader, block.data(), blockSize)) {
        cancellation.throwIfCancelled();
        if (count < 0)
            fail(reader);
        if (spool.append({block.constData(), count}) > largestSource)
            throw InputError({}, "exceeds the limit of 10 GB when it is unpacked");
    }
}

void checkCount(qint64 entries)
{
    if (entries > maxArchiveEntries)
        throw InputError({}, "has more than the limit of 1 million entries");
}

} // namespace

bool isArchiveName(const QString& name)
{
    static const QRegularExpression ending(R"(\.(tar(\.\w+)?|tgz|tbz2?|txz|tzst|zip|whl|7z)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

SourceTree::SourceTree(const SourceFiles& files)
{
    take(files.keys(), files);
}

SourceTree SourceTree::ofArchive(const QString& path, const Reading& reading, const Cancellation& cancellation)
{
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_read_new(), archive_read_free);
    archive* reader = owner.get();
    archive_read_support_filter_all(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    if (archive_read_open_filename(reader, QFile::encodeName(path).constData(), blockSize) != ARCHIVE_OK)
        fail(reader);

    SourceTree tree;
    const auto spool = std::make_shared<SourceSpool>();
    const auto keeps = [&](const QString& name) { return !reading.keeps || reading.keeps(name); };
    QByteArray block(blockSize, Qt::Uninitialized);
    QList<std::tuple<QString, QString, bool>> links;
    QSet<QString> passedOver;
    archive_entry* entry = nullptr;
    for (qint64 count = 1;; ++count) {
        cancellation.throwIfCancelled();
        const int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF)
            break;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail(reader);
        checkCount(count);
        if (reading.onProgress && count % 1000 == 0)
            reading.onProgress(archive_filter_bytes(reader, -1), QFileInfo(path).size());
        const QString name = QDir::cleanPath(QString::fromUtf8(archive_entry_pathname(entry)));
        if (!staysInside(name))
            continue;
        const char* hard = archive_entry_hardlink(entry);
        if (hard || archive_entry_symlink(entry)) {
            const QString target = QDir::cleanPath(
                hard ? QString::fromUtf8(hard) : name + "/../" + QString::fromUtf8(archive_entry_symlink(entry)));
            links.emplaceBack(name, target, !hard);
            if (keeps(name) && !keeps(target))
                passedOver.insert(target);
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            const qint64 start = spool->size();
            if (keeps(name))
                copyContent(reader, *spool, block, cancellation);
            tree.m_entries.insert(name, {.spool = spool,
                                         .offset = start,
                                         .size = spool->size() - start,
                                         .isExecutable = (archive_entry_perm(entry) & 0100) != 0});
        }
    }
    spool->finish();
    // What a kept link leads to has gone by already, so it takes a second pass.
    if (!passedOver.isEmpty()) {
        const auto keepsToo = [&](const QString& name) { return keeps(name) || passedOver.contains(name); };
        return ofArchive(path, {reading.hoists, keepsToo, reading.onProgress}, cancellation);
    }
    for (const auto& [name, target, isSymbolic] : std::as_const(links)) {
        if (tree.contains(target))
            tree.m_entries.insert(name, tree.m_entries.value(target))->isLink = isSymbolic;
    }
    if (reading.hoists)
        tree.hoist();
    return tree;
}

void SourceTree::hoist()
{
    const QString top = m_entries.isEmpty() ? QString() : m_entries.firstKey().section(u'/', 0, 0) + '/';
    if (top.isEmpty() || !m_entries.firstKey().startsWith(top) || !m_entries.lastKey().startsWith(top))
        return;
    QMap<QString, Entry> below;
    for (const auto& [name, entry] : std::as_const(m_entries).asKeyValueRange())
        below.insert(below.cend(), name.sliced(top.size()), entry);
    m_entries = below;
}

SourceTree SourceTree::ofFolder(const QString& path, const Cancellation& cancellation)
{
    SourceTree tree;
    const QString root = QDir(path).canonicalPath() + '/';
    if (!QFileInfo(path).isDir())
        throw InputError(path, "is no folder");
    for (QStringList folders{root}; !folders.isEmpty();) {
        QDirIterator each(folders.takeLast(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        while (each.hasNext()) {
            cancellation.throwIfCancelled();
            const QFileInfo file = each.nextFileInfo();
            if (file.fileName() == u".git" || (file.isSymLink() && !file.canonicalFilePath().startsWith(root)))
                continue;
            if (file.isDir() && !file.isSymLink())
                folders.append(file.filePath());
            else if (file.isFile())
                tree.m_entries.insert(QDir::cleanPath(file.filePath().sliced(root.size())),
                                      {.size = file.size(),
                                       .file = file.filePath(),
                                       .isExecutable = file.isExecutable(),
                                       .isLink = file.isSymLink()});
        }
        checkCount(tree.m_entries.size());
    }
    return tree;
}

bool SourceTree::hasFolder(const QString& path) const
{
    const auto first = m_entries.lowerBound(path + '/');
    return first != m_entries.end() && first.key().startsWith(path + '/');
}

qint64 SourceTree::sizeOf(const QString& path) const
{
    return m_entries.value(path).size;
}

QByteArray SourceTree::bytes(const QString& path) const
{
    const Entry entry = m_entries.value(path);
    if (entry.size > largestFile)
        throw InputError({}, path + " exceeds the limit of 500 MB");
    if (entry.spool)
        return entry.spool->read(entry.offset, entry.size);
    return entry.file.isEmpty() ? entry.content : readBytes(entry.file, largestFile);
}

SourceFiles SourceTree::pick(const QStringList& paths) const
{
    SourceFiles files;
    for (const QString& path : paths) {
        if (contains(path) && !m_entries.value(path).isLink && !files.contains(path))
            files.insert(path, bytes(path));
    }
    return files;
}

void SourceTree::take(const QStringList& paths, const SourceFiles& files)
{
    for (const QString& path : paths) {
        const Entry old = m_entries.value(path);
        if (files.contains(path) && staysInside(path))
            m_entries.insert(path,
                             {.size = files[path].size(), .content = files[path], .isExecutable = old.isExecutable});
        else if (!old.isLink)
            m_entries.remove(path);
    }
}

void SourceTree::lay(const SourceTree& other, const QString& folder)
{
    if (folder == u"." && m_entries.isEmpty()) {
        *this = other;
        return;
    }
    for (const auto& [name, entry] : other.m_entries.asKeyValueRange()) {
        if (const QString path = QDir::cleanPath(folder + '/' + name); staysInside(path))
            m_entries.insert(path, entry);
    }
}

void SourceTree::writeTo(const QString& folder, const Cancellation& cancellation) const
{
    if (QFileInfo::exists(folder) &&
        !(QFileInfo(folder).isDir() &&
          QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        throw InputError(folder, "is not an empty folder");
    for (const auto& [name, entry] : m_entries.asKeyValueRange()) {
        cancellation.throwIfCancelled();
        QFile file(folder + '/' + name);
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes(name)) != entry.size ||
            !file.flush())
            throw InputError(file.fileName(), "cannot be written: " + file.errorString());
        if (entry.isExecutable)
            file.setPermissions(file.permissions() | QFile::ExeOwner);
    }
}

} // namespace feedbench
