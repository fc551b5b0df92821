#include "widgets/logs/marked_scroll_bar.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace feedbench {

void MarkedScrollBar::setMarks(const QList<Mark>& marks)
{
    m_marks = marks;
    update();
}

void MarkedScrollBar::paintEvent(QPaintEvent* event)
{
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);

    QPainter painter(this);
    for (const Mark& mark : m_marks) {
        const int top = groove.top() + qRound(mark.place * (groove.height() - 4));
        const QRect tick = mark.major ? QRect(1, top, width() - 2, 4) : QRect(width() - 5, top, 4, 2);
        painter.fillRect(tick, theme::color(mark.tone));
    }
}

} // namespace feedbench
