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
    return section == LabelColumn ? tr("Variant") : tr("Packages");
}

} // namespace feedbench
