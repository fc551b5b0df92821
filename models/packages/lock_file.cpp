#include "models/packages/lock_file.h"

#include "models/core/input_error.h"

#include <QHash>
#include <QRegularExpression>

namespace feedbench {
namespace {

InputError damaged(const QString& name, const QString& cause)
{
    return {name, "is a lock file that is cut short or damaged: " + cause};
}

/// Copies the entries of a map, but for those that were read in another way.
void copyOthers(const Yaml& map, const QStringList& read, QMap<QString, QString>& into)
{
    for (const YamlEntry& entry : map.entries()) {
        if (const QString text = read.contains(entry.key) ? QString() : flatText(entry.value); !text.isEmpty())
            into[entry.key] = text;
    }
}

QStringList channelsOf(const Yaml& list)
{
    QStringList channels;
    for (const Yaml& channel : list.items())
        channels.append((channel.isMap() ? channel["url"] : channel).text());
    return channels;
}

Package lockedPackage(const Yaml& record, bool isFromPip, const QString& location, const QString& name)
{
    static const QStringList identity{"name", "version", "build",   "url",      "path", "conda",   "pypi",
                                      "kind", "manager", "channel", "platform", "hash", "depends", "conda_source"};
    const std::optional<Package> located = isFromPip ? std::nullopt : Package::fromUrl(location);
    if (!located && !record["name"].isScalar() && !record.contains("conda_source"))
        throw damaged(name, "it has no record of a package it lists");
    // A package that is built from source is "NAME[HASH] @ PATH".
    Package package = located.value_or(Package{location.section(u'[', 0, 0).section(u' ', 0, 0)});
    for (const auto& [key, field] :
         {std::pair{"name", &Package::name}, {"version", &Package::version}, {"build", &Package::build}}) {
        if (record[key].isScalar())
            package.*field = record[key].text();
    }
    if (isFromPip)
        package = Package::fromPip(package.name, package.version);
    else if (record["channel"].isScalar())
        package.channel = channelName(record["channel"].text());
    if (!located)
        package.details["url"] = location.section(" @ ", -1);
    copyOthers(record, identity, package.details);
    copyOthers(record["hash"], {}, package.details);
    if (record.contains("depends") || (!isFromPip && record.contains("sha256")))
        package.depends = record["depends"].texts().replaceInStrings(" ==", " ");
    return package;
}

QList<Environment> readCondaLock(const Yaml& root, const QString& name)
{
    const Yaml& metadata = root["metadata"];
    Environment shared{.name = "default", .schema = "conda-lock " + root["version"].text()};
    shared.setChannels(channelsOf(metadata["channels"]));
    copyOthers(metadata, {"channels", "platforms"}, shared.labels);
    copyOthers(root, {"metadata", "package"}, shared.labels);

    // A package has an entry for each platform and category.
    QStringList platforms = metadata["platforms"].texts();
    QHash<QString, QMap<QString, Package>> packages;
    for (const Yaml& record : root["package"].items()) {
        const QString& platform = record["platform"].text();
        if (platform.isEmpty())
            throw damaged(name, QString("the package at line %1 has no platform").arg(record.line()));
        platforms.append(platform);
        Package package = lockedPackage(record, record["manager"].text().startsWith(u'p'), record["url"].text(), name);
        Package& known = packages[platform][package.name + ' ' + package.version + ' ' + package.build];
        if (known.details.contains(detail::category)) {
            QStringList categories = known.details[detail::category].split(u' ') << record["category"].text();
            categories.sort();
            package.details[detail::category] = categories.join(u' ');
        }
        known = package;
    }
    platforms.removeDuplicates();
    QList<Environment> environments;
    for (const QString& platform : std::as_const(platforms)) {
        shared.platform = shared.platformName = platform;
        shared.packages = packages.value(platform).values();
        environments.append(shared);
    }
    return environments;
}

QString locationOf(const Yaml& entry)
{
    for (const char* key : {"conda", "pypi", "conda_source", "url", "path"}) {
        if (entry.contains(key))
            return entry[key].text();
    }
    return {};
}

/// An environment lists locations, and the records follow once for all environments.
class PixiReader {
public:
    PixiReader(Yaml root, QString name) : m_root(std::move(root)), m_name(std::move(name))
    {
        for (const Yaml& record : m_root["packages"].items())
            m_records[locationOf(record)].append(record);
        for (const Yaml& platform : m_root["platforms"].items())
            m_platforms[platform["name"].text()] = platform;
    }

    QList<Environment> read() const
    {
        QList<Environment> environments;
        for (const YamlEntry& entry : m_root["environments"].entries()) {
            Environment shared{.name = entry.key, .schema = "pixi " + m_root["version"].text()};
            shared.setChannels(channelsOf(entry.value["channels"]));
            copyOthers(entry.value, {"channels", "packages"}, shared.settings);
            copyOthers(m_root, {"environments", "packages", "platforms"}, shared.labels);
            for (const YamlEntry& list : entry.value["packages"].entries())
                environments.append(onPlatform(shared, list));
            if (entry.value["packages"].entries().empty())
                environments.append(shared);
        }
        return environments;
    }

private:
    Environment onPlatform(Environment environment, const YamlEntry& list) const
    {
        const Yaml platform = m_platforms.value(list.key);
        environment.platformName = list.key;
        environment.platform = platform.contains("subdir") ? platform["subdir"].text() : list.key;
        copyOthers(platform, {"name", "subdir"}, environment.settings);
        for (const Yaml& entry : list.value.items()) {
            const QString location = locationOf(entry);
            const Yaml record = recordOf(entry);
            Package package = lockedPackage(record.isNull() ? entry : record, entry.contains("pypi"), location, m_name);
            copyOthers(entry, {"conda", "pypi", "conda_source", "name", "version", "build"}, package.details);
            if (record.isNull())
                environment.unopened.append(package.name);
            environment.packages.append(package);
        }
        return environment;
    }

    /// Several records share the location of a source, and then the entry repeats the fields that tell them apart.
    Yaml recordOf(const Yaml& entry) const
    {
        const QList<Yaml> records = m_records.value(locationOf(entry));
        const auto found = std::ranges::find_if(records, [&](const Yaml& record) {
            return std::ranges::all_of(entry.entries(), [&](const YamlEntry& field) {
                return !record.contains(field.key) || flatText(record[field.key]) == flatText(field.value);
            });
        });
        return found != records.end() ? *found : records.value(0);
    }

    Yaml m_root;
    QString m_name;
    QHash<QString, QList<Yaml>> m_records;
    QHash<QString, Yaml> m_platforms;
};

} // namespace

std::optional<PastedYaml> findLockFile(const QString& text)
{
    constexpr qsizetype longestPreamble = 8000;
    // Whichever of its top-level keys comes first.
    static const QRegularExpression start(
        R"((?m)^ *+(?:metadata:[\s{]++(?:content_hash|channels|platforms|sources|\w+_metadata):|)"
        R"(package:\s++- (?=(?s:.){0,4000}?\bmanager: )|packages:\s++- (?:conda|conda_source|pypi|kind):|)"
        R"(environments:\s++[\w.-]++:\s++(?:channels|indexes|options|packages):|)"
        R"(version: ["']?\d++["']?(?:\s++|#.*+)++(?:environments:|platforms:\s++- name:)))");
    const qsizetype position = text.left(longestPreamble).indexOf(start);
    return position < 0 ? std::nullopt : std::optional(PastedYaml::around(text, position));
}

QList<Environment> readLockFile(const PastedYaml& document, const QString& name)
{
    const Yaml root = Yaml::parse(document.text, name);
    QList<Environment> environments;
    if (root.contains("package"))
        environments = readCondaLock(root, name);
    else if (root.contains("packages"))
        environments = PixiReader(root, name).read();
    if (environments.isEmpty())
        throw damaged(name, "it has no packages");
    return environments;
}

} // namespace feedbench
