#include "models/compare/variant_diff.h"

#include "models/packages/match_spec.h"
#include "models/recipe/impact/impact.h"
#include "models/recipe/impact/pairing.h"

#include <QSet>

#include <map>
#include <set>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;
constexpr QStringView separator = u" | ";

/// A row of the table, in the table's order.
struct Place {
    enum Part { State, Key, Output, Needs };

    Part part = State;
    QString output;
    QString section;
    QString name;

    bool operator<(const Place& other) const
    {
        return std::tie(part, output, section, name) < std::tie(other.part, other.output, other.section, other.name);
    }
};

struct Column {
    QString title;
    QString label;
    QMap<Place, QString> cells;
    NamedValues keys;
    RecipeFiles files;
    LineNumbers lineNumbers;
    NamedValues unusedKeys;
};

/// Columns that are compared with the first of them.
using Group = QList<Column>;

/// One config can build an output several times, as for several pythons.
void addValue(QString& cell, const QString& value)
{
    if (cell.isEmpty())
        cell = value;
    else if (!cell.split(separator.toString()).contains(value))
        cell.append(separator).append(value);
}

Column columnOf(const VariantSet& set, const RenderedVariant* variant, const QString& suffix)
{
    if (!variant)
        return {"none" + suffix, "none" + suffix, {{Place{}, "absent"}}};
    Column column{.title = variant->name() + suffix,
                  .label = variant->label + suffix,
                  .keys = usedKeysOf(*variant),
                  .files = set.files[variant - set.variants.constData()],
                  .lineNumbers = set.lineNumbers[variant - set.variants.constData()]};
    for (const auto& [key, value] : set.configs[variant - set.variants.constData()].asKeyValueRange()) {
        // No output names the channels, and every one is solved with them.
        if (!column.keys.contains(key) && !variant->skipped)
            (key == "channel_sources" ? column.keys : column.unusedKeys).insert(key, value);
    }
    column.cells[{}] = variant->failed ? "failed" : variant->skipped ? "skipped" : "rendered";
    for (const auto& [key, value] : column.keys.asKeyValueRange())
        column.cells[{.part = Place::Key, .name = key}] = value;
    for (const RenderedOutput& output : variant->outputs) {
        addValue(column.cells[{.part = Place::Output, .name = output.name}],
                 output.version + ' ' + output.predictedBuildString +
                     (output.nameDoubts.isEmpty() ? "" : " (name uncertain)"));
        for (const auto& [section, specs] : sectionsOf(output.requirements)) {
            for (const Requirement& requirement : specs)
                addValue(column.cells[{Place::Needs, output.name, section, requirement.name()}], requirement.spec);
        }
    }
    return column;
}

/// What tells a set's columns from those of the other.
QString suffixOf(const VariantSet& set, const VariantSet& other, const QString& side)
{
    if (set.recipeFile != other.recipeFile)
        return " (" + side + ')';
    return set.revision.isEmpty() ? QString() : '@' + set.revision;
}

QList<Group> groupsOf(const VariantSet& before, const VariantSet& after)
{
    const QString beforeSuffix = suffixOf(before, after, "before");
    const QString afterSuffix = suffixOf(after, before, "after");
    QList<Group> groups;
    if (before != after && before.variants.size() > 1 && after.variants.size() > 1) {
        for (const Pair<RenderedVariant>& pair : pairUp(before.variants, after.variants))
            groups.append({columnOf(before, pair.before, beforeSuffix), columnOf(after, pair.after, afterSuffix)});
        return groups;
    }
    Group all;
    for (const RenderedVariant& variant : before.variants)
        all.append(columnOf(before, &variant, beforeSuffix));
    for (const RenderedVariant& variant : after.variants) {
        if (beforeSuffix != afterSuffix || !before.variants.contains(variant))
            all.append(columnOf(after, &variant, afterSuffix));
    }
    return {all};
}

std::set<Place> differingPlaces(const Column& before, const Column& after)
{
    std::set<Place> places;
    for (const Column* column : {&before, &after}) {
        for (const Place& place : column->cells.keys()) {
            if (before.cells.value(place) != after.cells.value(place))
                places.insert(place);
        }
    }
    return places;
}

std::optional<Package> packageAt(const Column& column, const Place& place)
{
    if (!column.cells.contains(place))
        return std::nullopt;
    const QString text = column.cells[place];
    if (const auto spec = text.contains(separator) ? std::nullopt : MatchSpec::parse(text))
        return Package{place.name, spec->version, spec->build, spec->channel};
    return Package{place.name, text.mid(place.name.size()).replace(separator.toString() + place.name, " |").trimmed()};
}

/// Where no bound differs, only the form has changed.
Kind kindOfPinChange(const Package& before, const Package& after)
{
    if (const auto order = compareBounds(before.version, after.version); std::is_neq(order))
        return std::is_lt(order) ? Kind::Upgraded : Kind::Downgraded;
    return before.channel == after.channel ? Kind::Rebuilt : Kind::Channel;
}

RequirementChange requirementChange(const Column& before, const Column& after, const Place& place)
{
    PackageChange change{.name = place.name,
                         .concern = concernOfPackage(place.name),
                         .before = packageAt(before, place),
                         .after = packageAt(after, place)};
    if (change.before && change.after)
        change.kind = kindOfPinChange(*change.before, *change.after);
    else
        change.kind = change.after ? Kind::Added : Kind::Removed;
    return {place.output, place.section, change};
}

QString partText(const Place& place, bool namesOutputs)
{
    if (place.part != Place::Needs)
        return QStringList{"variant", "key", "output"}.at(place.part);
    return namesOutputs ? place.output + ": " + place.section : place.section;
}

DiffTable tableOf(const std::set<Place>& places, const QList<Column>& columns)
{
    DiffTable table{QT_TRANSLATE_NOOP("DiffTable", "Variants"),
                    {QT_TRANSLATE_NOOP("DiffTable", "Part"), QT_TRANSLATE_NOOP("DiffTable", "Name")}};
    QSet<QString> outputs;
    for (const Column& column : columns) {
        table.header.append(column.title);
        table.labels.append(column.label);
        for (const Place& place : column.cells.keys()) {
            if (place.part == Place::Output)
                outputs.insert(place.name);
        }
    }
    for (const Place& place : places) {
        QStringList row{partText(place, outputs.size() > 1), place.part == Place::State ? "state" : place.name};
        for (const Column& column : columns)
            row.append(column.cells.value(place));
        table.rows.append(row);
    }
    return table;
}

/// Gathers the differences of pair after pair, each once.
class Collector {
public:
    /// Whether the two differ in the table.
    bool add(const Column& before, const Column& after, bool namesVariant)
    {
        const std::set<Place> places = differingPlaces(before, after);
        // A variant that comes or goes changes no key and no requirement of the others.
        if (before.cells.value({}) == u"absent" || after.cells.value({}) == u"absent") {
            m_places.insert(Place{});
            return true;
        }
        m_places.insert(places.begin(), places.end());
        for (const ValueChange& change : diffValues(before.keys, after.keys)) {
            if (isNew({change.name, before.keys[change.name], after.keys[change.name]}))
                m_diff.keys.append(change);
        }
        for (const ValueChange& change : diffValues(before.unusedKeys, after.unusedKeys)) {
            if (!before.files.isEmpty() && !after.files.isEmpty() && !before.keys.contains(change.name) &&
                !after.keys.contains(change.name) && isNew({change.name}))
                m_diff.omissions.add(Omission::Kind::UnusedKeys, Omission::Owner::Both, {change.name});
        }
        for (const Place& place : places) {
            if (place.part == Place::Needs &&
                isNew({place.output, place.section, before.cells[place], after.cells[place]})) {
                m_diff.requirements.append(requirementChange(before, after, place));
            }
        }
        for (RecipeFileChange& change : diffRecipeFiles(before.files, after.files)) {
            change.variant = namesVariant ? after.title : QString();
            const auto [known, isFirst] = m_filePlaces.try_emplace({change.path, change.diff}, m_diff.files.size());
            if (isFirst) {
                change.diff =
                    renumberedDiff(change.diff, before.lineNumbers[change.path], after.lineNumbers[change.path]);
                m_diff.files.append(change);
            } else if (namesVariant) {
                m_diff.files[known->second].variant += "; " + change.variant;
            }
        }
        return !places.empty();
    }

    VariantDiff finish(const QList<Column>& columns)
    {
        m_diff.table = tableOf(m_places, columns);
        return m_diff;
    }

private:
    bool isNew(const QStringList& difference) { return m_seen.insert(difference.join(QChar())).second; }

    VariantDiff m_diff;
    std::set<Place> m_places;
    std::set<QString> m_seen;
    std::map<std::pair<QString, QString>, qsizetype> m_filePlaces; ///< In `m_diff.files`, by path and diff.
};

void noteUncompared(const VariantSet& set, const VariantSet& other, Omission::Owner owner, Omissions& omissions)
{
    QStringList failed;
    for (const RenderedVariant& variant : set.variants) {
        if (variant.failed)
            failed.append(variant.name());
    }
    omissions.add(Omission::Kind::FailedVariants, owner, failed);
    if (set.recipeFile == other.recipeFile && set.revision == other.revision)
        return;
    for (const auto& [name, content] : set.otherFiles.asKeyValueRange()) {
        if (content.isEmpty() || content != other.otherFiles.value(name))
            omissions.add(Omission::Kind::Files, other.otherFiles.contains(name) ? Omission::Owner::Both : owner,
                          {name});
    }
}

} // namespace

NamedValues usedKeysOf(const RenderedVariant& variant)
{
    NamedValues keys;
    for (const RenderedOutput& output : variant.outputs) {
        for (const auto& [key, value] : output.variant.asKeyValueRange())
            addValue(keys[key], value);
    }
    return keys;
}

VariantDiff diffVariants(const VariantSet& before, const VariantSet& after)
{
    const QList<Group> groups = groupsOf(before, after);
    Collector collector;
    QList<Column> shown;
    for (const Group& group : groups) {
        bool differs = groups.size() == 1;
        for (const Column& column : group.sliced(1))
            differs = collector.add(group.first(), column, groups.size() > 1 || group.size() > 2) || differs;
        if (differs)
            shown += group;
    }
    VariantDiff diff = collector.finish(shown);
    diff.isPaired = groups.size() > 1;
    diff.areSiblings = before.recipeFile == after.recipeFile && before.revision == after.revision;
    diff.table.showsSiblings = diff.areSiblings;
    noteUncompared(before, after, Omission::Owner::Before, diff.omissions);
    noteUncompared(after, before, Omission::Owner::After, diff.omissions);
    return diff;
}

} // namespace feedbench
