#include "models/packages/environment.h"
#include "models/packages/package_record.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

constexpr qint64 maxRecordBytes = 500'000'000;

struct CondaRecord {
    Package package;
    /// The .dist-info and .egg-info entries that it put directly in site-packages.
    QSet<QString> distributions;
};

bool isDistribution(QStringView name)
{
    return name.endsWith(u".dist-info") || name.endsWith(u".egg-info") || name.endsWith(u".egg");
}

CondaRecord readRecord(const QString& path)
{
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(readBytes(path, maxRecordBytes), &error).object();
    const auto package = packageFromRecord(object);
    if (!package) {
        throw InputError(path, "is not a package record: " + (error.error != QJsonParseError::NoError
                                                                  ? error.errorString()
                                                                  : QString("it has no name or no version")));
    }
    CondaRecord record{*package};
    const QString site = "site-packages/";
    for (const QJsonValueConstRef& entry : object["files"].toArray()) {
        const QString file = entry.toString().replace(u'\\', u'/');
        if (const qsizetype start = file.indexOf(site); start >= 0) {
            if (const QString top = file.mid(start + site.size()).section(u'/', 0, 0); isDistribution(top))
                record.distributions.insert(top);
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

/// From the metadata's headers, else from the entry's own name.
Package readDistribution(const QFileInfo& entry)
{
    QString headers;
    for (const char* name : {"/METADATA", "/PKG-INFO", "/EGG-INFO/PKG-INFO", ""}) {
        QFile file(entry.filePath() + name);
        if (headers.isEmpty() && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
            headers = QString::fromUtf8(file.read(65536));
    }
    const auto field = [&](const QRegularExpression& header, int part) {
        const QString value = header.match(headers).captured("value");
        return value.isEmpty() ? entry.completeBaseName().section(u'-', part, part) : value;
    };
    static const QRegularExpression name(R"((?m)^Name: *(?<value>\S+))");
    static const QRegularExpression version(R"((?m)^Version: *(?<value>\S+))");
    return Package::fromPip(field(name, 0), field(version, 1));
}

QList<Package> withPipPackages(const QList<CondaRecord>& records, const QString& site)
{
    QSet<QString> owned;
    for (const CondaRecord& record : records)
        owned += record.distributions;

    QList<Package> packages;
    QSet<QString> present;
    QSet<QString> pipNames;
    for (const QFileInfo& entry : site.isEmpty() ? QFileInfoList() : QDir(site).entryInfoList()) {
        // pip leaves "~umpy-1.0.dist-info" behind when it is interrupted.
        if (!isDistribution(entry.fileName()) || entry.fileName().startsWith(u'~'))
            continue;
        present.insert(entry.fileName());
        if (!owned.contains(entry.fileName())) {
            packages.append(readDistribution(entry));
            pipNames.insert(packages.last().name);
        }
    }
    // conda-meta goes on listing a package that pip has replaced or removed.
    for (const CondaRecord& record : records) {
        const bool isGone =
            !site.isEmpty() && !record.distributions.isEmpty() && !present.intersects(record.distributions);
        if (!isGone && !pipNames.contains(record.package.name))
            packages.append(record.package);
    }
    return packages;
}

} // namespace

bool isPrefix(const QString& folder)
{
    return QFileInfo(folder + "/conda-meta").isDir();
}

Environment readPrefix(const QString& folder, const Cancellation& cancellation)
{
    if (!isPrefix(folder))
        throw InputError(folder, "is not a conda environment: it has no conda-meta folder");
    const QDir meta(folder + "/conda-meta");
    if (!meta.isReadable())
        throw InputError(meta.path(), "cannot be read");
    QList<CondaRecord> records;
    for (const QString& name : meta.entryList({"*.json"}, QDir::Files, QDir::Name)) {
        cancellation.throwIfCancelled();
        records.append(readRecord(meta.filePath(name)));
    }
    Environment environment{withPipPackages(records, sitePackages(QDir(folder), records))};
    std::ranges::stable_sort(environment.packages, {}, &Package::name);
    return environment;
}

} // namespace feedbench
