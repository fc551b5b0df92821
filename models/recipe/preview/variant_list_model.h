#pragma once

#include "models/recipe/model/render_result.h"

#include "models/channel/solving.h"
#include <QAbstractTableModel>

namespace feedbench {

/// A row for each variant: its label, what it builds, and whether that solves.
class VariantListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { LabelColumn, PackagesColumn, SolvesColumn, ColumnCount };
    /// Everything that a filter should find a variant by.
    static constexpr int searchRole = Qt::UserRole;
    /// A SolveState, or nothing.
    static constexpr int solveStateRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// Resets the model only where the rows differ, so that typing leaves selection and scrolling alone.
    void setVariants(const QList<RenderedVariant>& variants);
    /// By label, for those that have an answer.
    void setSolveStates(const QHash<QString, SolveState>& states);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<RenderedVariant> m_variants;
    QHash<QString, SolveState> m_states;
};

} // namespace feedbench
