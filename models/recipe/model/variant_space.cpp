#include "models/recipe/model/variant_space.h"

#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/yaml_value.h"

#include <algorithm>

namespace feedbench {
namespace {

using Settings = QMap<QString, QStringList>;

const QStringList& builtInExtendKeys()
{
    static const QStringList keys{"pin_run_as_build", "ignore_version", "ignore_build_only_deps", "extend_keys"};
    return keys;
}

Location placeOf(const VariantFile& file, const QString& key)
{
    const YamlEntry* entry = file.root.find(key);
    return {file.path, entry ? file.sourceLines.value(entry->line - 1) : 0};
}

[[noreturn]] void fail(const VariantFile& file, const QString& key, const QString& title)
{
    throw RecipeFault("variant-config", title, placeOf(file, key));
}

Finding zipFinding(const QString& key, const QString& title, const Location& location)
{
    Finding finding = renderFinding(
        "variant-config", Severity::Error, title, location,
        "The keys of a `zip_keys` group are read side by side: their first values make one variant, their second values "
        "the next. So each needs as many values as the others, on every platform; a selector that drops a value from "
        "one key must drop one from all.");
    finding.subjects = {key};
    return finding;
}

bool isEmpty(const Yaml& value)
{
    return value.text().isEmpty() && value.items().empty() && value.entries().empty();
}

QList<QStringList> zipGroupsOf(const Yaml& declared)
{
    QList<QStringList> groups;
    for (const Yaml& member : declared.items()) {
        if (member.isList())
            groups.append(member.texts());
    }
    if (groups.isEmpty())
        groups.append(declared.texts());
    groups.removeAll(QStringList());
    return groups;
}

void keepRows(VariantSpace::Axis& axis, const QString& key, const QStringList& values)
{
    const qsizetype column = axis.keys.indexOf(key);
    const QSet<QString> wanted(values.begin(), values.end());
    QList<QStringList> rows = axis.rows;
    rows.removeIf([&](const QStringList& row) { return !wanted.contains(row[column]); });
    if (!rows.isEmpty())
        axis.rows = rows;
}

void removeDuplicateRows(VariantSpace::Axis& axis)
{
    QSet<QStringList> seen;
    QList<QStringList> unique;
    for (const QStringList& row : std::as_const(axis.rows)) {
        if (!seen.contains(row))
            unique.append(row);
        seen.insert(row);
    }
    axis.rows = unique;
}

} // namespace

/// Lays files over each other by conda-build's rules.
class VariantSpace::Merger {
public:
    Merger(VariantSpace& space, const QList<VariantFile>& files) : m_space(space)
    {
        for (const VariantFile& file : files) {
            if (!file.root.isMap() && !isEmpty(file.root))
                fail(file, {}, "A variant file must be a mapping of keys to lists of values");
            m_extendKeys += file.root["extend_keys"].texts();
            m_groups += zipGroupsOf(file.root["zip_keys"]);
        }
        for (const VariantFile& file : files)
            merge(file);
    }

    void finish()
    {
        makeAxes();
        publishExtendedKeys();
    }

    CombinedVariants combined() const { return {m_values, m_groups, m_space.m_extended, {}, m_space.m_structured}; }

private:
    QString textOf(const Yaml& value)
    {
        if (!value.isList() && !value.isMap())
            return value.text();
        return *m_space.m_structured.insert(yamlAsJson(value));
    }

    /// Returns the keys that multiply variants, and gathers those that accumulate.
    Settings read(const VariantFile& file)
    {
        Settings settings;
        for (const auto& [key, value, line, column] : file.root.entries()) {
            if (isEmpty(value) || key == u"zip_keys")
                continue;
            if (key.contains('-'))
                fail(file, key, QString("The variant key `%1` has a `-`; write `_` in its place").arg(key));
            if (m_extendKeys.contains(key) && value.isMap()) {
                for (const YamlEntry& entry : value.entries())
                    m_extendedMaps[key].insert(entry.key, yamlAsJson(entry.value));
            } else if (m_extendKeys.contains(key)) {
                (m_space.m_extended[key] += value.texts()).removeDuplicates();
            } else if (value.isList()) {
                for (const Yaml& item : value.items())
                    settings[key].append(textOf(item));
            } else {
                settings[key].append(textOf(value));
            }
        }
        return settings;
    }

    static void checkOwnGroups(const VariantFile& file, const Settings& settings)
    {
        QSet<QString> zipped;
        for (const QStringList& group : zipGroupsOf(file.root["zip_keys"])) {
            for (const QString& key : group) {
                if (!settings.contains(key))
                    fail(file, "zip_keys", QString("`zip_keys` names `%1`, which has no values in this file").arg(key));
                if (zipped.contains(key))
                    fail(file, "zip_keys", QString("`zip_keys` names `%1` twice").arg(key));
                zipped.insert(key);
            }
        }
    }

    void merge(const VariantFile& file)
    {
        const Settings settings = read(file);
        checkOwnGroups(file, settings);
        for (const auto& [key, values] : settings.asKeyValueRange()) {
            m_latest.insert(key, values);
            const auto inFile = [&](const QString& member) { return settings.contains(member); };
            QStringList group;
            for (const QStringList& candidate : std::as_const(m_groups)) {
                if (candidate.contains(key) && (group.isEmpty() || std::ranges::all_of(candidate, inFile)))
                    group = candidate;
            }
            if (std::ranges::all_of(group, inFile))
                replaceWholeGroup(file, settings, key, group);
            else
                replacePartOfGroup(file, settings, key, group);
        }
    }

    void replaceWholeGroup(const VariantFile& file, const Settings& settings, const QString& key,
                           const QStringList& group)
    {
        for (const QString& member : group) {
            if (settings[member].size() != settings[key].size())
                throw RecipeFault(
                    unequalZipFinding(key, member, settings[key].size(), settings[member].size(), placeOf(file, key)));
        }
        m_values.insert(key, settings[key]);
    }

    /// As many values as the group has rows replace by position; other values only choose among the rows.
    void replacePartOfGroup(const VariantFile& file, const Settings& settings, const QString& key,
                            const QStringList& group)
    {
        const QStringList values = settings[key];
        const bool sameLength = std::ranges::all_of(group, [&](const QString& member) {
            return settings.value(member, values).size() == values.size() &&
                   m_values.value(member, values).size() == values.size();
        });
        if (sameLength || !m_values.contains(key))
            m_values.insert(key, values);
        for (const QString& value : values) {
            if (!m_values[key].contains(value)) {
                throw RecipeFault(
                    zipFinding(key,
                               QString("`%1` is zipped with other keys, so `%2` needs values for all of `%3`")
                                   .arg(key, value, group.join(", ")),
                               placeOf(file, key)));
            }
        }
    }

    void addAxis(const QStringList& keys)
    {
        Axis axis{keys, QList<QStringList>(m_values[keys.first()].size())};
        for (const QString& key : keys) {
            const QStringList values = m_values.take(key);
            for (qsizetype row = 0; row < values.size(); ++row)
                axis.rows[row].append(values[row]);
        }
        for (const QString& key : keys)
            keepRows(axis, key, m_latest[key]);
        removeDuplicateRows(axis);
        m_space.m_axes.append(axis);
    }

    /// Where groups of several files overlap, the latest file's comes first.
    void makeAxes()
    {
        for (QStringList group : QList(m_groups.crbegin(), m_groups.crend())) {
            group.removeIf([&](const QString& key) { return !m_values.contains(key); });
            const qsizetype rows = m_values.value(group.value(0)).size();
            group.removeIf([&](const QString& key) { return m_values.value(key).size() != rows; });
            if (!group.isEmpty())
                addAxis(group);
        }
        while (!m_values.isEmpty())
            addAxis({m_values.firstKey()});
        for (const Axis& axis : std::as_const(m_space.m_axes)) {
            for (qsizetype column = 0; column < axis.keys.size(); ++column)
                m_space.m_constants.insert(axis.keys[column], axis.rows[0][column]);
        }
    }

    /// A recipe's own accumulating keys are visible to its template.
    void publishExtendedKeys()
    {
        const auto publish = [&](const QString& key, const QString& json) {
            if (!builtInExtendKeys().contains(key))
                m_space.m_constants.insert(key, *m_space.m_structured.insert(json));
        };
        for (const auto& [key, members] : m_space.m_extended.asKeyValueRange()) {
            QStringList parts;
            for (const QString& member : std::as_const(members))
                parts.append(jinja::toJson(member));
            publish(key, '[' + parts.join(", ") + ']');
        }
        for (const auto& [key, entries] : m_extendedMaps.asKeyValueRange()) {
            QStringList parts;
            for (const auto& [name, json] : entries.asKeyValueRange())
                parts.append(jinja::toJson(name) + ": " + json);
            publish(key, '{' + parts.join(", ") + '}');
        }
    }

    VariantSpace& m_space;
    QStringList m_extendKeys = builtInExtendKeys();
    QList<QStringList> m_groups;
    Settings m_values;
    Settings m_latest; ///< What the last file to name each key said.
    QMap<QString, QMap<QString, QString>> m_extendedMaps;
};

VariantSpace::VariantSpace(const QList<VariantFile>& files)
{
    Merger(*this, files).finish();
}

CombinedVariants VariantSpace::combine(const QList<VariantFile>& files)
{
    VariantSpace space(QList<VariantFile>{});
    CombinedVariants combined = Merger(space, files).combined();
    combined.runAsBuild = runAsBuildPins(files);
    return combined;
}

QMap<QString, QMap<QString, QString>> runAsBuildPins(const QList<VariantFile>& files)
{
    QMap<QString, QMap<QString, QString>> pins;
    for (const VariantFile& file : files) {
        for (const auto& [package, pin, line, column] : file.root["pin_run_as_build"].entries()) {
            QMap<QString, QString>& bounds = pins[package] = {};
            for (const char* bound : {"min_pin", "max_pin"}) {
                if (const QString places = (pin.isScalar() ? pin : pin[bound]).text(); !places.isEmpty())
                    bounds.insert(bound, places);
            }
        }
    }
    return pins;
}

VariantSpace VariantSpace::ofAxes(const QList<Axis>& axes)
{
    VariantSpace space(QList<VariantFile>{});
    for (Axis axis : axes) {
        removeDuplicateRows(axis);
        space.m_axes.append(axis);
        for (qsizetype column = 0; column < axis.keys.size(); ++column)
            space.m_constants.insert(axis.keys[column], axis.rows[0][column]);
    }
    return space;
}

void VariantSpace::set(const QString& key, const QString& value)
{
    m_constants.insert(key, value);
    for (Axis& axis : m_axes) {
        if (const qsizetype column = axis.keys.indexOf(key); column >= 0) {
            keepRows(axis, key, {value});
            for (QStringList& row : axis.rows)
                row[column] = value;
            removeDuplicateRows(axis);
            for (qsizetype other = 0; other < axis.keys.size(); ++other)
                m_constants.insert(axis.keys[other], axis.rows[0][other]);
            return;
        }
    }
    m_axes.append({{key}, {{value}}});
}

QStringList VariantSpace::valuesOf(const QString& key) const
{
    QStringList values;
    for (const Axis& axis : m_axes) {
        if (const qsizetype column = axis.keys.indexOf(key); column >= 0) {
            for (const QStringList& row : axis.rows)
                values.append(row[column]);
        }
    }
    return values;
}

VariantValues VariantSpace::at(const Point& point) const
{
    VariantValues values = m_constants;
    for (qsizetype i = 0; i < m_axes.size(); ++i) {
        for (qsizetype column = 0; point[i] > 0 && column < m_axes[i].keys.size(); ++column)
            values.insert(m_axes[i].keys[column], m_axes[i].rows[point[i]][column]);
    }
    return values;
}

QList<int> VariantSpace::varyingAxes(const QSet<QString>& keys) const
{
    QList<int> varying;
    for (int i = 0; i < m_axes.size(); ++i) {
        const Axis& axis = m_axes[i];
        for (qsizetype column = 0; column < axis.keys.size() && !varying.contains(i); ++column) {
            const auto differs = [&](const QStringList& row) { return row[column] != axis.rows[0][column]; };
            if (keys.contains(axis.keys[column]) && std::ranges::any_of(axis.rows, differs))
                varying.append(i);
        }
    }
    return varying;
}

QList<VariantSpace::Point> VariantSpace::expand(const Point& base, const QList<int>& axes, const QString& file) const
{
    qint64 count = 1;
    for (const int axis : axes)
        checkVariantCount(count *= m_axes[axis].rows.size(), file);
    QList<Point> points{base};
    for (const int axis : axes) {
        for (Point point : std::exchange(points, {})) {
            for (point[axis] = 0; point[axis] < m_axes[axis].rows.size(); ++point[axis])
                points.append(point);
        }
    }
    return points;
}

Finding unequalZipFinding(const QString& key, const QString& other, qsizetype count, qsizetype otherCount,
                          const Location& location)
{
    return zipFinding(key,
                      QString("`%1` and `%2` are zipped, but have %3 and %4 values")
                          .arg(key, other, QString::number(count), QString::number(otherCount)),
                      location);
}

void checkVariantCount(qint64 count, const QString& file)
{
    if (count > 20'000)
        throw RecipeFault("limit", "The recipe has more than the limit of 20,000 variants", {file});
}

} // namespace feedbench
