#pragma once

#include "models/recipe/preview/variant_matrix.h"

#include <QAbstractTableModel>

namespace feedbench {

/// A row for each variant and a column for each output.
class VariantMatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const VariantMatrix& matrix() const { return m_matrix; }
    /// Resets the model only where the headings differ, so that typing leaves selection and scrolling alone.
    void setMatrix(const VariantMatrix& matrix);

    MatrixCell cellAt(const QModelIndex& index) const;
    /// With whole file names.
    QStringList linesAt(const QModelIndex& index) const;
    /// The cells and their headings, separated by tabs; one cell alone has no headings.
    QString textOf(const QModelIndexList& indexes) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    VariantMatrix m_matrix;
};

} // namespace feedbench
