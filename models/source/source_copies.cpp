#include "models/source/source_copies.h"

#include "models/core/feedstock_boundary.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/network/download.h"
#include "models/process/run_process.h"
#include "models/source/source_cache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QUrl>

#include <map>

namespace feedbench {
namespace {

QString checkoutPathOf(const Source& source)
{
    return cachedSourcePath("git " + source.location() + ' ' + source.revision + ' ' + source.branch);
}

bool hasItsChecksum(const Source& source, const QString& path, const Cancellation& cancellation)
{
    const Checksum checksum = source.checksums.value(0);
    return checksum.kind.isEmpty() || QFileInfo(path).isDir() ||
           digestsOf(path, {checksum.kind}, cancellation).value(checksum.kind) == checksum.value.toLower();
}

/// Keeps the revision's files as an archive.
QString checkOut(const Source& source, const Feedstock& feedstock, const Cancellation& cancellation)
{
    const QString target = checkoutPathOf(source);
    const bool isRemote = source.location().contains(u':') && !source.location().startsWith("file:");
    if (isRemote && !source.revision.isEmpty() && QFileInfo::exists(target))
        return target;
    QDir().mkpath(QFileInfo(target).path());
    const QTemporaryDir scratch(target);
    if (!scratch.isValid())
        throw InputError(target, "cannot be written: " + scratch.errorString());
    const auto git = [&](const QStringList& arguments) {
        ProcessRequest request{"git", QStringList{"--git-dir", scratch.path()} + arguments, scratch.path(),
                               QProcessEnvironment::systemEnvironment()};
        request.environment.insert("GIT_ALLOW_PROTOCOL", "https:http:ssh:git:file"); // `ext` would run a command.
        request.environment.insert("GIT_TERMINAL_PROMPT", "0");
        request.timeout = std::chrono::hours(1);
        return runProcess(request, cancellation);
    };
    const auto require = [&](const ProcessResult& result) {
        if (!result.succeeded())
            throw InputError(source.location(),
                             "git cannot fetch it: " + QString::fromUtf8(result.errors).simplified());
    };
    const QString url = isRemote ? source.location() : copyPathOf(source.location(), feedstock);
    QString revision = !source.revision.isEmpty() ? source.revision : source.branch.isEmpty() ? "HEAD" : source.branch;
    require(git({"init", "--bare", "--template="}));
    if (git({"fetch", "--depth=1", "--", url, revision}).succeeded())
        revision = "FETCH_HEAD";
    else // A server gives no commit by its short name.
        require(git({"fetch", "--tags", "--", url, "+refs/heads/*:refs/heads/*"}));
    QDir().mkpath(scratch.filePath("info"));
    writeAtomically(scratch.filePath("info/attributes"), "* -export-ignore -export-subst\n");
    require(git({"archive", "--prefix=source/", "--output=source.tar", "--end-of-options", revision}));
    QFile::remove(target);
    QFile::rename(scratch.filePath("source.tar"), target);
    return target;
}

/// The copy, and whether it has the recipe's checksum.
std::pair<QString, bool> fetchCopy(const Source& source, const Feedstock& feedstock, const FetchListener& onProgress,
                                   const Cancellation& cancellation)
{
    if (source.kind == Source::Kind::Repository)
        return {checkOut(source, feedstock, cancellation), true};
    if (const QString kept = copyOnDisk(source, feedstock); !kept.isEmpty()) {
        if (const bool agrees = hasItsChecksum(source, kept, cancellation);
            agrees || isLocalLocation(source.location()))
            return {kept, agrees};
    }
    for (qsizetype index = 0;; ++index) {
        const QString& mirror = source.locations[index];
        const QString path = copyPathOf(mirror, feedstock);
        try {
            if (isLocalLocation(mirror))
                throw InputError(path, "does not exist");
            download({.url = mirror,
                      .target = path,
                      .onProgress = [&](qint64 received,
                                        qint64 total) { onProgress({source.fileName, false, received, total}); },
                      .decodes = feedstock.format == RecipeFormat::MetaYaml},
                     cancellation);
            return {path, hasItsChecksum(source, path, cancellation)};
        } catch (const InputError&) {
            if (index + 1 == source.locations.size())
                throw;
        }
    }
}

} // namespace

QMap<QString, QString> digestsOf(const QString& path, const QSet<QString>& kinds, const Cancellation& cancellation)
{
    using Hash = QCryptographicHash;
    static const QMap<QString, Hash::Algorithm> algorithms{{"md5", Hash::Md5},       {"sha1", Hash::Sha1},
                                                           {"sha224", Hash::Sha224}, {"sha256", Hash::Sha256},
                                                           {"sha384", Hash::Sha384}, {"sha512", Hash::Sha512}};
    std::map<QString, Hash> hashes;
    for (const QString& kind : kinds)
        hashes.try_emplace(kind, algorithms.value(kind));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({}, "cannot be read: " + file.errorString());
    for (QByteArray block = file.read(1 << 20); !block.isEmpty(); block = file.read(1 << 20)) {
        cancellation.throwIfCancelled();
        for (auto& [kind, hash] : hashes)
            hash.addData(block);
    }
    QMap<QString, QString> digests;
    for (const auto& [kind, hash] : hashes)
        digests.insert(kind, hash.result().toHex());
    return digests;
}

bool isLocalLocation(const QString& location)
{
    return !location.contains("://") || location.startsWith("file:");
}

QString copyPathOf(const QString& location, const Feedstock& feedstock)
{
    if (!isLocalLocation(location))
        return cachedSourcePath(location, feedstock.format == RecipeFormat::MetaYaml);
    const QString given = location.startsWith("file:") ? QUrl(location).toLocalFile() : location;
    const QString path =
        given.startsWith("~/") ? QDir::homePath() + given.mid(1) : QDir(feedstock.recipeFolder).filePath(given);
    refuseLinkOutOfFeedstock(path);
    return path;
}

QString copyOnDisk(const Source& source, const Feedstock& feedstock)
{
    for (const QString& mirror : source.locations) {
        const QString path =
            source.kind == Source::Kind::Repository ? checkoutPathOf(source) : copyPathOf(mirror, feedstock);
        if (QFileInfo::exists(path))
            return path;
    }
    return {};
}

SourceTree treeOf(const Source& source, const QString& copy, SourceTree::Reading reading,
                  const Cancellation& cancellation)
{
    if (QFileInfo(copy).isDir())
        return SourceTree::ofFolder(copy, cancellation);
    const bool isCheckout = source.kind == Source::Kind::Repository;
    if (!source.isUnpacked && !isCheckout) {
        const bool isKept = !reading.keeps || reading.keeps(source.fileName);
        return SourceTree({{source.fileName, isKept ? readBytes(copy, 500'000'000) : QByteArray()}});
    }
    reading.hoists = source.hoists || isCheckout;
    try {
        return SourceTree::ofArchive(copy, reading, cancellation);
    } catch (const InputError& error) {
        throw InputError(source.location(), error.cause());
    }
}

FetchedSources fetchSources(const QList<Source>& sources, const Feedstock& feedstock, const FetchListener& onProgress,
                            const Cancellation& cancellation)
{
    const FetchListener report = onProgress ? onProgress : [](const FetchProgress&) {};
    FetchedSources fetched;
    for (const Source& source : sources) {
        report({source.fileName});
        const auto [copy, agrees] = fetchCopy(source, feedstock, report, cancellation);
        if (!agrees)
            fetched.notes.append(source.location() + " differs from its checksum in the recipe.");
        const auto reading = [&](qint64 read, qint64 total) { report({source.fileName, true, read, total}); };
        fetched.tree.lay(treeOf(source, copy, {.onProgress = reading}, cancellation), source.folder);
    }
    return fetched;
}

} // namespace feedbench
