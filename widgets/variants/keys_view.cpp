#include "widgets/variants/keys_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace feedbench {
namespace {

enum Column { KeyColumn, ValueColumn, EffectColumn };
constexpr int fileRole = Qt::UserRole;
constexpr int keyLineRole = Qt::UserRole + 1;

void leadTo(QTreeWidgetItem* item, const Location& location)
{
    item->setData(KeyColumn, fileRole, location.file);
    item->setData(KeyColumn, keyLineRole, location.line);
}

QString effectOf(const KeyReason& reason)
{
    if (reason.usedBy.isEmpty())
        return KeysView::tr("unused");
    return reason.hashedBy.isEmpty() ? KeysView::tr("no") : KeysView::tr("yes");
}

} // namespace

KeysView::KeysView(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Variant keys"));
    setFrameShape(NoFrame);
    setHeaderLabels({tr("Key"), tr("Value"), tr("Hashed")});
    setIndentation(14);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(EffectColumn, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QString file = item->data(KeyColumn, fileRole).toString(); !file.isEmpty())
            emit locationChosen({file, item->data(KeyColumn, keyLineRole).toLongLong()});
    });
}

void KeysView::setKeys(const QList<KeyReason>& keys, const QString& root)
{
    if (keys == m_keys && root == m_root)
        return;
    m_keys = keys;
    m_root = root;
    fill();
}

void KeysView::changeEvent(QEvent* event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void KeysView::fill()
{
    QSet<QString> unfolded;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isExpanded())
            unfolded.insert(topLevelItem(index)->text(KeyColumn));
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const KeyReason& reason : std::as_const(m_keys))
        addKey(reason)->setExpanded(unfolded.contains(reason.key));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* KeysView::addKey(const KeyReason& reason)
{
    auto* key = new QTreeWidgetItem(this, {reason.key, reason.values.join(", "), effectOf(reason)});
    leadTo(key, reason.countsAt.file.isEmpty() ? reason.valueAt : reason.countsAt);
    QStringList summary{reason.key + " = " + key->text(ValueColumn)};
    for (const auto& [text, location] : reason.statements(m_root)) {
        auto* statement = new QTreeWidgetItem(key, {text});
        statement->setFirstColumnSpanned(true);
        statement->setToolTip(KeyColumn, plainToolTip(text));
        if (!location.file.isEmpty())
            statement->setForeground(KeyColumn, theme::color(theme::Tone::Accent));
        leadTo(statement, location);
        summary.append(text);
    }
    for (const Column column : {KeyColumn, ValueColumn, EffectColumn}) {
        key->setToolTip(column, plainToolTip(summary.join('\n')));
        if (reason.usedBy.isEmpty())
            key->setForeground(column, theme::color(theme::Tone::Muted));
    }
    return key;
}

} // namespace feedbench
