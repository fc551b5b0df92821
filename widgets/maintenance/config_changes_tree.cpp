#include "widgets/maintenance/config_changes_tree.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QHeaderView>

namespace feedbench {

ConfigChangesTree::ConfigChangesTree(QWidget* parent) : QTreeWidget(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHeaderLabels({tr("Change"), tr("Before"), tr("After"), tr("Jobs")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(3, QHeaderView::ResizeToContents);
    setTextElideMode(Qt::ElideMiddle);
}

void ConfigChangesTree::setChanges(const ConfigChanges& configs)
{
    clear();
    addGroup(tr("Jobs removed (%1)"), configs.removed.size(), configs.removed)
        ->setIcon(0, theme::icon(Severity::Warning));
    addGroup(tr("Jobs added (%1)"), configs.added.size(), configs.added);
    QTreeWidgetItem* renamed = addGroup(tr("Jobs renamed (%1)"), configs.renamed.size());
    for (const Difference& names : configs.renamed)
        addRow(renamed, {names.before + " → " + names.after});
    QTreeWidgetItem* pins = addGroup(tr("Pins changed (%1)"), configs.pins.size());
    const auto shown = [](const QString& value) { return value.isEmpty() ? tr("(not set)") : value; };
    for (const auto& [pin, names] : configs.pins) {
        QTreeWidgetItem* item = addRow(pins, {pin.name, shown(pin.before), shown(pin.after),
                                              tr("%1 of %2").arg(names.size()).arg(configs.comparedCount)});
        for (const QString& name : names)
            addRow(item, {name});
    }
}

QTreeWidgetItem* ConfigChangesTree::addRow(QTreeWidgetItem* parent, const QStringList& texts)
{
    auto* item = new QTreeWidgetItem(parent, texts);
    for (int column = 0; column < texts.size(); ++column)
        item->setToolTip(column, plainToolTip(texts[column]));
    item->setFirstColumnSpanned(texts.size() == 1);
    return item;
}

QTreeWidgetItem* ConfigChangesTree::addGroup(const QString& title, qsizetype count, const QStringList& names)
{
    QTreeWidgetItem* group = addRow(invisibleRootItem(), {title.arg(count)});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setHidden(count == 0);
    group->setExpanded(true);
    for (const QString& name : names)
        addRow(group, {name});
    return group;
}

} // namespace feedbench
