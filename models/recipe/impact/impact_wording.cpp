#include "models/recipe/impact/impact_wording.h"

#include "models/recipe/impact/differences.h"

#include <algorithm>

namespace feedbench {
namespace {

using Kind = Change::Kind;

QString fromTo(const QString& before, const QString& after)
{
    return before + QStringLiteral(u" → ") + after;
}

/// A stage is told from a package of its name.
QStringList buildNames(const Change& change)
{
    QStringList names;
    for (const Place& place : change.places)
        names.append(place.isStage ? ImpactWording::tr("%1 (shared build)").arg(place.package) : place.package);
    names.removeDuplicates();
    return names;
}

QString contentsTitle(const QString& section)
{
    const QHash<QString, QString> titles{
        {"source", ImpactWording::tr("Source of %1")},    {"patches", ImpactWording::tr("Patches of %1")},
        {"script", ImpactWording::tr("Script of %1")},    {"settings", ImpactWording::tr("Settings of %1")},
        {"tests", ImpactWording::tr("Tests of %1")},      {"license", ImpactWording::tr("Licence of %1")},
        {"about", ImpactWording::tr("Description of %1")}};
    return titles.value(section);
}

QString contentsLine(const Difference& difference)
{
    const auto& [name, before, after, sourceLine, lineCounts] = difference;
    const QString sign = before.isNull() ? "+ " : after.isNull() ? "- " : "~ ";
    if (!lineCounts.isEmpty())
        return sign + (lineCounts == u"?" ? name : ImpactWording::tr("%1 (%2 lines)").arg(name, lineCounts));
    if (name == before || name == after)
        return sign + name;
    return sign + name + ": " + (before.isNull() ? after : after.isNull() ? before : fromTo(before, after));
}

QString packageNames(const Change& change)
{
    const QStringList names = buildNames(change);
    if (names.size() <= 3)
        return names.join(", ");
    return ImpactWording::tr("%1 and %2 more").arg(names.first(2).join(", "), QString::number(names.size() - 2));
}

QString requirementCounts(const Change& change)
{
    const auto lacking = [&](QString Difference::* side) {
        return std::ranges::count_if(change.differences, &QString::isNull, side);
    };
    const qsizetype lost = lacking(&Difference::after);
    const qsizetype gained = lacking(&Difference::before);
    QStringList parts;
    if (lost > 0)
        parts.append(ImpactWording::tr("loses %1").arg(lost));
    if (gained > 0)
        parts.append(ImpactWording::tr("gains %1").arg(gained));
    if (const qsizetype rest = change.differences.size() - lost - gained; rest > 0)
        parts.append(ImpactWording::tr("changes %1").arg(rest));
    return parts.join(", ");
}

} // namespace

QStringList ImpactWording::summary(const Impact& impact)
{
    const Impact::Counts& counts = impact.counts;
    QStringList parts;
    for (const auto& [count, words] : {std::pair(counts.added, tr("%1 added")),
                                       {counts.removed, tr("%1 removed")},
                                       {counts.renamed, tr("%1 renamed")},
                                       {counts.changed, tr("%1 changed")},
                                       {counts.unchanged, tr("%1 unchanged")}}) {
        if (count > 0)
            parts.append(words.arg(count));
    }
    QStringList lines;
    for (const Difference& version : impact.versions) {
        const QString step = fromTo(version.before, version.after);
        lines.append(impact.versions.size() == 1 ? tr("Version %1.").arg(step)
                                                 : tr("Version of %1: %2.").arg(version.name, step));
    }
    if (parts.isEmpty())
        lines.append(tr("No packages to compare."));
    else if (!impact.changes.isEmpty())
        lines.append(tr("Packages: %1.").arg(parts.join(", ")));
    else if (!impact.unknownKeys.isEmpty() || !impact.unusedKeys.isEmpty())
        lines.append(tr("Not every value could be tried."));
    else if (!impact.awaitRerender.isEmpty() || impact.hasPathSource || !impact.uncomparedFiles.isEmpty())
        lines.append(tr("Nothing changes in what was compared."));
    else
        lines.append(tr("Nothing changes in the packages or in how they are built."));
    if (counts.changed > 0)
        lines.append(tr("The changed ones keep their file names: raise the build number to publish them."));
    for (const QString& key : impact.unknownKeys)
        lines.append(tr("No variant file has the key %1, and no package uses it.").arg(key));
    for (const QString& key : impact.unusedKeys)
        lines.append(tr("No package uses the key %1.").arg(key));
    if (!impact.awaitRerender.isEmpty())
        lines.append(
            tr("The edits to %1 take full effect only after a rerender.").arg(impact.awaitRerender.join(", ")));
    if (impact.hasPathSource)
        lines.append(tr("The files of a path source were not compared."));
    for (const QString& title : impact.newConflicts)
        lines.append(tr("No longer solves: %1.").arg(QString(title).remove(u'`')));
    if (impact.unsolvedPackages > 0)
        lines.append(tr("Packages compared as written, since their final dependencies are unknown: %1.")
                         .arg(impact.unsolvedPackages));
    else if (impact.isSolved)
        lines.append(tr("The run requirements are the final ones, with run exports."));
    if (impact.followedPins > 0)
        lines.append(tr("Pins that only follow a sibling are left out."));
    if (const QStringList& files = impact.uncomparedFiles; !files.isEmpty())
        lines.append(tr("Not compared, being unreadable, too large or too many: %1.")
                         .arg(files.mid(0, 3).join(", ") + (files.size() > 3 ? QStringLiteral(u", …") : QString())));
    if (!impact.onlyPlatform.isEmpty())
        lines.append(tr("Only %1 was compared.").arg(impact.onlyPlatform));
    return lines;
}

QString ImpactWording::title(const Change& change)
{
    switch (change.kind) {
    case Kind::ConfigFails:
        return tr("Does not render");
    case Kind::ConfigMended:
        return tr("Did not render before");
    case Kind::ConfigRemoved:
        return tr("Variants removed");
    case Kind::ConfigAdded:
        return tr("Variants added");
    case Kind::ConfigRenamed:
        return tr("Configs renamed");
    case Kind::ConfigSkipped:
        return tr("Now skipped");
    case Kind::ConfigUnskipped:
        return tr("No longer skipped");
    case Kind::PackageRemoved:
        return tr("Removed: %1").arg(packageNames(change));
    case Kind::PackageAdded:
        return tr("Added: %1").arg(packageNames(change));
    case Kind::PackageRenamed:
        return tr("Renamed: %1").arg(packageNames(change));
    case Kind::Contents:
        return change.places.isEmpty() ? tr("Other files of the recipe folder")
                                       : contentsTitle(change.section).arg(packageNames(change));
    case Kind::Requirements:
        break;
    }
    return tr("%1: %2 %3").arg(buildNames(change).join(", "), change.section, requirementCounts(change));
}

QString ImpactWording::reach(const Change& change, const Impact& impact)
{
    const qsizetype count = change.labels().size();
    if (count == impact.variantCount)
        return tr("in every variant");
    return tr("in %1 of %2 variants").arg(count).arg(impact.variantCount);
}

QString ImpactWording::line(const Change& change, const Difference& difference)
{
    const auto& [name, before, after, sourceLine, lineCounts] = difference;
    if (change.kind == Kind::Contents)
        return contentsLine(difference);
    if (change.kind == Kind::Requirements) {
        if (before.isNull() || after.isNull())
            return before.isNull() ? "+ " + after : "- " + before;
        const QString constraint = after.mid(name.size()).trimmed();
        return "~ " + fromTo(before, constraint.isEmpty() ? tr("any version") : constraint);
    }
    if (change.kind == Kind::PackageAdded || change.kind == Kind::PackageRemoved)
        return tr("for %1 %2").arg(name, before + after);
    if (name == pinCause)
        return tr("its exact pins follow a sibling");
    if (before.isNull())
        return tr("%1 %2 now counts").arg(name, after);
    return after.isNull() ? tr("%1 %2 no longer counts").arg(name, before) : name + ' ' + fromTo(before, after);
}

QString ImpactWording::files(const Place& place)
{
    if (place.before.isEmpty() || place.before == place.after)
        return place.after;
    return place.after.isEmpty() ? place.before : fromTo(place.before, place.after);
}

QString ImpactWording::text(const Impact& impact)
{
    QString all = summary(impact).join('\n') + '\n';
    for (const Change& change : impact.changes)
        all += '\n' + text(change, impact);
    return all;
}

QString ImpactWording::text(const Change& change, const Impact& impact)
{
    QString all = title(change) + '\n';
    for (const Difference& difference : change.differences)
        all += "  " + line(change, difference) + '\n';
    if (change.places.isEmpty())
        return all;
    const QStringList labels = change.labels();
    const bool isEverywhere = labels.size() == impact.variantCount && change.kind != Kind::ConfigRenamed;
    all += "  " + reach(change, impact) + (isEverywhere ? "\n" : ":\n");
    if (change.kind == Kind::ConfigRenamed) {
        for (const Place& place : change.places)
            all += "    " + files(place) + '\n';
    } else if (!isEverywhere) {
        all += "    " + labels.join("\n    ") + '\n';
    }
    return all;
}

} // namespace feedbench
