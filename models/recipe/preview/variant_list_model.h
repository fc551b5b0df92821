#pragma once

#include "models/recipe/model/render_result.h"

#include <QAbstractTableModel>

namespace feedbench {

/// A row for each variant: its label, and what it builds.
class VariantListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { LabelColumn, PackagesColumn, ColumnCount };
    /// Everything that a filter should find a variant by.
    static constexpr int searchRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// Resets the model only where the rows differ, so that typing leaves selection and scrolling alone.
    void setVariants(const QList<RenderedVariant>& variants);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<RenderedVariant> m_variants;
};

} // namespace feedbench
