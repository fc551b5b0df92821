#include "models/packages/package_archive.h"

#include "models/core/input_error.h"
#include "models/packages/package_archive_stream.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstring>
#include <map>

namespace feedbench {
namespace {

constexpr qint64 maxMetadataBytes = 100'000'000;
/// Up to this size, a file is searched for the folders of its build.
constexpr qint64 maxSearchedBytes = 2'000'000;

QByteArray contentOf(PackageArchiveStream& stream, qint64 maxBytes)
{
    QByteArray content;
    for (QByteArrayView block; content.size() < maxBytes && !(block = stream.read()).isEmpty();)
        content.append(block);
    return content.left(maxBytes);
}

bool seek(PackageArchiveStream& stream, const QString& member)
{
    while (stream.next()) {
        if (stream.member().path == member)
            return true;
    }
    return false;
}

bool isRenderedRecipe(const QString& path)
{
    return path == u"info/recipe/meta.yaml" || path == u"info/recipe/rendered_recipe.yaml" ||
           path == u"info/recipe/conda_build_config.yaml";
}

/// Without the build's time and folders, and with the sets that conda-build writes in any order sorted.
QString timelessRecipe(QString text)
{
    static const QRegularExpression ofOneBuild(
        R"((?m)^(?:# .*(?:originally from|last modified).*|# /.*|  timestamp: .*|)"
        R"(    (?:(?:host|build)_prefix|(?:work|build|recipe|cache|output)_dir): .*)$)");
    static const QRegularExpression set(
        R"((?m)^(?:extend_keys|ignore_version|ignore_build_only_deps):\n\K(?:- .*+\n)++)");
    for (const QRegularExpressionMatch& match : set.globalMatch(QString(text))) {
        QStringList items = match.captured().split(u'\n');
        items.sort();
        text.replace(match.capturedStart(), match.capturedLength(), items.join(u'\n'));
    }
    return text.remove(ofOneBuild);
}

/// Nothing for a file that holds nothing of its build.
std::optional<size_t> timelessFingerprintOf(const QString& path, const QByteArray& content)
{
    static const QRegularExpression placeholder(
        R"((?<![\w./+-])(?:-\w++)?\K(/[\w./+-]{1,255}?)/(?:_h|host)_env_placehold[a-z_]*+)");
    constexpr std::string_view padding = "_env_placehold";
    if (!isRenderedRecipe(path) && !memmem(content.constData(), content.size(), padding.data(), padding.size()))
        return std::nullopt;
    QString text = QString::fromLatin1(content);
    if (const auto match = placeholder.match(QString(text)); match.hasMatch())
        text.replace(match.captured(), "$PREFIX").replace(match.captured(1), "$BUILD_DIR");
    return qHash(isRenderedRecipe(path) ? timelessRecipe(text) : text);
}

QMap<QString, QString> installationOf(const QJsonObject& record)
{
    static const QStringList ofContent{"_path", "sha256", "size_in_bytes", "path_type"};
    QMap<QString, QString> facts;
    for (auto field = record.begin(); field != record.end(); ++field) {
        if (!ofContent.contains(field.key()) && !field.value().isNull() && field.value() != QJsonValue(false))
            facts.insert(field.key(), field.value().toVariant().toString());
    }
    return facts;
}

class PackageReader {
public:
    PackageReader(const QString& path, Cancellation cancellation)
        : m_archive{.path = path}, m_cancellation(std::move(cancellation))
    {
    }

    PackageArchive read()
    {
        PackageArchiveStream stream(m_archive.path, m_cancellation);
        while (stream.next())
            readMember(stream);
        // Only now, so that damage is reported as such and not as bad JSON.
        readMetadata();
        while (!m_unfinished.empty())
            rescanLibraries();
        resolveHardLinks();
        readDigests();
        for (auto& [path, file] : m_files)
            m_archive.files.append(std::move(file));
        return std::move(m_archive);
    }

private:
    static bool isMetadata(const QString& path)
    {
        static const QStringList paths{"info/index.json", "info/about.json", "info/run_exports.json",
                                       "info/hash_input.json", "info/paths.json"};
        return paths.contains(path);
    }

    void readMember(PackageArchiveStream& stream)
    {
        const PackageArchiveStream::Member& member = stream.member();
        ArchiveFile& file = m_files[member.path];
        file = {member.path, member.size, member.isExecutable && member.symbolicLink.isEmpty(), member.symbolicLink};
        if (!member.hardLink.isEmpty())
            m_hardLinks.insert(member.path, member.hardLink);
        QByteArray* kept = isMetadata(member.path) ? &(m_metadata[member.path] = {}) : nullptr;
        QByteArray content;
        if (!kept && member.size <= maxSearchedBytes)
            kept = &content;
        if (kept && member.size > maxMetadataBytes)
            throw InputError(m_archive.path, member.path + " is larger than the limit of 100 MB");

        QByteArrayView block = stream.read();
        std::optional<ElfScanner> scanner;
        if (startsLikeElf(block))
            scanner.emplace(member.size);
        for (; !block.isEmpty(); block = stream.read()) {
            // Hashing what passes anyway costs little, and needs no trust in the recorded digests.
            file.fingerprint = qHashMulti(
                0, file.fingerprint, std::hash<std::string_view>()({block.data(), static_cast<size_t>(block.size())}));
            if (scanner)
                scanner->feed(block);
            if (kept)
                kept->append(block);
        }
        if (kept == &content)
            file.timelessFingerprint = timelessFingerprintOf(member.path, content);
        if (scanner && !finishScan(*scanner, file))
            m_unfinished.insert_or_assign(member.path, std::move(*scanner));
    }

    /// False where the scanner needs the file again.
    static bool finishScan(ElfScanner& scanner, ArchiveFile& file)
    {
        if (scanner.rewindIfIncomplete())
            return false;
        file.elf = scanner.facts();
        if (file.elf && !file.elf->exportedSymbols.isEmpty())
            file.packedSymbols = qCompress(std::exchange(file.elf->exportedSymbols, {}).join('\0'), 1);
        file.packedSymbols.squeeze();
        return true;
    }

    void rescanLibraries()
    {
        auto waiting = std::exchange(m_unfinished, {});
        PackageArchiveStream stream(m_archive.path, m_cancellation);
        while (!waiting.empty() && stream.next()) {
            auto node = waiting.extract(stream.member().path);
            if (!node)
                continue;
            for (QByteArrayView block = stream.read(); !block.isEmpty(); block = stream.read())
                node.mapped().feed(block);
            if (!finishScan(node.mapped(), m_files[node.key()]))
                m_unfinished.insert(std::move(node));
        }
    }

    void resolveHardLinks()
    {
        for (const auto& [path, target] : m_hardLinks.asKeyValueRange()) {
            if (const auto found = m_files.find(target); found != m_files.end()) {
                m_files[path] = found->second;
                m_files[path].path = path;
            }
        }
    }

    QJsonObject takeJson(const QString& member)
    {
        if (!m_metadata.contains(member))
            return {};
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(m_metadata.take(member), &error);
        if (error.error != QJsonParseError::NoError)
            throw InputError(m_archive.path, member + " is not valid JSON: " + error.errorString());
        // Old packages give their run exports as a bare list.
        return document.isArray() ? QJsonObject{{"weak", document.array()}} : document.object();
    }

    void readMetadata()
    {
        m_archive.index = takeJson("info/index.json");
        if (m_archive.package().name.isEmpty())
            throw InputError(m_archive.path, "is not a conda package: no info/index.json names one");
        m_archive.about = takeJson("info/about.json");
        m_archive.runExports = takeJson("info/run_exports.json");
        m_archive.hashInput = takeJson("info/hash_input.json");
    }

    void readDigests()
    {
        const QJsonArray records = takeJson("info/paths.json").value("paths").toArray();
        for (const auto& value : records) {
            const QJsonObject record = value.toObject();
            const auto found = m_files.find(record["_path"].toString());
            if (found != m_files.end())
                found->second.installation = installationOf(record);
            else if (record["path_type"].toString() == u"directory")
                m_archive.emptyFolders.append(record["_path"].toString());
            // A link's digest is that of its target.
            if (found != m_files.end() && found->second.linkTarget.isEmpty())
                found->second.sha256 = QByteArray::fromHex(record["sha256"].toString().toLatin1());
            else if (found == m_files.end() && record["path_type"].toString() == u"hardlink")
                throw InputError(m_archive.path, "is damaged: it lacks " + record["_path"].toString() +
                                                     ", which info/paths.json lists");
        }
    }

    PackageArchive m_archive;
    Cancellation m_cancellation;
    std::map<QString, ArchiveFile> m_files;
    std::map<QString, ElfScanner> m_unfinished;
    QHash<QString, QString> m_hardLinks;
    QHash<QString, QByteArray> m_metadata;
};

} // namespace

QByteArrayList ArchiveFile::exportedSymbols() const
{
    return packedSymbols.isEmpty() ? QByteArrayList() : qUncompress(packedSymbols).split('\0');
}

Package PackageArchive::package() const
{
    return {index["name"].toString(), index["version"].toVariant().toString(), index["build"].toString(), {}};
}

bool isPackageArchive(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    if (path.endsWith(u".conda"))
        return true;
    const QByteArray start = file.read(4096);
    if (start.startsWith("PK\3\4")) {
        const QByteArray members = start + (file.seek(std::max<qint64>(0, file.size() - 4096)) ? file.read(4096) : "");
        return members.contains(".tar.zst") && (members.contains("info-") || members.contains("pkg-"));
    }
    if (path.endsWith(u".tar.bz2") && Package::fromUrl(path))
        return true;
    try {
        // Builders put info/ first.
        PackageArchiveStream stream(path, {});
        return stream.next() && stream.member().path.startsWith(u"info/");
    } catch (const InputError&) {
        return path.endsWith(u".tar.bz2");
    }
}

PackageArchive readPackageArchive(const QString& path, const Cancellation& cancellation)
{
    return PackageReader(path, cancellation).read();
}

QByteArray readArchiveFile(const QString& path, const QString& member, qint64 maxBytes,
                           const Cancellation& cancellation)
{
    std::optional<PackageArchiveStream> stream(std::in_place, path, cancellation);
    if (!seek(*stream, member))
        throw InputError(path, "no longer holds " + member);
    if (const QString original = stream->member().hardLink; !original.isEmpty()) {
        if (!seek(stream.emplace(path, cancellation), original))
            return {};
    }
    return contentOf(*stream, maxBytes);
}

} // namespace feedbench
