#include "models/packages/prefix_contents.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/environment.h"
#include "models/packages/package_record.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feedbench {
namespace {

constexpr qint64 maxRecordBytes = 500'000'000;
constexpr qint64 maxHeaderBytes = 262'144;

bool isDistribution(QStringView name)
{
    return name.endsWith(u".dist-info") || name.endsWith(u".egg-info") || name.endsWith(u".egg");
}

QStringList textsOf(const QJsonValue& array)
{
    QStringList texts;
    for (const QJsonValueConstRef& entry : array.toArray())
        texts.append(entry.toString());
    return texts;
}

CondaRecord readRecord(const QString& path, PrefixDetail detail)
{
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(readBytes(path, maxRecordBytes), &error).object();
    const auto package = packageFromRecord(object);
    if (!package) {
        throw InputError(path, "is not a package record: " + (error.error != QJsonParseError::NoError
                                                                  ? error.errorString()
                                                                  : QString("it has no name or no version")));
    }
    CondaRecord record{*package,
                       path,
                       object["subdir"].toString(),
                       textsOf(object["depends"]),
                       textsOf(object["constrains"]),
                       textsOf(object["files"])};
    const QString site = "site-packages/";
    for (QString& file : record.files) {
        if (const qsizetype start = file.replace(u'\\', u'/').indexOf(site); start >= 0) {
            if (const QString top = file.mid(start + site.size()).section(u'/', 0, 0); isDistribution(top))
                record.distributions.insert(top);
        }
    }
    if (detail == PrefixDetail::Digests) {
        for (const QJsonValueConstRef& entry : object["paths_data"]["paths"].toArray()) {
            const QJsonObject file = entry.toObject();
            record.digests.insert(file["_path"].toString(), file["sha256"].toString());
        }
    }
    return record;
}

/// Only the installed Python's: an upgrade leaves pip's packages behind where nothing imports them.
QString sitePackages(const QDir& prefix, const QList<CondaRecord>& records)
{
    const auto python = std::ranges::find(records, "python", [](const auto& record) { return record.package.name; });
    if (python == records.end())
        return {};
    const QString library = "lib/python" + python->package.version.section(u'.', 0, 1);
    QStringList candidates{library, "Lib"};
    if (python->package.build.endsWith(u't')) // Free-threaded.
        candidates.prepend(library + 't');
    for (const QString& candidate : std::as_const(candidates)) {
        if (prefix.exists(candidate + "/site-packages"))
            return prefix.filePath(candidate + "/site-packages");
    }
    return {};
}

/// Where pip took a distribution from, as `pip freeze` spells it. Empty for an index.
QString directUrlOf(const QString& metadataFolder)
{
    QFile file(metadataFolder + "/direct_url.json");
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject record = QJsonDocument::fromJson(file.read(maxHeaderBytes)).object();
    QString url = record["url"].toString();
    if (const QJsonObject vcs = record["vcs_info"].toObject(); !vcs.isEmpty())
        url = vcs["vcs"].toString() + '+' + url + '@' + vcs["commit_id"].toString();
    QStringList fragments;
    if (const QString hash = record["archive_info"]["hash"].toString(); !hash.isEmpty())
        fragments.append(hash);
    if (record.contains("subdirectory"))
        fragments.append("subdirectory=" + record["subdirectory"].toString());
    return fragments.isEmpty() ? url : QString(url + '#' + fragments.join(u'&'));
}

/// From the metadata's headers, else from the entry's own name.
Distribution readDistribution(const QFileInfo& entry)
{
    Distribution distribution{.entry = entry.fileName(), .metadataPath = entry.filePath()};
    QString name = entry.completeBaseName().section(u'-', 0, 0);
    QString version = entry.completeBaseName().section(u'-', 1, 1);
    for (const char* below : {"/METADATA", "/PKG-INFO", "/EGG-INFO/PKG-INFO", ""}) {
        QFile file(entry.filePath() + below);
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Text))
            continue;
        distribution.metadataPath = file.fileName();
        // An empty line ends the headers; the description after it may quote anything.
        for (const QString& line : QString::fromUtf8(file.read(maxHeaderBytes)).section("\n\n", 0, 0).split(u'\n')) {
            const QString value = line.section(u':', 1).trimmed();
            if (line.startsWith("Name:") && !value.isEmpty())
                name = value;
            else if (line.startsWith("Version:") && !value.isEmpty())
                version = value;
            else if (line.startsWith("Requires-Dist:"))
                distribution.requirements.append(value);
        }
        break;
    }
    distribution.package = Package::fromPip(name, version);
    distribution.package.details[detail::source] = directUrlOf(entry.filePath());
    return distribution;
}

QList<Distribution> readDistributions(const QString& site, const QList<CondaRecord>& records)
{
    QHash<QString, QString> owners;
    for (const CondaRecord& record : records) {
        for (const QString& entry : record.distributions)
            owners.insert(entry, record.package.name);
    }
    QList<Distribution> distributions;
    for (const QFileInfo& entry : site.isEmpty() ? QFileInfoList() : QDir(site).entryInfoList()) {
        // pip leaves "~umpy-1.0.dist-info" behind when it is interrupted.
        if (isDistribution(entry.fileName()) && !entry.fileName().startsWith(u'~')) {
            distributions.append(readDistribution(entry));
            distributions.last().owner = owners.value(entry.fileName());
        }
    }
    return distributions;
}

} // namespace

const CondaRecord* PrefixContents::record(const QString& name) const
{
    const auto found = std::ranges::find(records, name, [](const CondaRecord& record) { return record.package.name; });
    return found != records.end() ? &*found : nullptr;
}

const Distribution* PrefixContents::distribution(const QString& name) const
{
    // Where both pip's and conda's metadata remain, pip's files are the ones on disk.
    const QString wanted = normalPypiName(name);
    const Distribution* found = nullptr;
    for (const Distribution& candidate : distributions) {
        if (candidate.package.name == wanted && (!found || candidate.owner.isEmpty()))
            found = &candidate;
    }
    return found;
}

bool PrefixContents::isDisplacedByPip(const CondaRecord& record) const
{
    const auto isPips = [&](const Distribution& it) {
        return it.owner.isEmpty() && it.package.name == record.package.name;
    };
    const auto isOwn = [&](const Distribution& it) { return record.distributions.contains(it.entry); };
    return std::ranges::any_of(distributions, isPips) ||
           (!sitePackages.isEmpty() && !record.distributions.isEmpty() && std::ranges::none_of(distributions, isOwn));
}

PrefixContents readPrefixContents(const QString& folder, PrefixDetail detail, const Cancellation& cancellation)
{
    if (!isPrefix(folder))
        throw InputError(folder, QFileInfo::exists(folder) ? "is not a conda environment: it has no conda-meta folder"
                                                           : "does not exist");
    const QDir meta(folder + "/conda-meta");
    if (!meta.isReadable())
        throw InputError(meta.path(), "cannot be read");
    PrefixContents contents{folder};
    for (const QString& name : meta.entryList({"*.json"}, QDir::Files, QDir::Name)) {
        cancellation.throwIfCancelled();
        contents.records.append(readRecord(meta.filePath(name), detail));
    }
    contents.sitePackages = sitePackages(QDir(folder), contents.records);
    contents.distributions = readDistributions(contents.sitePackages, contents.records);
    return contents;
}

} // namespace feedbench
