#include "models/compare/value_change.h"

namespace feedbench {

QList<ValueChange> diffValues(const NamedValues& before, const NamedValues& after)
{
    NamedValues all = before;
    all.insert(after);
    QList<ValueChange> changes;
    for (const QString& name : all.keys()) {
        const auto valueIn = [&](const NamedValues& side) {
            return side.contains(name) ? std::optional(side[name]) : std::nullopt;
        };
        if (valueIn(before) != valueIn(after))
            changes.append({name, valueIn(before), valueIn(after)});
    }
    return changes;
}

QList<ValueChange> diffSharedValues(const NamedValues& before, const NamedValues& after)
{
    QList<ValueChange> changes = diffValues(before, after);
    changes.removeIf([](const ValueChange& change) { return !change.before || !change.after; });
    return changes;
}

QStringList namesOnlyIn(const NamedValues& values, const NamedValues& others)
{
    QStringList names = values.keys();
    names.removeIf([&](const QString& name) { return others.contains(name); });
    return names;
}

DiffTable valuesTable(const QString& title, const QList<ValueChange>& changes)
{
    DiffTable table{title,
                    {QT_TRANSLATE_NOOP("DiffTable", "Name"), QT_TRANSLATE_NOOP("DiffTable", "Before"),
                     QT_TRANSLATE_NOOP("DiffTable", "After")}};
    for (const ValueChange& change : changes)
        table.rows.append({change.name, change.before.value_or(QString()), change.after.value_or(QString())});
    return table;
}

} // namespace feedbench
