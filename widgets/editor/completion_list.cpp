#include "widgets/editor/completion_list.h"

#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace feedbench {
namespace {

constexpr int padding = 5;
constexpr int gap = 16;
constexpr qsizetype mostShownRows = 8;
constexpr int helpRole = Qt::AccessibleDescriptionRole;
constexpr int nameWidthRole = Qt::UserRole;

class TermDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto draw = [painter](const QRect& room, const QFont& font, theme::Tone tone, const QString& text) {
            painter->setFont(font);
            painter->setPen(theme::color(tone));
            painter->drawText(room, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect row = option.rect.adjusted(padding, 0, -padding, 0);
        const int nameWidth = index.data(nameWidthRole).toInt();
        draw(QRect(row.topLeft(), QSize(nameWidth, row.height())), theme::fixedFont(), theme::Tone::Plain,
             index.data().toString());
        draw(row.adjusted(nameWidth + gap, 0, 0, 0), QApplication::font(), theme::Tone::Muted,
             index.data(helpRole).toString());
    }
};

} // namespace

CompletionList::CompletionList(QWidget* editor) : QListWidget(editor)
{
    setAccessibleName(tr("Completions"));
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setItemDelegate(new TermDelegate(this));
    // Or the editor would scroll once the list is at its end.
    setAttribute(Qt::WA_NoMousePropagation);
}

void CompletionList::offer(const QList<assist::Term>& terms, const QRect& word)
{
    m_terms = terms;
    // The frame's colour. The style's own frame cannot be seen against the editor in the dark scheme.
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme::color(theme::Tone::Muted));
    setPalette(colors);
    const QRect room = parentWidget()->rect();
    const QFontMetrics nameMetrics(theme::fixedFont());
    const QFontMetrics helpMetrics(QApplication::font());
    int nameWidth = 0;
    int helpWidth = 0;
    for (const assist::Term& term : terms) {
        nameWidth = std::max(nameWidth, nameMetrics.horizontalAdvance(term.name) + 2);
        helpWidth = std::max(helpWidth, helpMetrics.horizontalAdvance(term.help));
    }
    nameWidth = std::min(nameWidth, helpWidth > 0 ? room.width() / 2 : room.width());

    clear();
    for (const assist::Term& term : terms) {
        auto* item = new QListWidgetItem(term.name, this);
        item->setData(helpRole, QString(term.help).remove(u'`'));
        item->setData(nameWidthRole, nameWidth);
        if (!term.help.isEmpty())
            item->setToolTip("<p>" + proseHtml(term.help) + "</p>");
    }
    setCurrentRow(0);

    const int below = room.bottom() - word.bottom();
    const int wanted = static_cast<int>(std::min(terms.size(), mostShownRows)) * sizeHintForRow(0) + 2 * frameWidth();
    const bool goesBelow = wanted <= below || below >= word.top();
    const int margins = 2 * (padding + frameWidth()) + gap + verticalScrollBar()->sizeHint().width();
    resize(std::min({nameWidth + helpWidth + margins, 760, room.width()}),
           std::min(wanted, goesBelow ? below : word.top()));
    move(std::clamp(word.left() - padding - frameWidth(), 0, room.width() - width()),
         goesBelow ? word.bottom() + 1 : word.top() - height());
    show();
    raise();
}

} // namespace feedbench
