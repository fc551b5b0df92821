#include "models/channel/package_info.h"

#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/packages/zstd_file.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>

#include <archive.h>
#include <archive_entry.h>

namespace feedbench {
namespace {

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;
using InfoFiles = QHash<QString, QByteArray>;

constexpr qint64 rangeSize = 128 << 10;
constexpr qsizetype largestMember = 256 << 20;

const QStringList& wantedFiles()
{
    static const QStringList names{"info/index.json",       "info/paths.json",       "info/files",
                                   "info/run_exports.json", "info/run_exports.yaml", "info/run_exports"};
    return names;
}

PackageInfo infoOf(const InfoFiles& files)
{
    const auto lines = [&](const char* name) {
        return QString::fromUtf8(files.value(name)).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    };
    PackageInfo info{runExportsOf(QJsonDocument::fromJson(files.value("info/run_exports.json")).object())};
    if (const QByteArray text = files.value("info/run_exports.yaml"); info.runExports.isEmpty() && !text.isEmpty()) {
        const Yaml exports = Yaml::parse(QString::fromUtf8(text), "info/run_exports.yaml");
        for (const YamlEntry& entry : exports.entries())
            info.runExports.insert(entry.key, entry.value.texts());
    }
    if (info.runExports.isEmpty() && !lines("info/run_exports").isEmpty())
        info.runExports.insert("weak", lines("info/run_exports"));
    for (const auto& entry : QJsonDocument::fromJson(files.value("info/paths.json"))["paths"].toArray())
        info.paths.append(entry.toObject().value("_path").toString());
    if (info.paths.isEmpty())
        info.paths = lines("info/files");
    return info;
}

/// Nothing where it is damaged or too large.
std::optional<QByteArray> memberOf(archive* reader)
{
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    la_ssize_t size = 0;
    while (bytes.size() < largestMember && (size = archive_read_data(reader, block.data(), block.size())) > 0)
        bytes.append(block.data(), size);
    return size == 0 ? std::optional(bytes) : std::nullopt;
}

/// Nothing where the tar ends, or is damaged, before its `info/` does.
std::optional<InfoFiles> readInfoOfTar(const std::function<int(archive*)>& open)
{
    const Reader reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_tar(reader.get());
    InfoFiles files;
    archive_entry* entry = nullptr;
    int status = open(reader.get());
    while (status >= ARCHIVE_WARN && (status = archive_read_next_header(reader.get(), &entry)) >= ARCHIVE_WARN &&
           status != ARCHIVE_EOF) {
        const QString path = QDir::cleanPath(QString::fromUtf8(archive_entry_pathname(entry)));
        if (!path.startsWith(u"info/") && files.contains("info/index.json"))
            return files;
        if (!wantedFiles().contains(path))
            continue;
        const std::optional<QByteArray> bytes = memberOf(reader.get());
        if (!bytes)
            return std::nullopt;
        files.insert(path, *bytes);
    }
    return status == ARCHIVE_EOF && files.contains("info/index.json") ? std::optional(files) : std::nullopt;
}

std::optional<InfoFiles> readInfoOfTar(const QString& path)
{
    return readInfoOfTar([&](archive* reader) {
        return archive_read_open_filename(reader, QFile::encodeName(path).constData(), 1 << 16);
    });
}

/// A file that libarchive can seek in, fetched range by range. A server that knows no ranges sends it whole, once.
class RangedFile {
public:
    RangedFile(HttpClient& http, HttpRequest request) : m_http(http), m_request(std::move(request))
    {
        if (!m_request.url.isLocalFile()) {
            fetch("-" + QByteArray::number(rangeSize));
            return;
        }
        m_whole = std::make_unique<QFile>(m_request.url.toLocalFile());
        if (!m_whole->open(QIODevice::ReadOnly))
            m_failure = m_whole->errorString();
        m_size = m_whole->size();
    }

    const QString& failure() const { return m_failure; }

    int open(archive* reader)
    {
        archive_read_set_seek_callback(reader, [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
            auto* file = static_cast<RangedFile*>(self);
            const qint64 base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file->m_position : file->m_size;
            return file->m_position = std::clamp<qint64>(base + offset, 0, file->m_size);
        });
        const auto read = [](archive*, void* self, const void** bytes) -> la_ssize_t {
            auto* file = static_cast<RangedFile*>(self);
            file->m_block = file->nextBlock();
            file->m_position += file->m_block.size();
            *bytes = file->m_block.constData();
            return file->m_failure.isEmpty() ? file->m_block.size() : ARCHIVE_FATAL;
        };
        return archive_read_open(reader, this, nullptr, read, nullptr);
    }

private:
    QByteArray heldBlock() const
    {
        if (m_whole)
            return m_whole->seek(m_position) ? m_whole->read(rangeSize) : QByteArray();
        for (const auto& [start, bytes] : m_ranges.asKeyValueRange()) {
            if (start <= m_position && m_position < start + bytes.size())
                return bytes.sliced(m_position - start);
        }
        return {};
    }

    QByteArray nextBlock()
    {
        if (m_failure.isEmpty() && m_position < m_size && heldBlock().isEmpty()) {
            // The start holds only a header; a long member is taken in ever larger steps.
            const qint64 size = m_position == 0 ? 4096 : rangeSize << std::min<qsizetype>(m_ranges.size() - 1, 7);
            fetch(QByteArray::number(m_position) + '-' + QByteArray::number(std::min(m_position + size, m_size) - 1));
        }
        return heldBlock();
    }

    void fetch(const QByteArray& range)
    {
        auto whole = std::make_unique<QTemporaryFile>();
        HttpRequest request = m_request;
        request.headers.insert("Range", "bytes=" + range);
        request.onData = [&](const QByteArray& block, qint64) {
            return (whole->isOpen() || whole->open()) && whole->write(block) == block.size();
        };
        const HttpReply reply = m_http.fetch({request}).first();
        m_failure = reply.failure;
        if (reply.status == 206) {
            const QString told = reply.headers.value("content-range").mid(6); // "bytes FIRST-LAST/SIZE"
            m_ranges.insert(told.section(u'-', 0, 0).toLongLong(), reply.body);
            m_size = std::max(0LL, told.section(u'/', 1).toLongLong());
        } else if (reply.status == 200) {
            m_size = whole->size();
            m_whole = std::move(whole);
        }
    }

    HttpClient& m_http;
    HttpRequest m_request;
    QMap<qint64, QByteArray> m_ranges;
    std::unique_ptr<QFile> m_whole;
    QByteArray m_block;
    qint64 m_size = 0;
    qint64 m_position = 0;
    QString m_failure;
};

std::optional<InfoFiles> readInfoOfConda(RangedFile& file)
{
    const Reader zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    archive_entry* entry = nullptr;
    for (int status = file.open(zip.get()); status == ARCHIVE_OK;) {
        status = archive_read_next_header(zip.get(), &entry);
        if (status != ARCHIVE_OK || !QByteArray(archive_entry_pathname(entry)).startsWith("info-"))
            continue;
        const QByteArray tar = memberOf(zip.get()).value_or(QByteArray());
        return readInfoOfTar(
            [&](archive* reader) { return archive_read_open_memory(reader, tar.constData(), tar.size()); });
    }
    return std::nullopt;
}

/// The download is tried at ever larger sizes, and ends once its `info/` is whole.
std::optional<InfoFiles> streamInfoOfTar(HttpClient& http, HttpRequest request, QString& failure)
{
    QTemporaryFile start;
    std::optional<InfoFiles> files;
    qint64 nextTry = rangeSize;
    request.onData = [&](const QByteArray& block, qint64) {
        if ((!start.isOpen() && !start.open()) || start.write(block) != block.size() || !start.flush()) {
            failure = start.errorString();
        } else if (start.size() >= nextTry) {
            files = readInfoOfTar(start.fileName());
            nextTry = 2 * start.size();
        }
        return !files && failure.isEmpty();
    };
    const QString ofTransfer = http.fetch({request}).first().failure;
    failure += ofTransfer;
    return files || !failure.isEmpty() ? files : readInfoOfTar(start.fileName());
}

} // namespace

RunExports runExportsOf(const QJsonValue& json)
{
    RunExports exports;
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        exports.insert(entry.key(), entry.value().toVariant().toStringList());
    return exports;
}

PackageInfo packageInfoIn(const QString& folder)
{
    InfoFiles files;
    for (const QString& name : wantedFiles())
        files.insert(name, unpackedFile(folder + '/' + name));
    return infoOf(files);
}

std::optional<PackageInfo> unpackedPackageInfo(const ChannelPackage& package, const QStringList& cacheFolders)
{
    for (const QString& cache : package.sha256.isEmpty() ? QStringList() : cacheFolders) {
        const QString folder = QString("%1/%2-%3-%4").arg(cache, package.name, package.version, package.build);
        // Another channel may have another package under the same name.
        if (QJsonDocument::fromJson(unpackedFile(folder + "/info/repodata_record.json"))["sha256"] == package.sha256)
            return packageInfoIn(folder);
    }
    return std::nullopt;
}

PackageInfo fetchPackageInfo(HttpClient& http, const HttpRequest& request, const QString& fileName)
{
    QString failure;
    std::optional<InfoFiles> files;
    if (fileName.endsWith(".conda")) {
        RangedFile file(http, request);
        files = readInfoOfConda(file);
        failure = file.failure();
    } else {
        files = request.url.isLocalFile() ? readInfoOfTar(request.url.toLocalFile())
                                          : streamInfoOfTar(http, request, failure);
    }
    if (!files)
        throw InputError(fileName, failure.isEmpty() ? "is missing or damaged" : failure);
    return infoOf(*files);
}

} // namespace feedbench
