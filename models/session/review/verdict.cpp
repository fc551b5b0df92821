#include "models/session/review/verdict.h"

#include "models/core/name_list.h"
#include "models/recipe/impact/pairing.h"
#include "models/session/review/review_checks.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

QStringList without(QStringList names, const QStringList& others)
{
    names.removeIf([&](const QString& name) { return others.contains(name); });
    return names;
}

QStringList packageNames(const QList<RenderedVariant>& variants)
{
    QStringList names;
    for (const RenderedVariant& variant : variants)
        std::ranges::transform(variant.outputs, std::back_inserter(names), &RenderedOutput::name);
    names.removeDuplicates();
    return names;
}

/// For each key that the packages are built against, its values. Those that only set CI up are left out.
QMap<QString, QStringList> pinsOf(const QList<RenderedVariant>& variants)
{
    static const QRegularExpression ofCi(
        R"(_platform$|^(channel_|docker_|cdt_|is_|CONDA_BUILD|macos_machine|MACOSX_|github_)|(?<!cuda)_(compiler|stdlib)(_version)?$|^cuda_compiler$)");
    const QStringList own = packageNames(variants); // An exact pin on a sibling is a key too.
    QMap<QString, QStringList> pins;
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.stagesAndOutputs()) {
            for (const auto& [key, value] : output.variant.asKeyValueRange()) {
                // "3.13.* *_cp313t" is the Python without a GIL.
                const QString plain =
                    key == u"python" ? QString(value.section(u'.', 0, 1) + (value.endsWith(u't') ? "t" : "")) : value;
                if (!key.contains(ofCi) && !own.contains(key) && !own.contains(QString(key).replace(u'_', u'-')) &&
                    !pins.value(key).contains(plain))
                    pins[key].append(plain);
            }
        }
    }
    return pins;
}

class Verdict {
public:
    QStringList lines;

    void say(const QString& words, QStringList names)
    {
        names.removeDuplicates();
        if (!names.isEmpty())
            lines.append(words.arg(someOf(names)));
    }

    void tellOfBuilds(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after)
    {
        QStringList gained = without(builtPlatforms(after), builtPlatforms(before));
        QStringList lost = without(builtPlatforms(before), builtPlatforms(after));
        QStringList moved;
        const QMap<QString, QStringList> old = pinsOf(before);
        const QMap<QString, QStringList> pins = pinsOf(after);
        for (const auto& [key, values] : pins.asKeyValueRange()) {
            const QStringList added = without(values, old.value(key, values));
            const QStringList dropped = without(old.value(key), values);
            const bool isStep = added.size() == 1 && dropped.size() == 1 && key != u"python";
            for (const QString& value : added)
                (isStep ? moved : gained).append(key + ' ' + value);
            for (const QString& value : isStep ? QStringList() : dropped)
                lost.append(key + ' ' + value);
        }
        say("New packages: %1.", without(packageNames(after), packageNames(before)));
        say("No longer made: %1.", without(packageNames(before), packageNames(after)));
        say("Newly built for %1.", gained);
        say("No longer built for %1.", lost);
        say("Built against %1.", moved);
        QStringList added;
        for (const auto& [earlier, now] : pairUp(before, after)) {
            if (!earlier && !now->outputs.isEmpty() && gained.isEmpty() && !before.isEmpty())
                added.append(now->label);
        }
        say("New variants: %1.", added);
    }

    void tellOfRequirements(const Impact& impact, const QStringList& own)
    {
        const qsizetype packageCount = own.size();
        QMap<QString, QStringList> said;
        for (const Change& change : impact.changes) {
            QStringList packages = change.packages();
            packages.removeIf([&](const QString& name) { return !own.contains(name); }); // A stage is no package.
            const QString owner =
                !packages.isEmpty() && packages.size() < packageCount
                    ? QString(" (" +
                              (packages.size() == 1 ? packages.first() : QString("%1 outputs").arg(packages.size())) +
                              ')')
                    : QString();
            for (const Difference& each :
                 change.kind == Change::Kind::Requirements ? change.differences : QList<Difference>()) {
                if (each.after.isNull())
                    said["lost " + change.section].append(each.name + owner);
                else if (change.section != u"host" || each.before.isNull())
                    said[change.section].append((own.contains(each.name) ? each.name : each.after) + owner);
                else
                    said["bounds in host"].append(each.after);
            }
        }
        if (lines.isEmpty())
            say("Built against %1.", said["bounds in host"]);
        say("Now requires %1.", said["run"]);
        say("No longer requires %1.", said["lost run"]);
        say("Now constrains %1.", said["run_constrained"]);
        say("No longer constrains %1.", said["lost run_constrained"]);
        say("Now built with %1 in host.", said["host"]);
        say("No longer built with %1 in host.", said["lost host"]);
    }
};

} // namespace

QStringList verdictOf(const Impact& impact, const QList<RenderedVariant>& before, const QList<RenderedVariant>& after)
{
    Verdict verdict;
    QStringList& lines = verdict.lines;
    const bool isWhole = std::ranges::none_of(after, &RenderedVariant::failed);
    const bool publishes = impact.counts.added + impact.counts.renamed > 0;
    if (!isWhole)
        lines.append("The recipe does not render in every variant, so this review is incomplete.");
    else if (!publishes && impact.counts.removed == 0)
        lines.append("No new package would be published.");
    QList<Difference> versions = impact.versions; // The main package usually has the shortest name.
    std::ranges::stable_sort(versions, {}, [](const Difference& each) { return each.name.size(); });
    for (const Difference& version : versions.mid(0, 3))
        lines.append(QString("`%1` goes from %2 to %3.").arg(version.name, version.before, version.after));
    if (isWhole)
        verdict.tellOfBuilds(before, after);
    verdict.tellOfRequirements(impact, packageNames(after));
    if (lines.isEmpty())
        lines.append(publishes ? "The packages are rebuilt. The run requirements in the recipe stay the same."
                               : "Fewer builds are made.");
    return lines;
}

} // namespace feedbench
