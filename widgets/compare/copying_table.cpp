#include "widgets/compare/copying_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace feedbench {

CopyingTable::CopyingTable(QAbstractItemModel* model, int widestColumn, QWidget* parent)
    : QTreeView(parent), m_widestColumn(widestColumn)
{
    QTreeView::setModel(model);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    connect(model, &QAbstractItemModel::modelReset, this, &CopyingTable::fitColumns);
}

void CopyingTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTreeView::keyPressEvent(event);
}

void CopyingTable::fitColumns()
{
    const int character = fontMetrics().horizontalAdvance(u'x');
    for (int column = 0; column < header()->count(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted + character, m_widestColumn * character));
    }
}

void CopyingTable::copySelection() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int place = 0; place < header()->count(); ++place)
            cells.append(row.siblingAtColumn(header()->logicalIndex(place)).data().toString());
        text += cells.join(u'\t') + '\n';
    }
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

} // namespace feedbench
