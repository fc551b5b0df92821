#pragma once

#include "models/compare/diff_table.h"

#include <QMap>

#include <optional>

namespace feedbench {

using NamedValues = QMap<QString, QString>;

/// A variant key, or a fact of a build, that differs. A side that lacks it has nothing.
struct ValueChange {
    QString name;
    std::optional<QString> before;
    std::optional<QString> after;

    bool operator==(const ValueChange&) const = default;
};

QList<ValueChange> diffValues(const NamedValues& before, const NamedValues& after);
/// For sides that do not record the same names.
QList<ValueChange> diffSharedValues(const NamedValues& before, const NamedValues& after);
/// The names that `others` lacks.
QStringList namesOnlyIn(const NamedValues& values, const NamedValues& others);
DiffTable valuesTable(const QString& title, const QList<ValueChange>& changes);

} // namespace feedbench
