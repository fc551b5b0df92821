#include "models/packages/package_record.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace feedbench {
namespace {

QMap<QString, QString> distributionsAmong(const QJsonArray& files)
{
    static const QRegularExpression metadata(R"(site-packages[/\\](?<name>[\w.]+)(?:-(?<version>[^-/\\]+))?)"
                                             R"((?:-[^/\\]+)?\.(?:dist|egg)-info(?:[/\\]|\z))");
    QMap<QString, QString> distributions;
    for (const QJsonValueConstRef& entry : files) {
        const QString file = entry.toString();
        if (const auto match = file.contains("-info") ? metadata.match(file) : QRegularExpressionMatch();
            match.hasMatch())
            distributions[normalPypiName(match.captured("name"))] = match.captured("version");
    }
    return distributions;
}

} // namespace

std::optional<Package> packageFromRecord(const QJsonObject& record)
{
    const QString name = record["name"].toString();
    const QString version = record["version"].toString();
    if (name.isEmpty() || version.isEmpty())
        return std::nullopt;
    const Package located = Package::fromUrl(record["url"].toString()).value_or(Package());
    const QString channel = record["channel"].toString();
    Package package = Package::fromFields(name, version, record["build"].toString(record["build_string"].toString()),
                                          channel.isEmpty() ? located.channel : channel);
    if (!package.isFromPip()) {
        for (const QLatin1StringView key : {detail::subdir, detail::md5, detail::sha256}) {
            if (const QString value = record[key].toString(); !value.isEmpty())
                package.details[key] = value;
        }
        // `conda list --json` has these two in place of the URL.
        if (const QString address = channelAddress(record["base_url"].toString()); !address.isEmpty())
            package.details[detail::address] = address;
        if (const QString subdir = subdirOf(record["platform"].toString()); !subdir.isEmpty())
            package.details[detail::subdir] = subdir;
        package.details.insert(located.details);
    }
    if (record.contains("editable_project_location"))
        package.details["location"] = record["editable_project_location"].toString();
    // An installed package's dependencies stay out, so that a prefix compares as its list does.
    if (record.contains("files"))
        package.distributions = distributionsAmong(record["files"].toArray());
    else if (record.contains("depends"))
        package.depends = record["depends"].toVariant().toStringList();
    return package;
}

QJsonValue packageJson(const std::optional<Package>& package)
{
    if (!package)
        return QJsonValue::Null;
    return QJsonObject{{"version", package->version}, {"build", package->build}, {"channel", package->channel}};
}

} // namespace feedbench
