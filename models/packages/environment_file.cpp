#include "models/packages/environment_file.h"

#include "models/core/input_error.h"
#include "models/packages/match_spec.h"
#include "models/packages/pip_list.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

Package condaRequirement(const Yaml& item, const QString& name)
{
    if (const auto package = Package::fromUrl(item.text()))
        return *package;
    const auto spec = MatchSpec::parse(item.text());
    if (!spec)
        throw InputError(name, QString("\"%1\" is not a package spec").arg(flatText(item).left(80)), item.line());
    const QString channel = item.text().section("::", 0, -2);
    Package package = Package::fromFields(spec->name, spec->version == "*" ? QString() : spec->version,
                                          spec->build == "*" ? QString() : spec->build,
                                          channelName(channel) == spec->channel ? channel : spec->channel);
    package.details.insert(spec->otherKeys);
    return package;
}

/// `conda env export` pins everything, down to packages that nobody asks for.
bool isExport(const QList<Package>& packages)
{
    static const QRegularExpression pinned(R"(\A[\w.!+]+(?:\.\*)?\z)");
    const auto isPinned = [](const Package& it) { return it.version.contains(pinned); };
    const auto hasBuild = [](const Package& it) { return !it.build.isEmpty() && !it.build.contains(u'*'); };
    return !std::ranges::all_of(packages, &Package::isFromPip) && std::ranges::all_of(packages, isPinned) &&
           (std::ranges::all_of(packages, hasBuild) || std::ranges::any_of(packages, isNeverAskedFor));
}

class DependencyReader {
public:
    DependencyReader(const QString& text, QString name, Environment& environment)
        : m_lines(text.split(u'\n')), m_name(std::move(name)), m_environment(environment)
    {
    }

    void read(const Yaml& item, const QString& selector = {})
    {
        static const QRegularExpression selectorKey(R"(\Asel\((.+)\)\z)");
        if (item.isScalar() || item.isList())
            add(condaRequirement(item, m_name), item, selector);
        for (const YamlEntry& entry : item.entries()) {
            if (const auto match = selectorKey.match(entry.key); match.hasMatch())
                read(entry.value, match.captured(1));
            else if (entry.key == "pip")
                readPip(entry.value, selector.isEmpty() ? selectorAt(entry.line) : selector);
            else
                addOther(entry.key + ": " + flatText(entry.value));
        }
    }

private:
    void readPip(const Yaml& list, const QString& selector)
    {
        for (const Yaml& item : list.isList() ? list.items() : std::vector{list}) {
            const qsizetype known = m_environment.packages.size();
            if (!item.isNull() && !addPipRequirement(item.text(), m_environment))
                addOther("pip: " + flatText(item));
            if (m_environment.packages.size() == known)
                continue;
            const Package asked = m_environment.packages.takeLast();
            Package package = Package::fromPip(asked.name, asked.version);
            package.details = asked.details;
            add(package, item, selector);
        }
    }

    void add(Package package, const Yaml& item, const QString& outerSelector)
    {
        if (const QString selector = outerSelector.isEmpty() ? selectorAt(item.line()) : outerSelector;
            !selector.isEmpty())
            package.details[detail::selector] = selector;
        m_environment.packages.append(package);
    }

    /// What is no package can still be compared as text.
    void addOther(const QString& text)
    {
        QString& others = m_environment.settings["other dependencies"];
        others += (others.isEmpty() ? "" : "; ") + text;
    }

    /// Only platforms can be selected; anything else in brackets is a comment.
    QString selectorAt(int line) const
    {
        static const QRegularExpression selector(
            R"(\s#[^\[]*\[((?:[ ()]|\b(?:not|and|or|unix|osx|(?:linux|win)(?:32|64)?|x86(?:_64)?|aarch64|arm64|)"
            R"(ppc64le|s390x)\b)++)\])");
        return selector.match(m_lines.value(line - 1)).captured(1).simplified();
    }

    QStringList m_lines;
    QString m_name;
    Environment& m_environment;
};

} // namespace

bool isNeverAskedFor(const Package& package)
{
    return package.name == "ca-certificates" || package.name == "_openmp_mutex";
}

std::optional<PastedYaml> findEnvironmentFile(const QString& text)
{
    static const QRegularExpression key(R"((?m)^ *+dependencies: *+(?:\[|(?:#.*+|\s)*+- ))");
    // The records of `conda search --info` have this key too.
    static const QRegularExpression record(R"((?m)^\s?file name *:)");
    const qsizetype position = text.contains(record) ? -1 : text.indexOf(key);
    return position < 0 ? std::nullopt : std::optional(PastedYaml::around(text, position));
}

Environment readEnvironmentFile(const PastedYaml& document, const QString& name)
{
    const Yaml root = Yaml::parse(document.text, name);
    Environment environment{.name = root["name"].text(), .schema = "environment.yml"};
    environment.variables.emplace();
    DependencyReader dependencies(document.text, name, environment);
    for (const YamlEntry& entry : root.entries()) {
        if (entry.key == "dependencies") {
            for (const Yaml& item : entry.value.items())
                dependencies.read(item);
        } else if (entry.key == "channels") {
            environment.setChannels(entry.value.texts());
        } else if (entry.key == "variables") {
            for (const YamlEntry& variable : entry.value.entries())
                environment.variables->insert(variable.key, flatText(variable.value));
        } else {
            const bool isLabel = entry.key == "name" || entry.key == "prefix";
            (isLabel ? environment.labels : environment.settings)[entry.key] = flatText(entry.value);
        }
    }
    environment.isComplete = isExport(environment.packages);
    for (Package& package : environment.packages) {
        if (environment.isComplete && package.version.endsWith(".*")) // With --no-builds, "=1.3" means that version.
            package.version.chop(2);
    }
    return environment;
}

} // namespace feedbench
