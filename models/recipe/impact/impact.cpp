#include "models/recipe/impact/impact.h"

#include "models/recipe/impact/content_differences.h"
#include "models/recipe/impact/differences.h"
#include "models/recipe/impact/recipe_file_changes.h"

#include <algorithm>

namespace feedbench {
namespace {

using Kind = Change::Kind;

QStringList distinct(const QList<Place>& places, QString Place::* field)
{
    QStringList values;
    for (const Place& place : places) {
        if (!(place.*field).isEmpty())
            values.append(place.*field);
    }
    values.removeDuplicates();
    return values;
}

QString pathOf(const RenderedOutput* output)
{
    return output && !output->subdir.isEmpty() ? output->subdir + '/' + output->fileName() : QString();
}

Place placeOf(const RenderedVariant& variant, const Pair<RenderedOutput>& package)
{
    return {.config = variant.config,
            .label = variant.label,
            .package = package.after ? package.after->name : package.before->name,
            .before = pathOf(package.before),
            .after = pathOf(package.after),
            .line = package.after ? package.after->line : 0,
            .isStage = (package.after ? package.after : package.before)->subdir.isEmpty()};
}

/// What happens, wherever it does.
QStringList whatOf(const Change& change)
{
    QStringList key{QString::number(static_cast<int>(change.kind)), change.section};
    for (const Difference& difference : change.differences)
        key << difference.name << difference.before << difference.after;
    return key;
}

/// Where it happens, whatever it is.
QStringList whereOf(const Change& change)
{
    QStringList key{change.section};
    for (const Place& place : change.places)
        key << place.label << place.package << place.before << place.after;
    return key;
}

/// Joins the changes that have one key, by adding up their `parts`.
template <typename Key, typename Part>
QList<Change> joined(const QList<Change>& changes, Key keyOf, QList<Part> Change::* parts)
{
    QList<Change> result;
    QHash<QStringList, qsizetype> known;
    for (const Change& change : changes) {
        const QStringList key = keyOf(change);
        if (const auto found = known.constFind(key); found != known.cend()) {
            result[*found].*parts += change.*parts;
        } else {
            known.insert(key, result.size());
            result.append(change);
        }
    }
    return result;
}

/// Lost requirements go first, since nothing else will tell of them.
qsizetype lossesOf(const Change& change)
{
    const auto isLoss = [](const Difference& difference) { return difference.after.isNull(); };
    return change.kind == Kind::Requirements ? std::ranges::count_if(change.differences, isLoss) : 0;
}

/// A new version goes first of all.
int rankOf(const Change& change)
{
    const bool hasNewVersion = change.kind == Kind::PackageRenamed && change.differences.value(0).name == u"version";
    return hasNewVersion ? -1 : static_cast<int>(change.kind);
}

/// Where variants start from different build numbers, one bump must still read as one change: "N → N+1".
void makeBuildNumbersRelative(QList<Change>& changes)
{
    QList<Difference*> bumps;
    for (Change& change : changes) {
        for (Difference& cause : change.differences) {
            if (cause.name == buildNumberCause && !cause.before.isEmpty() && !cause.after.isEmpty())
                bumps.append(&cause);
        }
    }
    if (std::ranges::all_of(bumps, [&bumps](const Difference* bump) { return bump->before == bumps.first()->before; }))
        return;
    for (Difference* bump : bumps) {
        bump->after = QString::asprintf("N%+lld", bump->after.toLongLong() - bump->before.toLongLong());
        bump->before = "N";
    }
}

/// Notes every single change, then groups them.
class Collector {
public:
    explicit Collector(RecipeFileChanges* files) : m_files(files) {}

    void add(const Pair<RenderedVariant>& pair)
    {
        const RenderedVariant* before = pair.before;
        std::optional<RenderedVariant> after = pair.after ? std::optional(*pair.after) : std::nullopt;
        // A config whose name no longer spells its values, as under an override, has lost its short label.
        if (before && after && before->config == after->config && after->label == after->config)
            after->label = before->label;
        ++m_impact.variantCount;
        if (after && after->failed)
            addWhole(Kind::ConfigFails, *after, {});
        else if (!after)
            addWhole(Kind::ConfigRemoved, *before, pairUp(before->outputs, {}));
        else if (!before)
            addWhole(Kind::ConfigAdded, *after, pairUp({}, after->outputs));
        else if (before->failed)
            addWhole(Kind::ConfigMended, *after, {});
        else
            addBoth(*before, *after);
    }

    Impact grouped()
    {
        const auto byPackage = [](const Change& change) { return whatOf(change) + change.packages(); };
        const auto byVariants = [](const Change& change) { return whatOf(change) + change.labels(); };
        makeBuildNumbersRelative(m_others);
        // One requirement in all variants; then all that change in the same builds; then all packages alike.
        m_requirements = joined(m_requirements, byPackage, &Change::places);
        m_requirements = joined(m_requirements, whereOf, &Change::differences);
        m_impact.changes = joined(m_requirements, byVariants, &Change::places) +
                           joined(joined(m_packages, byPackage, &Change::places), byVariants, &Change::places) +
                           joined(joined(m_contents, byPackage, &Change::places), byVariants, &Change::places) +
                           joined(m_others, whatOf, &Change::places);
        if (const QList<Difference> rest = m_files ? m_files->rest() : QList<Difference>(); !rest.isEmpty())
            m_impact.changes.append(Change{Kind::Contents, "files", rest});
        std::ranges::stable_sort(m_impact.changes, {},
                                 [](const Change& change) { return std::pair(rankOf(change), -lossesOf(change)); });
        return m_impact;
    }

private:
    void addWhole(Kind kind, const RenderedVariant& variant, const QList<Pair<RenderedOutput>>& packages)
    {
        Change change{.kind = kind};
        for (const Pair<RenderedOutput>& package : packages) {
            ++(package.after ? m_impact.counts.added : m_impact.counts.removed);
            change.places.append(placeOf(variant, package));
        }
        if (packages.isEmpty())
            change.places.append({.config = variant.config, .label = variant.label});
        if (kind == Kind::ConfigSkipped) {
            for (Place& place : change.places)
                place.line = variant.skipLine;
        }
        m_others.append(change);
    }

    void addBoth(const RenderedVariant& before, const RenderedVariant& after)
    {
        if (before.config != after.config) {
            const Place place{
                .config = after.config, .label = after.label, .before = before.config, .after = after.config};
            m_others.append({.kind = Kind::ConfigRenamed, .places = {place}});
        }
        const QList<Pair<RenderedOutput>> packages = pairUp(before.outputs, after.outputs);
        if (before.skipped != after.skipped) {
            addWhole(after.skipped ? Kind::ConfigSkipped : Kind::ConfigUnskipped, after, packages);
            return;
        }
        QSet<QString> changedStages;
        const QList<Pair<RenderedOutput>> stages = pairStages(before, after);
        for (const Pair<RenderedOutput>& stage : stages) {
            if ((!stage.before || !stage.after) && !before.stages.isEmpty() && !after.stages.isEmpty()) {
                addLone(stage, placeOf(after, stage), stages);
                continue;
            }
            const RenderedOutput none{.name = (stage.after ? stage.after : stage.before)->name};
            const Pair<RenderedOutput> both{stage.before ? stage.before : &none, stage.after ? stage.after : &none};
            if (addDifferences(both, placeOf(after, stage), packages))
                changedStages.insert(none.name);
        }
        for (const Pair<RenderedOutput>& package : packages)
            addPackage(package, placeOf(after, package), packages, changedStages);
    }

    void addLone(const Pair<RenderedOutput>& build, const Place& place, const QList<Pair<RenderedOutput>>& all)
    {
        QList<Difference> values = distinguishingValues(build.after ? *build.after : *build.before, all);
        for (Difference& value : values) {
            if (!build.after)
                std::swap(value.before, value.after);
        }
        m_packages.append({build.after ? Kind::PackageAdded : Kind::PackageRemoved, {}, values, {place}});
    }

    /// A lone stage is the same one under any name.
    static QList<Pair<RenderedOutput>> pairStages(const RenderedVariant& before, const RenderedVariant& after)
    {
        if (before.stages.size() == 1 && after.stages.size() == 1)
            return {{&before.stages.first(), &after.stages.first()}};
        return pairUp(before.stages, after.stages);
    }

    void addPackage(const Pair<RenderedOutput>& package, const Place& place,
                    const QList<Pair<RenderedOutput>>& siblings, const QSet<QString>& changedStages)
    {
        Impact::Counts& counts = m_impact.counts;
        if (!package.before || !package.after) {
            ++(package.after ? counts.added : counts.removed);
            addLone(package, place, siblings);
            return;
        }
        // Under an unchanged file name even a pin that follows its sibling matters: it would not be published.
        const bool keepsName = place.before == place.after;
        const bool differs = addDifferences(package, place, keepsName ? QList<Pair<RenderedOutput>>() : siblings);
        if (keepsName) {
            ++(differs || changedStages.contains(package.after->stage) ? counts.changed : counts.unchanged);
            return;
        }
        ++counts.renamed;
        m_others.append({Kind::PackageRenamed, {}, causesOfRenaming(*package.before, *package.after), {place}});
        const Difference version{package.after->name, package.before->version, package.after->version};
        const auto isSame = [&](const Difference& known) {
            return known.before == version.before && known.after == version.after;
        };
        if (version.before != version.after && std::ranges::none_of(m_impact.versions, isSame))
            m_impact.versions.append(version);
    }

    /// Returns whether the build makes another package now.
    bool addDifferences(const Pair<RenderedOutput>& build, const Place& place,
                        const QList<Pair<RenderedOutput>>& followed)
    {
        const auto allSections = [](const RenderedOutput& side) {
            return sectionsOf(side.requirements) << RequirementSection{"run_exports", runExportsOf(*side.contents)}
                                                 << RequirementSection{"test", testRequirementsOf(*side.contents)};
        };
        const QList<RequirementSection> old = allSections(*build.before);
        const QList<RequirementSection> now = allSections(*build.after);
        bool differs = false;
        for (qsizetype i = 0; i < now.size(); ++i) {
            for (const Difference& difference : requirementDifferences(old[i].specs, now[i].specs)) {
                // A new upper bound in a run export means a rebuild of all that uses the package.
                const bool endsAbi = now[i].name == u"run_exports" &&
                                     difference.before.section(u'<', 1) != difference.after.section(u'<', 1);
                if (!endsAbi && followsSibling(difference, followed)) {
                    ++m_impact.followedPins;
                    continue;
                }
                m_requirements.append({Kind::Requirements, now[i].name, {difference}, {place}});
                differs = differs || changesPackage(now[i].name);
            }
        }
        for (const auto& [section, differences] : contentDifferences(*build.before, *build.after, m_files)) {
            m_contents.append({Kind::Contents, section, differences, {place}});
            differs = differs || changesPackage(section);
        }
        return differs;
    }

    RecipeFileChanges* m_files;
    Impact m_impact;
    QList<Change> m_requirements;
    QList<Change> m_packages; ///< Added and removed.
    QList<Change> m_contents;
    QList<Change> m_others;
};

} // namespace

QStringList Change::packages() const
{
    return distinct(places, &Place::package);
}

QStringList Change::labels() const
{
    return distinct(places, &Place::label);
}

QList<RequirementSection> sectionsOf(const Requirements& all)
{
    return {{"build", all.build}, {"host", all.host}, {"run", all.run}, {"run_constrained", all.runConstrained}};
}

Impact impactOf(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after, RecipeFileChanges* files)
{
    Collector collector(files);
    for (const Pair<RenderedVariant>& pair : pairUp(before, after))
        collector.add(pair);
    return collector.grouped();
}

} // namespace feedbench
