#include "models/recipe/preview/variant_list_model.h"

namespace feedbench {
namespace {

QString summary(const RenderedVariant& variant)
{
    if (variant.failed)
        return VariantListModel::tr("error");
    if (variant.skipped && variant.skipLine > 0)
        return VariantListModel::tr("skipped, line %1").arg(variant.skipLine);
    return variant.skipped ? VariantListModel::tr("skipped") : QString::number(variant.outputs.size());
}

} // namespace

void VariantListModel::setVariants(const QList<RenderedVariant>& variants)
{
    if (!std::ranges::equal(variants, m_variants, {}, &RenderedVariant::label, &RenderedVariant::label)) {
        beginResetModel();
        m_variants = variants;
        endResetModel();
    } else if (!variants.isEmpty()) {
        m_variants = variants;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

void VariantListModel::setSolveStates(const QHash<QString, SolveState>& states)
{
    if (std::exchange(m_states, states) != states && !m_variants.isEmpty())
        emit dataChanged(index(0, SolvesColumn), index(rowCount() - 1, SolvesColumn));
}

int VariantListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_variants.size());
}

int VariantListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant VariantListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RenderedVariant& variant = m_variants[index.row()];
    if (index.column() == SolvesColumn && role != searchRole) {
        const int state = m_states.contains(variant.label) ? static_cast<int>(m_states[variant.label]) : -1;
        if (role == solveStateRole && state >= 0)
            return state;
        return role == Qt::DisplayRole ? QStringList{tr("yes"), tr("unknown"), tr("no")}.value(state) : QVariant();
    }
    if (role == Qt::DisplayRole)
        return index.column() == LabelColumn ? variant.label : summary(variant);
    if (role == searchRole) {
        QStringList words{variant.label, variant.config};
        for (const RenderedOutput& output : variant.outputs)
            words.append(output.fileName());
        return words.join(u' ');
    }
    return {};
}

QVariant VariantListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Variant"), tr("Packages"), tr("Solves")}.value(section);
}

} // namespace feedbench
