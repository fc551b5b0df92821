#include "models/recipe/render/meta/package_spec.h"

#include "models/recipe/model/conda_build_version.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/pending_pins.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

using namespace Qt::StringLiterals;

using Part = RenderedDocument::Part;

[[noreturn]] void fail(const QString& title, const QString& file, int line)
{
    throw RecipeFault("invalid-field", title, {file, line});
}

QString valueText(const Yaml& node)
{
    return node.isScalar() ? node.text() : QString();
}

/// Reads the fields inside one part of a document.
struct Reader {
    const RenderedDocument& document;
    Part part;
    const QString& file;

    int lineOf(const Yaml& node) const { return document.sourceLine(part, node.line()); }

    const Yaml& mapping(const Yaml& node, const QString& name) const
    {
        if (!node.items().empty() || !valueText(node).isEmpty())
            fail(QString("`%1` must be a mapping of keys to values").arg(name), file, lineOf(node));
        return node; // NOLINT(bugprone-return-const-ref-from-parameter): the document owns every node.
    }

    QMap<QString, PackageSpec::Setting> settings(const Yaml& node) const
    {
        QMap<QString, PackageSpec::Setting> all;
        for (const YamlEntry& entry : mapping(node, u"build"_s).entries())
            all.insert(entry.key, {entry.value, document.sourceLine(part, entry.line)});
        return all;
    }

    QList<Requirement> specs(const Yaml& node) const
    {
        QList<Requirement> all;
        const auto add = [&](const Yaml& item) {
            const Yaml::Type type = item.type();
            if (type == Yaml::Type::Map || type == Yaml::Type::List)
                fail("A requirement must be text, such as `zlib >=1.2`", file, lineOf(item));
            if (type == Yaml::Type::Scalar && !item.text().isEmpty())
                all.append({item.text(), lineOf(item)});
        };
        if (!node.isList())
            add(node);
        all.reserve(std::ssize(node.items()));
        std::ranges::for_each(node.items(), add);
        return all;
    }

    QMap<QString, QList<Requirement>> requirements(const Yaml& node) const
    {
        // conda-build passes over any other key, such as a `test` that is indented too far.
        static const QStringList sections{"build", "host", "run", "run_constrained"};
        if (!node.isMap()) { // An output's plain list serves as both.
            const QList<Requirement> both = specs(node);
            return both.isEmpty() ? QMap<QString, QList<Requirement>>()
                                  : QMap<QString, QList<Requirement>>{{"host", both}, {"run", both}};
        }
        QMap<QString, QList<Requirement>> all;
        for (const YamlEntry& entry : node.entries()) {
            if (sections.contains(entry.key))
                all.insert(entry.key, specs(entry.value));
        }
        return all;
    }
};

void mergeIntoTopLevel(PackageSpec& top, const Reader& reader)
{
    const Yaml& output = reader.part.value;
    top.build.insert(reader.settings(output["build"]));
    top.requirements.insert(reader.requirements(output["requirements"]));
    top.script = valueText(output["script"]);
    top.type = valueText(output["type"]);
    top.line = reader.lineOf(output);
}

QMap<QString, PackageSpec::Setting> outputSettings(const PackageSpec& top, const Reader& reader)
{
    const Yaml& output = reader.part.value;
    const bool hasOwn = output.contains("build");
    auto build = hasOwn ? reader.settings(output["build"]) : top.build;
    const auto adopt = [&](const QString& key) { build.insert(key, {output[key], reader.lineOf(output[key])}); };
    if (!hasOwn) {
        adopt("noarch");
        adopt("noarch_python");
        for (const char* key : {"number", "string", "features"}) {
            if (output.contains(key))
                adopt(key);
        }
    } else if (!build.contains(u"number"_s) && output.contains("number")) {
        adopt("number");
    } else if (!build.contains(u"number"_s)) {
        build.insert(u"number"_s, top.build.value(u"number"_s));
    }
    return build;
}

bool losesZeros(const Yaml& version)
{
    static const QRegularExpression padded(R"(^(?:\d+\.\d+0|0\d+\.\d+|0[0-7]+)$)");
    const QString& text = version.text();
    return version.style() == Yaml::Style::Plain && (text.startsWith(u'0') || text.endsWith(u'0')) &&
           text.contains(padded);
}

PackageSpec readOutput(const PackageSpec& top, const Reader& reader)
{
    const Yaml& output = reader.part.value;
    const bool hasVersion = !valueText(output["version"]).isEmpty();
    PackageSpec package{.name = output.contains("name") ? valueText(output["name"]) : top.name,
                        .version = hasVersion ? output["version"].text() : top.version,
                        .type = valueText(output["type"]),
                        .script = valueText(output["script"]),
                        .line = reader.lineOf(output),
                        .versionLine = hasVersion ? reader.lineOf(output["version"]) : top.versionLine,
                        .isTopLevel = false,
                        .versionIsMisread = hasVersion && losesZeros(output["version"]),
                        .build = outputSettings(top, reader),
                        .requirements = reader.requirements(output["requirements"])};
    for (const QString& section : {u"build"_s, u"host"_s, u"run"_s}) {
        QList<Requirement>& specs = package.requirements[section];
        specs.removeIf([&](const Requirement& requirement) {
            return requirement.spec.startsWith(package.name) &&
                   withoutPinMarks(requirement.spec).section(u' ', 0, 0) == package.name;
        });
        if (specs.isEmpty())
            package.requirements.remove(section);
    }
    return package;
}

bool needsAnOutput(const PackageSpec& top, const QList<PackageSpec>& outputs)
{
    return std::ranges::any_of(top.requirements.value(u"run"_s), [&](const Requirement& requirement) {
        const QString name = withoutPinMarks(requirement.spec).section(' ', 0, 0);
        return std::ranges::find(outputs, name, &PackageSpec::name) != outputs.end();
    });
}

void checkCharacters(const QString& value, QStringView field, QStringView alsoBad, const QString& file, int line)
{
    for (const QChar c : value) {
        if (!c.isLetterOrNumber() && (QStringView(u"=@#$%^&*:;\"'\\|<>?/ ").contains(c) || alsoBad.contains(c)))
            fail(QString("The %1 `%2` must not contain `%3`").arg(field, value.left(80), c), file, line);
    }
}

void checkRequirement(const Requirement& requirement, const QString& file)
{
    const QStringView spec = requirement.spec;
    const qsizetype space = spec.indexOf(u' ');
    if (space < 0)
        return;
    const QStringView rest = spec.sliced(space).trimmed();
    const QStringView second = rest.left(rest.indexOf(u' '));
    if (!second.isEmpty() && std::ranges::all_of(second, [](QChar c) { return QStringView(u"<>=!").contains(c); })) {
        fail(QString("In `%1`, the version must follow `%2` without a space")
                 .arg(withoutPinMarks(requirement.spec), second),
             file, requirement.line);
    }
}

} // namespace

bool PackageSpec::isSet(const QString& key) const
{
    static const QStringList negatives{"", "n", "no", "false", "off"};
    const Yaml value = setting(key);
    return value.isScalar() ? !negatives.contains(value.text(), Qt::CaseInsensitive) : !value.items().empty();
}

QString PackageSpec::buildNumber() const
{
    return QString::number(valueText(setting(u"number"_s)).toLongLong());
}

QList<Requirement> PackageSpec::hostRequirements() const
{
    return requirements.value(requirements.contains(u"host"_s) ? u"host"_s : u"build"_s);
}

PackageSpec readTopLevel(const RenderedDocument& document, const QString& file)
{
    const Reader package{document, document.section("package"), file};
    const Reader build{document, document.section("build"), file};
    const Reader requirements{document, document.section("requirements"), file};
    const Yaml& identity = package.mapping(package.part.value, "package");
    return {.name = valueText(identity["name"]),
            .version = valueText(identity["version"]),
            .line = package.lineOf(identity.contains("name") ? identity["name"] : identity),
            .versionLine = package.lineOf(identity["version"]),
            .build = build.settings(build.part.value),
            .requirements = requirements.requirements(requirements.mapping(requirements.part.value, "requirements"))};
}

void layOver(PackageSpec& top, const PackageSpec& overlay, bool append)
{
    if (!overlay.name.isEmpty())
        top.name = overlay.name;
    if (!overlay.version.isEmpty())
        top.version = overlay.version;
    // The overlay's lines are not the recipe's.
    for (const auto& [key, setting] : overlay.build.asKeyValueRange())
        top.build.insert(key, {setting.value});
    for (const auto& [section, specs] : overlay.requirements.asKeyValueRange()) {
        if (!append)
            top.requirements[section].clear();
        for (const Requirement& requirement : specs)
            top.requirements[section].append({requirement.spec});
    }
}

QList<PackageSpec> readPackages(const RenderedDocument& document, PackageSpec top, bool topPinsSubpackage,
                                const QString& file)
{
    const QList<Part>& parts = document.outputs();
    const auto sharesName = [&](const Part& part) { return part.value["name"].text() == top.name; };
    for (const Part& part : parts) {
        const Reader reader{document, part, file};
        if (!part.value.isMap())
            fail("An output must be a mapping that starts with `name:`", file, reader.lineOf(part.value));
        if (sharesName(part))
            mergeIntoTopLevel(top, reader);
    }
    QList<PackageSpec> packages;
    for (const Part& part : parts) {
        packages.append(sharesName(part) ? top : readOutput(top, {document, part, file}));
        packages.last().outputIndex = static_cast<int>(packages.size()) - 1;
    }
    if (parts.isEmpty() ||
        (std::ranges::none_of(parts, sharesName) && (topPinsSubpackage || needsAnOutput(top, packages))))
        packages.append(top);
    return packages;
}

void validate(const PackageSpec& package, const QString& file)
{
    if (package.name.isEmpty())
        fail("The package has no `name`", file, package.line);
    if (package.name != package.name.toLower())
        fail(QString("The name `%1` must be in lower case").arg(package.name), file, package.line);
    if (package.version.isEmpty())
        fail(QString("`%1` has no `version`").arg(package.name), file, std::max(package.versionLine, package.line));
    checkCharacters(package.name, u"name", u"!", file, package.line);
    checkCharacters(package.version, u"version", u"-", file, package.versionLine);
    checkCharacters(withoutPinMarks(valueText(package.setting(u"string"_s))), u"build string", u"-!", file,
                    package.build.value(u"string"_s).line);

    bool isInteger = false;
    const QString number = valueText(package.setting(u"number"_s));
    number.toLongLong(&isInteger);
    if (!isInteger && !number.isEmpty() && number != u"unresolved")
        fail(QString("The build number `%1` is not an integer").arg(number), file,
             package.build.value(u"number"_s).line);
    if (number.startsWith(u'-') && condaBuildIsAtLeast("26.7"))
        fail("The build number must not be negative", file, package.build.value(u"number"_s).line);
    const Yaml noarch = package.setting(u"noarch"_s);
    if (package.isSet(u"noarch"_s) && !noarch.boolean() && noarch.text() != u"python" && noarch.text() != u"generic")
        fail("`noarch` must be `python` or `generic`", file, package.build.value(u"noarch"_s).line);
    for (const QString& section : {u"build"_s, u"host"_s, u"run"_s}) {
        for (const Requirement& requirement : package.requirements.value(section))
            checkRequirement(requirement, file);
    }
}

} // namespace feedbench
