#include "widgets/editor/picker.h"

#include "models/core/fuzzy_match.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace feedbench {
namespace {

constexpr qsizetype mostRows = 1000;
constexpr QChar stepMark = u'›';

enum Role { LettersRole = Qt::UserRole, IndexRole, DetailRole = Qt::AccessibleDescriptionRole };

/// Sets the matched letters in bold, and the detail at the right.
class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        QTextCharFormat matched;
        matched.setFontWeight(QFont::Bold);
        matched.setForeground(theme::color(theme::Tone::Accent));
        QList<QTextLayout::FormatRange> formats;
        for (const int letter : index.data(LettersRole).value<QList<int>>())
            formats.append(QTextLayout::FormatRange{letter, 1, matched});
        QTextLayout text(index.data().toString(), option.font);
        text.setFormats(formats);
        text.beginLayout();
        text.createLine();
        text.endLayout();
        painter->setPen(option.palette.text().color());
        text.draw(painter, option.rect.topLeft() + QPoint(6, 4));
        painter->setPen(theme::color(theme::Tone::Muted));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(DetailRole).toString());
    }
};

} // namespace

QString Picker::joinSteps(const QStringList& steps)
{
    return steps.join(QString(" %1 ").arg(stepMark));
}

Picker::Picker(const QString& placeholder, const QString& listName, QWidget* window)
    : QFrame(window, Qt::Popup), m_query(filterField(placeholder)), m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_list->setAccessibleName(listName);
    m_list->setItemDelegate(new MatchDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_query, m_list}, 4));
    layout()->setContentsMargins(6, 6, 6, 6);

    connect(m_query, &QLineEdit::textChanged, this, &Picker::showMatches);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::pick);

    resize(std::min(640, window->width()), std::min(400, window->height()));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 60)));
    show();
    m_query->setFocus();
}

void Picker::setEntries(const QList<Entry>& entries, qsizetype current)
{
    m_entries = entries;
    m_current = current;
    showMatches();
}

QString Picker::typed() const
{
    return m_query->text();
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    constexpr int page = 12;
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        pick();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        step(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        step(key == Qt::Key_PageUp ? -page : page);
    else
        QFrame::keyPressEvent(event); // Escape closes a pop-up.
}

void Picker::showMatches()
{
    QStringList paths;
    for (const Entry& entry : std::as_const(m_entries))
        paths.append(QString(entry.text).replace(stepMark, u'/'));
    const QString letters = query();
    QList<FuzzyMatch> matches = matchPaths(paths, letters);
    std::ranges::stable_partition(matches, [this](const FuzzyMatch& each) { return m_entries[each.index].isEnabled; });

    m_list->clear();
    int current = 0;
    for (const FuzzyMatch& match : matches.mid(0, mostRows)) {
        const Entry& entry = m_entries[match.index];
        if (letters.isEmpty() && match.index == m_current)
            current = m_list->count();
        const bool asOutline = letters.isEmpty() && !entry.outlineText.isEmpty();
        auto* item = new QListWidgetItem(asOutline ? entry.outlineText : entry.text, m_list);
        item->setData(LettersRole, QVariant::fromValue(match.letters));
        item->setData(IndexRole, static_cast<qlonglong>(match.index));
        item->setData(DetailRole, entry.isEnabled ? entry.detail : tr("(not now)  %1").arg(entry.detail).trimmed());
        if (!entry.isEnabled)
            item->setFlags(Qt::NoItemFlags);
    }
    m_list->setCurrentRow(current);
    m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
}

void Picker::step(int rows)
{
    m_list->setCurrentRow(std::max(0, std::min(m_list->currentRow() + rows, m_list->count() - 1)));
}

void Picker::pick()
{
    const QListWidgetItem* item = m_list->currentItem();
    if (!item || !item->flags().testFlag(Qt::ItemIsEnabled))
        return;
    close();
    emit picked(item->data(IndexRole).toLongLong());
}

} // namespace feedbench
