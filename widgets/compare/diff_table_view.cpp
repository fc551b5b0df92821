#include "widgets/compare/diff_table_view.h"

#include "models/compare/diff_table_model.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/splitter.h"
#include "widgets/compare/copying_table.h"

#include <QCoreApplication>
#include <QTextBrowser>

namespace feedbench {
namespace {

/// Laying out more would hold up the window. The exports have it all.
constexpr qsizetype longestShownDiff = 200'000;

class TippedDiffTableModel : public DiffTableModel {
public:
    using DiffTableModel::DiffTableModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ToolTipRole)
            return plainToolTip(DiffTableModel::data(index, Qt::DisplayRole).toString());
        return DiffTableModel::data(index, role);
    }
};

} // namespace

DiffTableView::DiffTableView(const DiffTable& table, QWidget* parent)
    : QWidget(parent), m_model(new TippedDiffTableModel(table, this)), m_table(new CopyingTable(m_model, 60)),
      m_diff(new QTextBrowser)
{
    m_table->setAccessibleName(QCoreApplication::translate("DiffTable", qUtf8Printable(table.title)));
    m_diff->setAccessibleName(tr("Changes in the file"));
    m_diff->setFrameShape(QFrame::NoFrame);
    setLayout(column({new Splitter(Qt::Horizontal, {{m_table, 300}, {m_diff, 700}})}));
    if (table.diffs.isEmpty())
        m_diff->hide();
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DiffTableView::showDiff);
}

void DiffTableView::setFilter(const QString& filter)
{
    m_model->setFilter(filter);
    if (!m_diff->isHidden())
        m_table->setCurrentIndex(m_model->index(0, 0));
    showDiff();
}

int DiffTableView::rowCount() const
{
    return m_model->rowCount();
}

void DiffTableView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showDiff();
    QWidget::changeEvent(event);
}

void DiffTableView::showDiff()
{
    const QString diff = m_model->diffAt(m_table->currentIndex().row());
    const QString note = diff.size() > longestShownDiff ? tr("Cut here. Copy as Markdown gives all of it.") : QString();
    m_diff->setHtml(diffHtml(diff.left(longestShownDiff)) + proseHtml(note));
}

} // namespace feedbench
