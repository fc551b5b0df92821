#include "models/compare/variant_groups.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace feedbench {
namespace {

struct GroupWords {
    Q_DECLARE_TR_FUNCTIONS(VariantGroups)
};

constexpr qsizetype mostColumns = 4;

/// "linux-64, cuda 12.9" has the traits "linux", "linux-64" and "cuda 12.9".
QStringList traitsOf(const QString& label)
{
    static const QRegularExpression side(R"((@\S+| \((before|after)\))$)");
    const QStringList parts = QString(label).remove(side).split(", ");
    return QStringList{parts.first().section(u'-', 0, 0)} + parts;
}

/// By the fewest traits that cover them and no others, as in "cuda 12.9; osx-arm64".
QString describe(QList<qsizetype> chosen, const QList<QStringList>& all)
{
    if (chosen.size() == all.size())
        return GroupWords::tr("all %1").arg(all.size());
    const QList<qsizetype> members = chosen;
    const auto having = [&](const QStringList& traits) {
        QList<qsizetype> found;
        for (qsizetype index = 0; index < all.size(); ++index) {
            if (std::ranges::all_of(traits, [&](const QString& trait) { return all[index].contains(trait); }))
                found.append(index);
        }
        return found;
    };
    QStringList names;
    while (!chosen.isEmpty()) {
        // From the last, so that a platform is kept in place of its system only where it has to be.
        QStringList traits = all[chosen.takeFirst()];
        for (qsizetype place = traits.size() - 1; place >= 0 && traits.size() > 1; --place) {
            QStringList fewer = traits;
            fewer.removeAt(place);
            if (std::ranges::includes(members, having(fewer)))
                traits = fewer;
        }
        names.append(traits.join(", "));
        chosen.removeIf([covered = having(traits)](qsizetype index) { return covered.contains(index); });
    }
    return QString("%1 (%2)").arg(names.join("; ")).arg(members.size());
}

} // namespace

DiffTable readableTable(const VariantDiff& diff)
{
    const DiffTable& wide = diff.table;
    if (wide.labels.size() <= mostColumns)
        return wide;
    const qsizetype width = diff.isPaired ? 2 : 1;
    QList<QStringList> traits;
    for (qsizetype column = width - 1; column < wide.labels.size(); column += width)
        traits.append(
            traitsOf(wide.labels[wide.labels[column].startsWith(u"none") && column > 0 ? column - 1 : column]));
    DiffTable table{wide.title, wide.header.first(2) + QStringList{QT_TRANSLATE_NOOP("DiffTable", "Variants")}};
    table.header +=
        diff.isPaired ? QStringList{"Before", "After"} : QStringList{QT_TRANSLATE_NOOP("DiffTable", "Value")};
    for (const QStringList& row : wide.rows) {
        QMap<QStringList, QList<qsizetype>> byValue;
        for (qsizetype index = 0; index < traits.size(); ++index) {
            QStringList values = row.mid(2 + (index * width), width);
            if (diff.isPaired && values.first() == values.last())
                continue;
            // Every variant has a build string of its own.
            for (QString& value : values)
                value = row.first() == u"output" ? value.section(u' ', 0, 0) : value;
            if (diff.isPaired && values.first() == values.last())
                values.last() = GroupWords::tr("another build string");
            byValue[values].append(index);
        }
        for (const auto& [values, variants] : byValue.asKeyValueRange()) {
            if (diff.isPaired || (byValue.size() > 1 && !values.first().isEmpty()))
                table.rows.append(row.first(2) + QStringList{describe(variants, traits)} + values);
        }
    }
    return table.rows.isEmpty() ? wide : table;
}

} // namespace feedbench
