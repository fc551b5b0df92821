#pragma once

#include "widgets/variants/variant_outcome.h"

#include <QTreeView>

namespace feedbench {

/// Shows a VariantListModel in groups by platform, with marks for solving and for the last build.
class VariantTable : public QTreeView {
    Q_OBJECT

public:
    explicit VariantTable(QAbstractItemModel* model);

    /// By the model's identityRole.
    void setOutcomes(const QHash<QString, VariantOutcome>& outcomes);
    VariantOutcome outcomeAt(const QModelIndex& index) const;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrangeColumns();

    QHash<QString, VariantOutcome> m_outcomes;
};

} // namespace feedbench
