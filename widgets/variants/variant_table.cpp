#include "widgets/variants/variant_table.h"

#include "models/recipe/preview/variant_list_model.h"
#include "widgets/common/layouts.h"
#include "widgets/variants/solve_marks.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace feedbench {
namespace {

using Model = VariantListModel;

bool startsGroup(const QModelIndex& index)
{
    return index.siblingAtColumn(Model::PlatformColumn).data() !=
           index.sibling(index.row() - 1, Model::PlatformColumn).data();
}

class Cells : public QStyledItemDelegate {
public:
    explicit Cells(VariantTable* table) : QStyledItemDelegate(table), m_table(table) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 6);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == Model::PlatformColumn && startsGroup(index))
            option->font.setWeight(QFont::DemiBold);
        else if (index.column() == Model::PlatformColumn)
            option->palette.setColor(QPalette::Text, theme::color(theme::Tone::Muted));
        if (const QVariant state = index.data(Model::solveStateRole); state.isValid())
            option->icon = solveIcon(static_cast<SolveState>(state.toInt()));
        if (index.column() == Model::BuildColumn && !m_table->outcomeAt(index).text.isEmpty())
            option->icon = m_table->outcomeAt(index).icon();
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, !option->icon.isNull());
        option->decorationSize = QSize(14, 14);
    }

private:
    const VariantTable* m_table;
};

} // namespace

VariantTable::VariantTable(QAbstractItemModel* model)
{
    setObjectName("variants");
    setAccessibleName(tr("Variants"));
    setModel(model);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setItemDelegate(new Cells(this));
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(model, &QAbstractItemModel::modelReset, this, &VariantTable::arrangeColumns);
    arrangeColumns();
}

void VariantTable::setOutcomes(const QHash<QString, VariantOutcome>& outcomes)
{
    m_outcomes = outcomes;
    arrangeColumns();
    viewport()->update();
}

VariantOutcome VariantTable::outcomeAt(const QModelIndex& index) const
{
    return m_outcomes.value(index.data(Model::identityRole).toString());
}

void VariantTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    if (index.row() > 0 && startsGroup(index))
        painter->fillRect(0, option.rect.top(), viewport()->width(), 1, theme::border());
}

bool VariantTable::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString text = index.data(Model::identityRole).toString() + '\n' + outcomeAt(index).text;
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), viewport());
    return true;
}

/// The marks stand before the keys, so that they stay in view however many keys there are.
void VariantTable::arrangeColumns()
{
    header()->moveSection(header()->visualIndex(Model::PackagesColumn), header()->count() - 1);
    setColumnHidden(Model::BuildColumn, m_outcomes.isEmpty());
}

} // namespace feedbench
