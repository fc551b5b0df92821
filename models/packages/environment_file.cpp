#include "models/packages/environment_file.h"

#include "models/packages/match_spec.h"
#include "models/packages/pip_list.h"
#include "models/packages/platform.h"
#include "models/text/input_error.h"
#include "models/text/yaml.h"

#include <QHash>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// The YAML around `position`, without indentation. Prose before it becomes blank, so that lines keep their numbers.
QString documentAround(const QString& text, qsizetype position)
{
    static const QRegularExpression topLevel(R"(\A(?:[\s#]|- |[a-z_-]+:(?:\s|\z)|\z))");
    static const QRegularExpression key(R"(\A[a-z_-]+:)");
    static const QRegularExpression letter(R"(\S)");
    QStringList lines = QString(text).replace(QChar::Nbsp, u' ').split(u'\n');
    const qsizetype anchor = QStringView(text).first(position).count(u'\n');
    const QString indent(std::max<qsizetype>(lines[anchor].indexOf(letter), 0), u' ');
    const auto belongs = [&](const QString& line) {
        return line.trimmed().isEmpty() || (line.startsWith(indent) && line.mid(indent.size()).contains(topLevel));
    };
    qsizetype first = anchor;
    for (qsizetype at = anchor; at >= 0 && belongs(lines[at]); --at)
        first = lines[at].mid(indent.size()).contains(key) ? at : first;
    lines.erase(std::find_if_not(lines.begin() + anchor, lines.end(), belongs), lines.end());
    for (qsizetype at = 0; at < lines.size(); ++at)
        lines[at] = at < first ? QString() : lines[at].mid(indent.size());
    return lines.join(u'\n');
}

/// Empty where there is none. The records of `conda search --info` have this key too.
QString environmentDocument(const QString& text)
{
    static const QRegularExpression key(R"((?m)^ *+dependencies: *+(?:\[|(?:#.*+|\s)*+- ))");
    static const QRegularExpression record(R"((?m)^\s?file name *:)");
    const qsizetype position = text.contains(record) ? -1 : text.indexOf(key);
    return position < 0 ? QString() : documentAround(text, position);
}

Package condaRequirement(const Yaml& item, const QString& name)
{
    if (const auto package = Package::fromUrl(item.text()))
        return *package;
    const auto spec = MatchSpec::parse(item.text());
    if (!spec)
        throw InputError(name, QString("\"%1\" is not a package spec").arg(item.text().left(80)), item.line());
    return Package::fromFields(spec->name, spec->version == "*" ? QString() : spec->version,
                               spec->build == "*" ? QString() : spec->build, spec->channel);
}

/// `conda env export` pins everything, down to packages that nobody asks for.
bool isExport(const QList<Package>& packages)
{
    static const QRegularExpression pinned(R"(\A[\w.!+]+(?:\.\*)?\z)");
    const auto isPinned = [](const Package& it) { return it.isFromPip() || it.version.contains(pinned); };
    const auto hasBuild = [](const Package& it) { return !it.build.isEmpty() && !it.build.contains(u'*'); };
    const auto isBasic = [](const Package& it) { return it.name == "ca-certificates" || it.name == "_openmp_mutex"; };
    return std::ranges::all_of(packages, isPinned) &&
           (std::ranges::all_of(packages, hasBuild) || std::ranges::any_of(packages, isBasic));
}

qsizetype lockStart(const QString& text)
{
    constexpr qsizetype longestPreamble = 4000;
    static const QRegularExpression start(
        R"((?m)^ *+(?:metadata:\s++content_hash:|)"
        R"(version: ["']?\d++["']?(?:\s++|#.*+)++(?:environments:|platforms:\s++- name:)))");
    return text.left(longestPreamble).indexOf(start);
}

QString chosenPlatform(const QStringList& platforms)
{
    const QString native = nativePlatform();
    return platforms.contains(native) ? native : platforms.value(0);
}

Package lockedPackage(const Yaml& record, bool isFromPip, const QString& url, const QString& name)
{
    if (const auto package = isFromPip ? std::nullopt : Package::fromUrl(url))
        return *package;
    if (!record["name"].isScalar())
        throw InputError(name, "is a lock file that is cut short or damaged: it has no record of a package it lists");
    if (isFromPip)
        return Package::fromPip(record["name"].text(), record["version"].text());
    return Package::fromFields(record["name"].text(), record["version"].text(), record["build"].text());
}

/// A package has an entry for each platform and category.
QList<Package> condaLockPackages(const Yaml& root, const QString& name)
{
    const QString platform = chosenPlatform(root["metadata"]["platforms"].texts());
    QMap<QString, Package> packages;
    for (const Yaml& record : root["package"].items()) {
        if (record["platform"].text() == platform) {
            const bool isFromPip = record["manager"].text().startsWith(u'p');
            const Package package = lockedPackage(record, isFromPip, record["url"].text(), name);
            packages[package.name + ' ' + package.build] = package;
        }
    }
    return packages.values();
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
QList<Package> pixiPackages(const Yaml& root, const QString& name)
{
    const Yaml& environments = root["environments"];
    if (environments.entries().empty() || !root.contains("packages"))
        throw InputError(name, "is a lock file that is cut short or damaged: it has no packages");
    const Yaml& lists =
        (environments.contains("default") ? environments["default"] : environments.entries().front().value)["packages"];
    QStringList platforms;
    for (const YamlEntry& entry : lists.entries())
        platforms.append(entry.key);
    QHash<QString, Yaml> records;
    for (const Yaml& record : root["packages"].items())
        records[locationOf(record)] = record;

    QList<Package> packages;
    for (const Yaml& entry : lists[chosenPlatform(platforms)].items()) {
        const QString location = locationOf(entry);
        if (entry.contains("conda_source")) // "NAME[HASH] @ PATH", which has no version before it is built.
            packages.append({location.section(u'[', 0, 0).section(u' ', 0, 0)});
        else
            packages.append(lockedPackage(records.value(location), entry.contains("pypi"), location, name));
    }
    return packages;
}

} // namespace

qsizetype environmentFileLines(const QString& text)
{
    return std::ranges::count_if(environmentDocument(text).split(u'\n'), [](const QString& line) {
        return !line.trimmed().isEmpty() && !line.startsWith(u'#');
    });
}

std::optional<Environment> readEnvironmentFile(const QString& text, const QString& name)
{
    const Yaml root = Yaml::parse(environmentDocument(text), name);
    Environment environment;
    for (const Yaml& item : root["dependencies"].items()) {
        if (item.isScalar())
            environment.packages.append(condaRequirement(item, name));
        for (const QString& line : item["pip"].texts()) {
            if (const auto package = parsePipRequirement(line))
                environment.packages.append(Package::fromPip(package->name, package->version));
        }
    }
    if (environment.packages.isEmpty())
        return std::nullopt;
    environment.isComplete = isExport(environment.packages);
    for (Package& package : environment.packages) {
        if (environment.isComplete && package.version.endsWith(".*")) // With --no-builds, "=1.3" means that version.
            package.version.chop(2);
    }
    return environment;
}

bool isLockFile(const QString& text)
{
    return lockStart(text) >= 0;
}

Environment readLockFile(const QString& text, const QString& name)
{
    const Yaml root = Yaml::parse(documentAround(text, std::max<qsizetype>(lockStart(text), 0)), name);
    if (root.contains("metadata") && !root.contains("package"))
        throw InputError(name, "is a lock file that is cut short or damaged: it has no packages");
    return {root.contains("package") ? condaLockPackages(root, name) : pixiPackages(root, name)};
}

} // namespace feedbench
