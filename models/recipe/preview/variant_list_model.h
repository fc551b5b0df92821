#pragma once

#include "models/channel/solving.h"
#include "models/recipe/model/render_result.h"

#include <QAbstractTableModel>

namespace feedbench {

/// A row for each variant: its platform, what it builds, whether that solves, and a column for each key that differs.
class VariantListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The view fills in the last build.
    enum Column { PlatformColumn, PackagesColumn, SolvesColumn, BuildColumn, FirstKeyColumn };
    /// Everything that a filter should find a variant by.
    static constexpr int searchRole = Qt::UserRole;
    /// A SolveState, or nothing.
    static constexpr int solveStateRole = Qt::UserRole + 1;
    static constexpr int labelRole = Qt::UserRole + 2;
    /// The config's name, or the label without one.
    static constexpr int identityRole = Qt::UserRole + 3;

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
    void findKeys();

    QList<RenderedVariant> m_variants;
    QList<QHash<QString, QString>> m_cells; ///< By row and key.
    QStringList m_keys;
    QHash<QString, SolveState> m_states;
};

} // namespace feedbench
