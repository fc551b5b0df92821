#pragma once

#include "models/compare/diff_table.h"

#include <QAbstractTableModel>

namespace feedbench {

/// A DiffTable with its filter.
class DiffTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit DiffTableModel(DiffTable table, QObject* parent = nullptr);

    /// Keeps the rows that hold every word of `filter`, in any column or in their diff.
    void setFilter(const QString& filter);
    /// Empty for a table without diffs.
    QString diffAt(int row) const { return m_table.diffs.value(m_shown.value(row, -1)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    DiffTable m_table;
    QList<qsizetype> m_shown;
};

} // namespace feedbench
