#include "widgets/compare/treemap_pane.h"

#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/compare/treemap.h"

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace feedbench {

TreemapPane::TreemapPane(QWidget* parent)
    : QWidget(parent), m_up(new QAction(tr("Up"), this)), m_place(plainLabel()), m_map(new Treemap),
      m_list(new QTreeWidget)
{
    m_up->setShortcut(Qt::Key_Backspace);
    m_up->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_up->setToolTip(tr("Back to the folder above (Backspace)"));
    addAction(m_up);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_list->setAccessibleName(tr("Changes in size"));
    m_list->setHeaderLabels({tr("Path"), tr("Growth")});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({toolStrip({toolButton(m_up, Qt::ToolButtonTextOnly), Grow{m_place}}),
                      Grow{new Splitter(Qt::Horizontal, {{m_map, 600}, {m_list, 400}})}}));

    connect(m_up, &QAction::triggered, this, &TreemapPane::leave);
    connect(m_map, &Treemap::clicked, this, [this](int index) { m_list->setCurrentItem(m_list->topLevelItem(index)); });
    connect(m_map, &Treemap::activated, this, &TreemapPane::enter);
    connect(m_list, &QTreeWidget::activated, this, [this](const QModelIndex& index) { enter(index.row()); });
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { m_map->setCurrent(m_list->indexOfTopLevelItem(item)); });
    setFiles({});
}

void TreemapPane::setFiles(const QList<SizeChange>& files)
{
    m_files = files;
    const QList<SizeChange> top = growthIn(files, {});
    m_trail = {top.size() == 1 && top.first().isFolder() ? top.first().path : QString()};
    showFolder();
}

void TreemapPane::enter(int index)
{
    if (!m_entries.value(index).isFolder())
        return;
    m_trail.append(m_entries[index].path);
    showFolder();
}

void TreemapPane::leave()
{
    m_trail.removeLast();
    showFolder();
}

void TreemapPane::showFolder()
{
    const QString folder = m_trail.last();
    m_entries = growthIn(m_files, folder);
    QList<SizeChange> shown = m_entries;
    qint64 total = 0;
    QList<QTreeWidgetItem*> items;
    for (SizeChange& entry : shown) {
        entry.path.remove(0, folder.size());
        total += entry.growth;
        items.append(new QTreeWidgetItem(QStringList{entry.path, growthText(entry.growth)}));
        items.last()->setData(1, Qt::TextAlignmentRole, (Qt::AlignRight | Qt::AlignVCenter).toInt());
    }
    m_map->setEntries(shown);
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_up->setEnabled(m_trail.size() > 1);
    m_place->setText(tr("%1 in %2").arg(growthText(total), folder.isEmpty() ? tr("all files") : folder));
}

} // namespace feedbench
