#include "models/recipe/render/meta/build_string.h"

#include "models/jinja/value.h"
#include "models/recipe/render/meta/pending_pins.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/variant_hash.h"

#include <QRegularExpression>

#include <algorithm>
#include <string>

namespace feedbench {
namespace {

using namespace Qt::StringLiterals;

enum class Stage { Unsolved, Published };

bool isNamed(const Requirement& requirement, const QString& name)
{
    return requirement.spec.startsWith(name) && Requirement{withoutPinMarks(requirement.spec)}.name() == name;
}

bool hasAnyPrefix(const QString& key, const QStringList& prefixes)
{
    return std::ranges::any_of(
        prefixes, [&](const QString& prefix) { return std::ranges::mismatch(prefix, key).in1 == prefix.end(); });
}

/// Languages have their own prefix in the build string, so they enter the hash only with a build to tell apart.
VariantValues hashedValues(const BuildStringInput& input, const VariantValues& used)
{
    QStringList leftOut =
        QStringList{u"python"_s, u"r_base"_s, u"perl"_s, u"lua"_s} + input.space.extended(u"ignore_version"_s);
    if (input.pinsNumpyMinor)
        leftOut.append("numpy");
    VariantValues hashed = used;
    for (const auto& [key, value] : used.asKeyValueRange()) {
        if (hasAnyPrefix(key, leftOut) && !value.contains(u' '))
            hashed.remove(key);
    }
    return hashed.size() == 1 && hashed.contains(u"target_platform"_s) ? VariantValues() : hashed;
}

VariantValues virtualPackages(const PackageSpec& package)
{
    VariantValues specs;
    for (const Requirement& requirement : package.requirements.value(u"run"_s)) {
        if (requirement.spec.startsWith(u"__"))
            specs.insert(requirement.spec.section(' ', 0, 0), requirement.spec);
    }
    return specs;
}

bool ignoresExport(const PackageSpec& package, const QString& exporter, const QString& exported)
{
    const auto lists = [&](const QString& key, const QString& name) {
        return std::ranges::any_of(package.setting(key).texts(),
                                   [&](const QString& spec) { return isNamed({spec}, name); });
    };
    return lists(u"ignore_run_exports"_s, exported) || lists(u"ignore_run_exports_from"_s, exporter);
}

/// The sysroot of glibc 2.12 exports nothing, and that of 2.17 only on linux-64, where it is not the oldest.
bool exportsGlibc(const QString& version, const QString& platform)
{
    return version != u"2.12" && (version != u"2.17" || platform == u"linux-64");
}

/// The run exports of the C standard library, which a solve would add.
VariantValues exportedVirtualPackages(const PackageSpec& package, const QString& platform, QStringList& doubts)
{
    const bool isMac = platform.startsWith(u"osx");
    const QString exporter = (isMac ? "macosx_deployment_target_" : "sysroot_") + platform;
    const QString exported = isMac ? u"__osx"_s : u"__glibc"_s;
    if (package.isNoarch() || ignoresExport(package, exporter, exported))
        return {};
    static const QRegularExpression exact(R"(^\S+\s+=*(\d+(?:\.\d+)+)(?![\d.*]*\|))");
    VariantValues exports;
    for (const QString& section : {u"build"_s, u"host"_s}) {
        for (const Requirement& requirement : package.requirements.value(section)) {
            if (!isMac && requirement.spec.startsWith(u"nvcc_linux-") &&
                !ignoresExport(package, requirement.name(), exported))
                doubts.append(QString("The hash holds any `__glibc` that `%1` exports.").arg(requirement.name()));
            if (!exports.isEmpty() || !isNamed(requirement, exporter))
                continue;
            const QString version = exact.match(requirement.spec).captured(1);
            if (version.isEmpty())
                doubts.append(QString("The hash holds the version of `%1` that the solve picks.").arg(exporter));
            else if (isMac || exportsGlibc(version, platform))
                exports.insert(exported, exported + " >=" + version + (isMac ? "" : ",<3.0.a0"));
        }
    }
    return exports;
}

void appendJson(std::string& json, const QString& text)
{
    const auto needsNoEscape = [](QChar c) { return c >= u' ' && c <= u'~' && c != u'"' && c != u'\\'; };
    if (!std::ranges::all_of(text, needsNoEscape)) {
        json += jinja::toJson(text).toStdString();
        return;
    }
    const size_t start = json.size();
    json.append(text.size() + 2, '"');
    std::ranges::transform(text, &json[start + 1], [](QChar c) { return c.toLatin1(); });
}

QString hashOf(const VariantValues& values, const VariantSpace& space)
{
    if (values.isEmpty())
        return {};
    std::string json;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        json += json.empty() ? "{" : ", ";
        appendJson(json, key);
        json += ": ";
        if (space.isStructured(value))
            json += value.toStdString();
        else
            appendJson(json, value);
    }
    json += '}';
    return 'h' + variantHash(json);
}

QString languageVersion(const BuildStringInput& input, const QString& name, int places, Stage stage,
                        QStringList& doubts)
{
    QString version;
    for (const Requirement& requirement : input.package.hostRequirements()) {
        if (requirement.spec.startsWith(name + ' '))
            version = requirement.spec.simplified().section(' ', 1, 1);
    }
    // A solve gives a whole version, for which the variant's is the best guess.
    const bool isVague =
        version.isEmpty() || !version[0].isDigit() || version.section('.', 0, places - 1).contains('*');
    const bool isLeftToSolve = !version.isEmpty() && (isVague || version.contains(u'|'));
    if (version.isEmpty() || (stage == Stage::Published && isVague))
        version = input.variant.value(QString(name).replace('-', '_')).section(' ', 0, 0);
    const QString last = version.section('.', places - 1, places - 1);
    if (stage == Stage::Published && (isLeftToSolve || last.isEmpty() || last.contains(u'*')))
        doubts.append(QString("It holds the version of `%1` that the solve picks.").arg(name));
    version = withoutPinMarks(version).section('.', 0, places - 1).remove('.');
    return stage == Stage::Published ? version.remove('*') : version;
}

QString languagePrefix(const BuildStringInput& input, Stage stage, QStringList& doubts)
{
    static const std::tuple<QString, QString, int> languages[] = {
        {"np", "numpy", 2}, {"py", "python", 2}, {"pl", "perl", 3},      {"lua", "lua", 2},
        {"r", "r", 2},      {"r", "r-base", 2},  {"mro", "mro-base", 3}, {"mro", "mro-base_impl", 3}};
    const PackageSpec& package = input.package;
    QStringList parts;
    for (const auto& [prefix, name, places] : languages) {
        // NOLINTNEXTLINE(modernize-type-traits): it mistakes the captured binding for a trait.
        const auto named = [&name](const Requirement& requirement) { return isNamed(requirement, name); };
        QSet<QString> inRun;
        for (const Requirement& requirement : package.requirements.value(u"run"_s)) {
            if (named(requirement))
                inRun.insert(requirement.spec);
        }
        if (inRun.isEmpty() || (name == u"numpy" && !input.pinsNumpyMinor) ||
            std::ranges::none_of(package.hostRequirements(), named)) {
            continue;
        }
        if (name == u"python" && (package.setting(u"noarch"_s).text() == name || package.isSet(u"noarch_python"_s)))
            parts.append(prefix.repeated(stage == Stage::Unsolved ? inRun.size() : 1));
        else
            parts.append(prefix + languageVersion(input, name, places, stage, doubts));
    }
    parts.removeDuplicates();
    return parts.join(QString());
}

constexpr qsizetype hashLength = 8;

/// Where the next "h" with seven hexadecimal digits starts, or -1.
qsizetype findHash(QStringView text, qsizetype from)
{
    const auto isHexDigit = [](QChar c) { return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'f'); };
    for (qsizetype at = from; at + hashLength <= text.size(); ++at) {
        if (text[at] == u'h' && std::ranges::all_of(text.sliced(at + 1, hashLength - 1), isHexDigit))
            return at;
    }
    return -1;
}

QString withHash(QString text, const QString& hash)
{
    if (qsizetype at = findHash(text, 0); at >= 0) {
        for (; at >= 0; at = findHash(text, at + hash.size()))
            text.replace(at, hashLength, hash);
        return text;
    }
    const qsizetype cut = text.lastIndexOf('_');
    const QString head = text.left(cut);
    bool headIsNumber = false;
    head.toLongLong(&headIsNumber);
    if (headIsNumber)
        return hash.isEmpty() ? text : hash + '_' + text;
    return head + hash + text.sliced(head.size());
}

QString buildString(const BuildStringInput& input, const QString& hash, Stage stage, QStringList& doubts)
{
    if (const Yaml own = input.package.setting(u"string"_s); own.isScalar() && !own.text().isEmpty()) {
        if (input.spellsHash)
            return withHash(own.text(), hash);
        return stage == Stage::Unsolved ? own.text()
                                        : QString(own.text()).replace('h' + hashPlaceholder.toString(), hash);
    }
    QStringList parts = input.package.setting(u"features"_s).texts();
    if (const QString prefix = languagePrefix(input, stage, doubts); !prefix.isEmpty())
        parts.prepend(prefix);
    parts.append(input.package.buildNumber());
    return withHash(parts.join('_'), hash);
}

} // namespace

BuildStrings buildStrings(const BuildStringInput& input)
{
    const UsedValues& used = input.used;
    VariantValues hashed = hashedValues(input, used.ofVariant);
    BuildStrings strings{.hashedKeys = hashed.keys()};
    const VariantValues written = virtualPackages(input.package);
    hashed.insert(written);
    const QString unsolvedHash = hashOf(hashed, input.space);
    strings.unsolved = buildString(input, unsolvedHash, Stage::Unsolved, strings.doubts);

    QStringList hashDoubts = used.doubts;
    const VariantValues exported =
        exportedVirtualPackages(input.package, input.variant.value(u"target_platform"_s), hashDoubts);
    if (!used.appendedByCi.isEmpty()) {
        VariantValues onCi = used.ofVariant;
        onCi.insert(used.appendedByCi);
        hashed = hashedValues(input, onCi);
        hashed.insert(written);
    }
    for (const auto& [name, spec] : exported.asKeyValueRange()) {
        if (written.value(name, spec) != spec)
            hashDoubts.append(
                QString("The hash holds either `%1` or the exported `%2`.").arg(written.value(name), spec));
        hashed.insert(name, spec);
    }
    strings.predictedHash =
        exported.isEmpty() && used.appendedByCi.isEmpty() ? unsolvedHash : hashOf(hashed, input.space);
    strings.predicted = buildString(input, strings.predictedHash, Stage::Published, strings.doubts);
    if (!hashDoubts.isEmpty() && strings.predicted.contains(strings.predictedHash))
        strings.doubts += hashDoubts;
    return strings;
}

} // namespace feedbench
