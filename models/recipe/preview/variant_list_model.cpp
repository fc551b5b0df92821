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

/// Otherwise the label is the name of a config that could not be taken apart.
bool isSpelledOut(const RenderedVariant& variant)
{
    return variant.label.section(", ", 0, 0) == variant.targetPlatform;
}

} // namespace

/// A label has the form "linux-64, cuda 12.9, python 3.12".
void VariantListModel::findKeys()
{
    m_cells.clear();
    m_keys.clear();
    for (const RenderedVariant& variant : std::as_const(m_variants)) {
        QHash<QString, QString> cells;
        for (const QString& part : isSpelledOut(variant) ? variant.label.split(", ").mid(1) : QStringList()) {
            cells.insert(part.section(u' ', 0, 0), part == "cuda None" ? "CPU" : part.section(u' ', 1));
            m_keys.append(part.section(u' ', 0, 0));
        }
        m_cells.append(cells);
    }
    m_keys.removeDuplicates();
    m_keys.removeIf([this](const QString& key) {
        return m_cells.size() > 1 && std::ranges::all_of(m_cells, [&](const auto& cells) {
                   return cells.value(key) == m_cells.first().value(key);
               });
    });
}

void VariantListModel::setVariants(const QList<RenderedVariant>& variants)
{
    if (!std::ranges::equal(variants, m_variants, {}, &RenderedVariant::label, &RenderedVariant::label)) {
        beginResetModel();
        m_variants = variants;
        findKeys();
        endResetModel();
    } else if (!variants.isEmpty()) {
        m_variants = variants;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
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
    return parent.isValid() ? 0 : FirstKeyColumn + static_cast<int>(m_keys.size());
}

QVariant VariantListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RenderedVariant& variant = m_variants[index.row()];
    if (role == labelRole || role == Qt::AccessibleDescriptionRole)
        return variant.label;
    if (role == identityRole)
        return variant.name();
    if (index.column() == SolvesColumn && role != searchRole) {
        const int state = m_states.contains(variant.label) ? static_cast<int>(m_states[variant.label]) : -1;
        if (role == solveStateRole && state >= 0)
            return state;
        return role == Qt::DisplayRole ? QStringList{tr("yes"), tr("unknown"), tr("no")}.value(state) : QVariant();
    }
    if (role == Qt::DisplayRole && index.column() == PlatformColumn)
        return isSpelledOut(variant) ? variant.targetPlatform : variant.label;
    if (role == Qt::DisplayRole && index.column() == PackagesColumn)
        return summary(variant);
    if (role == Qt::DisplayRole)
        return m_cells[index.row()].value(m_keys.value(index.column() - FirstKeyColumn));
    if (role == searchRole) {
        QStringList words = QStringList{variant.label, variant.config} + m_cells[index.row()].values();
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
    return (QStringList{tr("Platform"), tr("Packages"), tr("Solves"), tr("Built")} + m_keys).value(section);
}

} // namespace feedbench
