#include "models/recipe/preview/variant_matrix_model.h"

#include <algorithm>
#include <set>

namespace feedbench {

void VariantMatrixModel::setMatrix(const VariantMatrix& matrix)
{
    if (matrix.outputs != m_matrix.outputs ||
        !std::ranges::equal(matrix.rows, m_matrix.rows, {}, &MatrixRow::label, &MatrixRow::label)) {
        beginResetModel();
        m_matrix = matrix;
        endResetModel();
    } else if (matrix != m_matrix) {
        m_matrix = matrix;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

MatrixCell VariantMatrixModel::cellAt(const QModelIndex& index) const
{
    return m_matrix.rows[index.row()].cells.value(m_matrix.outputs[index.column()]);
}

QStringList VariantMatrixModel::linesAt(const QModelIndex& index) const
{
    return m_matrix.rows[index.row()].describe(m_matrix.outputs[index.column()]);
}

QString VariantMatrixModel::textOf(const QModelIndexList& indexes) const
{
    if (indexes.size() == 1)
        return linesAt(indexes.first()).join('\n');
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& each : indexes) {
        rows.insert(each.row());
        columns.insert(each.column());
    }
    QString text;
    for (const int column : columns)
        text += '\t' + m_matrix.outputs[column];
    for (const int row : rows) {
        text += '\n' + m_matrix.rows[row].label;
        for (const int column : columns)
            text += '\t' + linesAt(index(row, column)).join(", ");
    }
    return text + '\n';
}

int VariantMatrixModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_matrix.rows.size());
}

int VariantMatrixModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_matrix.outputs.size());
}

QVariant VariantMatrixModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return m_matrix.rows[index.row()].describe(m_matrix.outputs[index.column()], true).join('\n');
}

QVariant VariantMatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_matrix.outputs.value(section) : m_matrix.rows.value(section).label;
}

} // namespace feedbench
