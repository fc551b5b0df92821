#include "models/packages/package_index.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/packages/version.h"
#include "models/packages/zstd_file.h"
#include "models/process/tools.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace feedbench {
namespace {

constexpr qsizetype keptVersions = 5;
constexpr qsizetype longestName = 512;
/// mamba files packages under scheme, host, channel, label and subdir.
constexpr int deepestFolder = 7;

QStringList foldersInCondarc(const QString& path)
{
    try {
        QStringList folders = Yaml::parse(TextFile::read(path).text(), path)["pkgs_dirs"].texts();
        return folders.replaceInStrings(QRegularExpression(R"(^(~|\$HOME|\$\{HOME\})/)"), QDir::homePath() + '/');
    } catch (const InputError&) {
        return {};
    }
}

/// Takes a MessagePack string or short binary from the front of `bytes`. Empty if something else stands there.
QByteArrayView takeField(QByteArrayView& bytes)
{
    if (bytes.size() < 2)
        return {};
    const auto tag = static_cast<uchar>(bytes[0]);
    const bool isShortString = (tag & 0xe0) == 0xa0;
    const qsizetype head = isShortString ? 1 : 2;
    const qsizetype size = isShortString ? tag & 0x1f : static_cast<uchar>(bytes[1]);
    if ((!isShortString && tag != 0xd9 && tag != 0xc4) || head + size > bytes.size())
        return {};
    const QByteArrayView field = bytes.sliced(head, size);
    bytes = bytes.sliced(head + size);
    return field;
}

/// Takes the head of a MessagePack map, and gives its number of entries; 0 if something else stands there.
quint32 takeMapSize(QByteArrayView& bytes)
{
    if (bytes.size() < 5)
        return 0;
    const auto tag = static_cast<uchar>(bytes[0]);
    const int width = tag == 0xde ? 2 : tag == 0xdf ? 4 : 0;
    quint32 size = (tag & 0xf0) == 0x80 ? tag & 0x0f : 0;
    for (const char byte : bytes.sliced(1, width))
        size = size << 8 | static_cast<uchar>(byte);
    bytes = bytes.sliced(1 + width);
    return size;
}

class IndexReader {
public:
    explicit IndexReader(Cancellation cancellation) : m_cancellation(std::move(cancellation)) {}

    void readFolder(const QDir& folder, int depth)
    {
        const bool holdsRepodata = folder.dirName() == "cache" || folder.dirName() == "repodata";
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
            m_cancellation.throwIfCancelled();
            const QString name = entry.fileName();
            if (QFileInfo::exists(entry.filePath() + "/info/index.json"))
                readUnpackedPackage(entry.filePath());
            else if (entry.isDir() && !entry.isSymLink() && depth < deepestFolder)
                readFolder(entry.filePath(), depth + 1);
            else if (name.endsWith(".conda") || name.endsWith(".tar.bz2"))
                addFileName(name.toUtf8());
            else if (holdsRepodata && (name.endsWith(".json") || name.endsWith(".json.zst")))
                readRepodata(entry.filePath());
            else if (holdsRepodata && (name.endsWith(".msgpack.zst") || name.endsWith(".shards-cache-v1")))
                readShardIndex(entry.filePath(), folder.filePath("shards-v1"));
        }
    }

    PackageIndex take()
    {
        flush();
        return std::move(m_index);
    }

private:
    /// Records are keyed by file name, which says all that is wanted, so the JSON need not be parsed.
    void readRepodata(const QString& path)
    {
        QByteArray window;
        readBlocks(path, [&](QByteArrayView block) {
            m_cancellation.throwIfCancelled();
            window = window.right(longestName).append(block);
            for (const char* ending : {".conda\":", ".tar.bz2\":"}) {
                const std::string_view text(window.constData(), window.size());
                for (size_t end = text.find(ending); end != text.npos; end = text.find(ending, end + 1)) {
                    if (const size_t quote = text.rfind('"', end); quote != text.npos && end - quote < longestName)
                        addFileName(QByteArrayView(text.data() + quote + 1, text.data() + end));
                }
            }
            return true;
        });
    }

    /// Sharded repodata maps each name to the hash of its shard. Only shards that a solve needed are on disk.
    void readShardIndex(const QString& path, const QString& shardFolder)
    {
        const QByteArray bytes = unpackedFile(path);
        const QByteArrayView key("\xa6shards");
        const qsizetype start = bytes.indexOf(key);
        QByteArrayView rest = start < 0 ? QByteArrayView() : QByteArrayView(bytes).sliced(start + key.size());
        for (quint32 left = takeMapSize(rest); left > 0; --left) {
            m_cancellation.throwIfCancelled();
            const QByteArrayView name = takeField(rest);
            const QByteArray hash = takeField(rest).toByteArray();
            if (hash.isEmpty())
                return;
            add(name, {});
            const QString shard = shardFolder + '/' + (hash.size() == 32 ? hash.toHex() : hash) + ".msgpack";
            if (QFileInfo::exists(shard))
                readShard(shard, name);
        }
    }

    void readShard(const QString& path, QByteArrayView name)
    {
        const QRegularExpression fileName(QRegularExpression::escape(QString::fromUtf8(name)) +
                                          R"(-(?<version>[\w.+!]+)-[\w.+]+\.(conda|tar\.bz2))");
        for (const QRegularExpressionMatch& match : fileName.globalMatch(QString::fromLatin1(unpackedFile(path))))
            add(name, match.captured("version").toLatin1());
    }

    void readUnpackedPackage(const QString& folder)
    {
        const QJsonObject record = QJsonDocument::fromJson(unpackedFile(folder + "/info/index.json")).object();
        add(record["name"].toString().toUtf8(), record["version"].toString().toUtf8());
    }

    /// NAME-VERSION-BUILD, with or without an extension.
    void addFileName(QByteArrayView file)
    {
        const qsizetype build = file.lastIndexOf('-');
        const qsizetype version = build > 0 ? file.lastIndexOf('-', build - 1) : -1;
        if (version > 0)
            add(file.first(version), file.sliced(version + 1, build - version - 1));
    }

    /// The builds of a name come in a row, so its versions are gathered and then sorted at once.
    void add(QByteArrayView name, QByteArrayView version)
    {
        constexpr qsizetype mostGathered = 1000;
        if (name != QByteArrayView(m_name) || m_versions.size() > mostGathered) {
            flush();
            m_name = name.toByteArray();
        }
        if (!version.isEmpty() && (m_versions.isEmpty() || m_versions.last() != QLatin1StringView(version)))
            m_versions.append(QString::fromLatin1(version));
    }

    void flush()
    {
        static const QRegularExpression packageName(R"(^[\w][\w.+-]*$)");
        QStringList texts = std::exchange(m_versions, {});
        const QString name = QString::fromLatin1(m_name);
        if (!packageName.match(name).hasMatch())
            return;
        QStringList& kept = m_index[name];
        (texts += kept).removeDuplicates();
        std::multimap<Version, QString, std::greater<>> newestFirst;
        for (const QString& text : std::as_const(texts)) {
            if (const std::optional<Version> version = Version::parse(text))
                newestFirst.emplace(*version, text);
        }
        kept.clear();
        for (auto each = newestFirst.begin(); each != newestFirst.end() && kept.size() < keptVersions; ++each)
            kept.append(each->second);
    }

    Cancellation m_cancellation;
    PackageIndex m_index;
    QByteArray m_name;
    QStringList m_versions;
};

} // namespace

QStringList packageCacheFolders()
{
    const QString home = QDir::homePath();
    QStringList folders = qEnvironmentVariable("CONDA_PKGS_DIRS").split(u',', Qt::SkipEmptyParts);
    for (const QString& file : {qEnvironmentVariable("CONDARC"), home + "/.condarc", home + "/.mambarc"}) {
        if (!file.isEmpty())
            folders += foldersInCondarc(file);
    }

    QStringList roots{qEnvironmentVariable("MAMBA_ROOT_PREFIX"), qEnvironmentVariable("CONDA_PREFIX"),
                      QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mamba"};
    for (const char* name : {".conda", ".mamba", "micromamba", "miniforge3", "mambaforge", "miniconda3", "anaconda3"})
        roots.append(home + '/' + name);
    for (const QString& program : {qEnvironmentVariable("CONDA_EXE"), findTool("conda"), findTool("conda-build")})
        roots.append(QFileInfo(program).canonicalFilePath().section(u'/', 0, -3));
    roots.removeAll(QString());
    for (const QString& root : std::as_const(roots))
        folders.append(root.section("/envs/", 0, 0) + "/pkgs");

    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    for (const QString& root : {qEnvironmentVariable("RATTLER_CACHE_DIR"), qEnvironmentVariable("PIXI_CACHE_DIR"),
                                cache + "/rattler/cache", cache + "/pixi"}) {
        if (!root.isEmpty())
            folders << root + "/repodata" << root + "/pkgs";
    }

    for (QString& folder : folders)
        folder = QFileInfo(folder).canonicalFilePath();
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

PackageIndex readPackageIndex(const QStringList& folders, const Cancellation& cancellation)
{
    IndexReader reader(cancellation);
    for (const QString& folder : folders)
        reader.readFolder(folder, 0);
    return reader.take();
}

} // namespace feedbench
