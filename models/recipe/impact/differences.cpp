#include "models/recipe/impact/differences.h"

#include "models/core/wildcard.h"
#include "models/recipe/model/pins.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

/// The hashed keys, and the languages whose version a build string spells out.
VariantValues valuesInName(const RenderedOutput& output)
{
    static const QStringList languages{"python", "numpy", "perl", "lua", "r_base"};
    static const QRegularExpression spelled(R"((?<![a-z])(?:py|np|pl|lua|r)\d)");
    const bool spellsLanguage = output.predictedBuildString.contains(spelled);
    VariantValues values;
    for (const auto& [key, value] : output.variant.asKeyValueRange()) {
        const bool isSpelled =
            spellsLanguage && languages.contains(key) && (key != u"numpy" || output.buildString.startsWith("np"));
        if (isSpelled || output.hashedKeys.contains(key))
            values.insert(key, value.isNull() ? QString("") : value);
    }
    return values;
}

/// rattler-build hashes "version build" of each sibling that a package pins exactly.
bool isPinValue(const QString& value, const RenderedOutput& output)
{
    const auto pinsIt = [ending = " ==" + value](const Requirement& each) {
        return each.spec.endsWith(ending) || each.provisionalSpec.endsWith(ending);
    };
    const Requirements& all = output.requirements;
    return value.contains(u' ') && std::ranges::any_of(all.build + all.host + all.run + all.runConstrained +
                                                           output.contents->runExports.value("weak") +
                                                           output.contents->runExports.value("strong"),
                                                       pinsIt);
}

/// Whether the spec names this version and build, as "name 1.0 cpu_*_2" does.
bool pinsBuild(const QString& spec, const RenderedOutput& output)
{
    const QStringList parts = spec.split(' ', Qt::SkipEmptyParts);
    if (parts.size() != 3 || !parts[1].contains(output.version))
        return false;
    return globMatches(parts[2], output.predictedBuildString) || globMatches(parts[2], output.buildString);
}

/// Whether both are what one pin, or one spec with the version in it, makes of the two versions.
bool followsVersion(const Difference& difference, const QString& old, const QString& now)
{
    constexpr int mostPlaces = 6;
    if (QString(difference.before).replace(old, now) == difference.after)
        return true;
    for (int lower = 0; lower <= mostPlaces; ++lower) {
        for (int upper = 0; upper <= mostPlaces; ++upper) {
            if (difference.before == difference.name + ' ' + pinConstraint(old, lower, upper) &&
                difference.after == difference.name + ' ' + pinConstraint(now, lower, upper))
                return true;
        }
    }
    return false;
}

/// Those of `specs` that `others` lacks, each once.
QList<Requirement> without(const QList<Requirement>& specs, const QList<Requirement>& others)
{
    QSet<QString> seen;
    for (const Requirement& other : others)
        seen.insert(other.spec.simplified());
    QList<Requirement> rest;
    for (const Requirement& requirement : specs) {
        if (const QString spec = requirement.spec.simplified(); !seen.contains(spec)) {
            seen.insert(spec);
            rest.append(requirement);
        }
    }
    return rest;
}

} // namespace

QString buildNumberOf(const RenderedOutput& output)
{
    static const QRegularExpression number(R"(^(?:.*_)?(\d+)(?:_|$))");
    return number.match(output.predictedBuildString).captured(1);
}

QList<Difference> causesOfRenaming(const RenderedOutput& before, const RenderedOutput& after)
{
    QList<Difference> causes;
    const auto compare = [&](const QString& name, const QString& old, const QString& now) {
        if (old != now || old.isNull() != now.isNull())
            causes.append({name, old, now});
    };
    compare("version", before.version, after.version);
    compare(buildNumberCause, buildNumberOf(before), buildNumberOf(after));
    compare("subdir", before.subdir, after.subdir);

    const VariantValues old = valuesInName(before);
    const VariantValues now = valuesInName(after);
    VariantValues both = old;
    both.insert(now);
    bool followsPin = false;
    for (auto key = both.keyBegin(); key != both.keyEnd(); ++key) {
        if (isPinValue(old.value(*key), before) && isPinValue(now.value(*key), after))
            followsPin = followsPin || old.value(*key) != now.value(*key);
        else
            compare(*key, old.value(*key), now.value(*key));
    }
    if (causes.isEmpty() && followsPin)
        causes.append(Difference{pinCause, "", ""});
    if (causes.isEmpty())
        compare("build string", before.predictedBuildString, after.predictedBuildString);
    return causes;
}

QList<Difference> distinguishingValues(const RenderedOutput& build, const QList<Pair<RenderedOutput>>& all)
{
    QList<Difference> values;
    for (const auto& [key, value] : build.variant.asKeyValueRange()) {
        const auto differs = [&](const RenderedOutput* other) {
            return other && other->name == build.name && other->variant.value(key, value) != value;
        };
        const auto eitherDiffers = [&](const Pair<RenderedOutput>& pair) {
            return differs(pair.before) || differs(pair.after);
        };
        if (std::ranges::any_of(all, eitherDiffers) && !isPinValue(value, build))
            values.append(Difference{.name = key, .after = value});
    }
    return values;
}

QList<Difference> requirementDifferences(const QList<Requirement>& before, const QList<Requirement>& after)
{
    QList<Requirement> gained = without(after, before);
    QList<Difference> differences;
    for (const Requirement& lost : without(before, after)) {
        Difference difference{.name = lost.name(), .before = lost.spec};
        if (const auto now = std::ranges::find(gained, difference.name, &Requirement::name); now != gained.end()) {
            difference.after = now->spec;
            difference.line = now->line;
            gained.erase(now);
        }
        differences.append(difference);
    }
    for (const Requirement& requirement : std::as_const(gained))
        differences.append({.name = requirement.name(), .after = requirement.spec, .line = requirement.line});
    return differences;
}

bool followsSibling(const Difference& difference, const QList<Pair<RenderedOutput>>& siblings)
{
    return std::ranges::any_of(siblings, [&](const Pair<RenderedOutput>& sibling) {
        if (!sibling.before || !sibling.after || sibling.after->name != difference.name || difference.before.isNull() ||
            difference.after.isNull())
            return false;
        if (pinsBuild(difference.before, *sibling.before))
            return pinsBuild(difference.after, *sibling.after) && !pinsBuild(difference.before, *sibling.after);
        return sibling.before->version != sibling.after->version &&
               followsVersion(difference, sibling.before->version, sibling.after->version);
    });
}

} // namespace feedbench
