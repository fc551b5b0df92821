#include "models/compare/diff_table_model.h"

#include <QCoreApplication>

namespace feedbench {

DiffTableModel::DiffTableModel(DiffTable table, QObject* parent)
    : QAbstractTableModel(parent), m_table(std::move(table))
{
    for (qsizetype row = 0; row < m_table.rows.size(); ++row)
        m_shown.append(row);
}

void DiffTableModel::setFilter(const QString& filter)
{
    const QStringList words = filter.split(u' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_shown.clear();
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const QString text = m_table.rows.at(row).join(u' ') + ' ' + m_table.diffs.value(row);
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            m_shown.append(row);
    }
    endResetModel();
}

int DiffTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int DiffTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
}

QVariant DiffTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return m_table.rows[m_shown[index.row()]].value(index.column());
}

QVariant DiffTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QCoreApplication::translate("DiffTable", m_table.header.value(section).toUtf8().constData());
}

} // namespace feedbench
