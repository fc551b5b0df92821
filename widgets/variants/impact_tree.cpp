#include "widgets/variants/impact_tree.h"

#include "models/recipe/impact/impact_wording.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace feedbench {
namespace {

using Kind = Change::Kind;
using theme::Tone;

enum Role { LineRole = Qt::UserRole, LabelRole, ToneRole };

/// Takes colours at paint time, so that they follow the scheme.
class TonedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
        if (tone == Tone::Muted)
            option->palette.setColor(QPalette::Text, theme::color(tone));
        else if (tone != Tone::Plain)
            option->backgroundBrush = theme::tint(tone);
        option->font.setBold(!index.parent().isValid());
        option->fontMetrics = QFontMetrics(option->font);
    }
};

QTreeWidgetItem* addItem(QTreeWidgetItem* parent, const QString& text, Tone tone = Tone::Plain, int line = 0)
{
    auto* item = new QTreeWidgetItem(parent, {text});
    item->setToolTip(0, plainToolTip(text));
    item->setData(0, ToneRole, static_cast<int>(tone));
    item->setData(0, LineRole, line);
    return item;
}

Tone toneOf(const QString& before, const QString& after)
{
    if (before.isEmpty() == after.isEmpty())
        return Tone::Accent;
    return after.isEmpty() ? Tone::Error : Tone::Good;
}

QIcon iconOf(Kind kind)
{
    switch (kind) {
    case Kind::ConfigFails:
        return theme::icon(Severity::Error);
    case Kind::ConfigRemoved:
    case Kind::ConfigSkipped:
    case Kind::PackageRemoved:
        return theme::icon(Severity::Warning);
    case Kind::ConfigMended:
    case Kind::ConfigAdded:
    case Kind::ConfigUnskipped:
    case Kind::PackageAdded:
        return theme::icon("plus", Tone::Good);
    default:
        return theme::icon(kind == Kind::Contents ? "file" : "package", Tone::Accent);
    }
}

} // namespace

ImpactTree::ImpactTree(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Changes"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new TonedDelegate(this));
    connect(this, &QTreeWidget::itemExpanded, this, &ImpactTree::addPlaces);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const int line = item->data(0, LineRole).toInt();
        if (const QString label = item->data(0, LabelRole).toString(); !label.isEmpty())
            emit variantChosen(label);
        if (line > 0)
            emit sourceLineChosen(line);
    });
}

void ImpactTree::setImpact(const Impact& impact)
{
    if (impact == m_impact)
        return;
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_impact = impact;
    for (const Change& change : impact.changes)
        addChange(change);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ImpactTree::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTreeWidget::keyPressEvent(event);
}

void ImpactTree::addChange(const Change& change)
{
    QTreeWidgetItem* item =
        addItem(invisibleRootItem(), ImpactWording::title(change),
                change.kind == Kind::ConfigFails ? Tone::Error : Tone::Plain, change.places.value(0).line);
    item->setIcon(0, iconOf(change.kind));
    for (const Difference& difference : change.differences) {
        const Tone tone = change.kind == Kind::Requirements || change.kind == Kind::Contents
                              ? toneOf(difference.before, difference.after)
                              : Tone::Accent;
        addItem(item, ImpactWording::line(change, difference), tone, difference.line);
    }
    item->setExpanded(true);
    if (change.places.isEmpty())
        return;
    QTreeWidgetItem* reach = addItem(item, ImpactWording::reach(change, m_impact), Tone::Muted);
    reach->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    reach->setExpanded(change.differences.isEmpty() && change.labels().size() <= 8);
}

/// Only once their line is unfolded, as there can be thousands.
void ImpactTree::addPlaces(QTreeWidgetItem* item)
{
    if (!item->parent() || item->childCount() > 0)
        return;
    QHash<QString, QTreeWidgetItem*> variants;
    for (const Place& place : m_impact.changes.at(indexOfTopLevelItem(item->parent())).places) {
        QTreeWidgetItem*& variant = variants[place.label];
        if (!variant) {
            variant = addItem(item, shownLabel(place.label), Tone::Plain, place.line);
            variant->setData(0, LabelRole, place.label);
        }
        const auto addFile = [&](const QString& text, Tone tone) {
            addItem(variant, text, tone, place.line)->setData(0, LabelRole, place.label);
        };
        if (place.before == place.after && !place.after.isEmpty())
            addFile(place.after, Tone::Plain);
        if (place.before != place.after && !place.before.isEmpty())
            addFile("- " + place.before, Tone::Error);
        if (place.before != place.after && !place.after.isEmpty())
            addFile("+ " + place.after, Tone::Good);
    }
}

/// A change's heading stands for all of it.
void ImpactTree::copySelection() const
{
    QStringList parts;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* change = topLevelItem(index);
        if (change->isSelected()) {
            parts.append(ImpactWording::text(m_impact.changes[index], m_impact));
            continue;
        }
        for (QTreeWidgetItemIterator item(change); *item && *item != topLevelItem(index + 1); ++item) {
            if ((*item)->isSelected())
                parts.append((*item)->text(0));
        }
    }
    if (!parts.isEmpty())
        QGuiApplication::clipboard()->setText(parts.join('\n'));
}

} // namespace feedbench
