#include "models/recipe/rerender/migration_algebra.h"

#include "models/packages/version.h"
#include "models/recipe/model/recipe_fault.h"

namespace feedbench {
namespace {

class Migrator {
public:
    Migrator(CombinedVariants& pins, const VariantFile& file)
        : m_pins(pins), m_file(file), m_rules(file.root["__migrator"])
    {
        static const QStringList special{"__migrator", "migrator_ts", "zip_keys", "pin_run_as_build"};
        for (const YamlEntry& entry : file.root.entries()) {
            if (const QStringList values = entry.value.texts();
                !special.contains(entry.key) && !entry.value.isNull() && !values.isEmpty())
                m_new.insert(entry.key, values);
        }
    }

    void apply()
    {
        const QString operation = m_rules["operation"].text();
        const QString primary = m_rules["primary_key"].text();
        if (operation.isEmpty())
            raise();
        else if (operation != u"key_add" && operation != u"key_remove")
            fail(QString("`%1` is no operation of a migration").arg(operation));
        else if (m_new.contains(primary))
            operation == u"key_add" ? addRows(primary) : removeRow(primary);
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw RecipeFault(
            "migration",
            QString("The migration `%1` does not fit the pins: %2").arg(m_file.path.section(u'/', -1), cause),
            {m_file.path},
            "conda-smithy would stop here. The recipe's variant file may set a key that the migration sets too.");
    }

    bool isLower(const QString& key, const QString& left, const QString& right) const
    {
        if (const Yaml& ordering = m_rules["ordering"][key]; !ordering.isNull())
            return placeOf(key, left) < placeOf(key, right);
        const auto plain = [](QString value) { return value.replace(u' ', u'.').replace(u'*', u'1'); };
        return compareVersions(plain(left), plain(right)) < 0;
    }

    qsizetype placeOf(const QString& key, const QString& value) const
    {
        const qsizetype place = m_rules["ordering"][key].texts().indexOf(value);
        if (place < 0)
            fail(QString("its ordering of `%1` lacks `%2`").arg(key, value));
        return place;
    }

    /// The higher value at each place; with an ordering, the highest values of both.
    QStringList higher(const QString& key, const QStringList& left, const QStringList& right) const
    {
        const qsizetype count = std::max(left.size(), right.size());
        QStringList values;
        if (m_rules["ordering"][key].isNull()) {
            for (qsizetype index = 0; index < count; ++index) {
                const bool takesRight =
                    index >= left.size() || (index < right.size() && isLower(key, left[index], right[index]));
                values.append(takesRight ? right[index] : left[index]);
            }
            return values;
        }
        QMap<qsizetype, QString> ordered;
        for (const QString& value : left + right)
            ordered.insert(placeOf(key, value), value);
        if (ordered.size() < count && ordered.size() > 1)
            fail(QString("`%1` has a value twice").arg(key));
        return ordered.size() < count ? QStringList(count, ordered.first()) : ordered.values().last(count);
    }

    QStringList groupOf(const QString& key) const
    {
        const auto group =
            std::ranges::find_if(m_pins.zipKeys, [&](const QStringList& keys) { return keys.contains(key); });
        return group != m_pins.zipKeys.end() ? *group : QStringList{key};
    }

    QStringList valuesOf(const QMap<QString, QStringList>& keys, const QString& key) const
    {
        if (!keys.contains(key))
            fail(QString("`%1` has no values %2").arg(key, &keys == &m_new ? "in it" : "before it"));
        return keys.value(key);
    }

    /// A group that holds an older one replaces it.
    void joinZipKeys()
    {
        for (const Yaml& declared : m_file.root["zip_keys"].items()) {
            const QStringList group = declared.texts();
            m_pins.zipKeys.removeIf([&](const QStringList& old) {
                return !group.isEmpty() &&
                       std::ranges::all_of(old, [&](const QString& key) { return group.contains(key); });
            });
            if (!group.isEmpty())
                m_pins.zipKeys.append(group);
            for (QStringList& each : m_pins.zipKeys)
                each.sort();
        }
    }

    /// The keys that are zipped with a primary key take their values from the places that it took its own from.
    void raise()
    {
        const QMap<QString, QStringList> old = m_pins.values;
        QSet<QString> done;
        for (const QString& primary : m_rules["primary_key"].texts()) {
            if (!m_new.contains(primary))
                continue;
            const QStringList both = valuesOf(old, primary) + m_new[primary];
            const QStringList chosen = higher(primary, old[primary], m_new[primary]);
            for (const QString& key : groupOf(primary)) {
                const QStringList candidates = valuesOf(old, key) + valuesOf(m_new, key);
                QStringList values;
                for (qsizetype index = 0; index < std::min(both.size(), candidates.size()); ++index) {
                    if (chosen.contains(both[index]))
                        values.append(candidates[index]);
                }
                m_pins.values.insert(key, key == primary ? chosen : values);
                done.insert(key);
            }
        }
        for (const auto& [key, values] : m_new.asKeyValueRange()) {
            if (!done.contains(key))
                m_pins.values.insert(key, old.contains(key) ? higher(key, old[key], values) : values);
        }
        joinZipKeys();
        m_pins.runAsBuild.insert(runAsBuildPins({m_file}));
    }

    QList<QStringList> rowsOf(const QStringList& group) const
    {
        QList<QStringList> rows(valuesOf(m_pins.values, group.first()).size());
        for (const QString& key : group) {
            const QStringList values = valuesOf(m_pins.values, key);
            rows.resize(std::min(rows.size(), values.size()));
            for (qsizetype row = 0; row < rows.size(); ++row)
                rows[row].append(values[row]);
        }
        return rows;
    }

    void setRows(const QStringList& group, QList<QStringList> rows, const QString& primary)
    {
        const qsizetype column = group.indexOf(primary);
        std::ranges::sort(rows);
        rows.erase(std::ranges::unique(rows).begin(), rows.end());
        std::ranges::stable_sort(rows, [&](const QStringList& left, const QStringList& right) {
            return isLower(primary, left[column], right[column]);
        });
        for (qsizetype index = 0; index < group.size(); ++index) {
            QStringList& values = m_pins.values[group[index]] = {};
            for (const QStringList& row : std::as_const(rows))
                values.append(row[index]);
        }
    }

    void addRows(const QString& primary)
    {
        const QMap<QString, QStringList> old = m_pins.values;
        QStringList group = groupOf(primary);
        QStringList joining = m_rules["additional_zip_keys"].texts();
        joining.removeIf([&](const QString& key) { return group.contains(key); });
        if (!joining.isEmpty()) {
            m_pins.zipKeys.removeAll(group);
            m_pins.zipKeys.append(group += joining);
        }
        for (const QString& key : std::as_const(joining)) {
            if (valuesOf(old, key).size() != 1)
                fail(QString("`%1` has several values, so it cannot be zipped with `%2`").arg(key, primary));
            m_pins.values.insert(key, QStringList(valuesOf(old, primary).size(), old[key].first()));
        }
        for (qsizetype index = 0; index < m_new[primary].size(); ++index) {
            QStringList row;
            for (const QString& key : std::as_const(group))
                row.append(valuesOf(m_new, key).value(index));
            if (const QList<QStringList> rows = rowsOf(group); !rows.contains(row))
                setRows(group, rows + QList<QStringList>{row}, primary);
        }
        for (const YamlEntry& entry : m_rules["ordering"].entries()) {
            if (entry.key != primary && !joining.contains(entry.key) && !entry.value.isNull())
                m_pins.values.insert(entry.key,
                                     higher(entry.key, valuesOf(old, entry.key), valuesOf(m_new, entry.key)));
        }
    }

    void removeRow(const QString& primary)
    {
        if (!m_pins.values.value(primary).contains(m_new[primary].first()))
            return;
        const QStringList group = groupOf(primary);
        QList<QStringList> rows = rowsOf(group);
        rows.removeIf([&](const QStringList& row) { return row[group.indexOf(primary)] == m_new[primary].first(); });
        setRows(group, rows, primary);
    }

    CombinedVariants& m_pins;
    const VariantFile& m_file;
    Yaml m_rules;
    QMap<QString, QStringList> m_new;
};

} // namespace

void applyMigration(CombinedVariants& pins, const VariantFile& migration)
{
    Migrator(pins, migration).apply();
}

} // namespace feedbench
