#include "widgets/common/outdated_mark.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QLabel>
#include <QPainter>

namespace feedbench {

OutdatedMark::OutdatedMark(QWidget* view, std::function<bool()> isOutdated)
    : QWidget(view), m_isOutdated(std::move(isOutdated)), m_label(plainLabel(tr("Out of date. Updating…")))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Not the font of an editor below.
    QFont font(QApplication::font().family());
    font.setStyleHint(QFont::AnyStyle);
    m_label->setFont(font);
    m_label->setContentsMargins(8, 2, 8, 2);
    setLayout(column({Stretch{}, row({Stretch{}, m_label})}));
    layout()->setContentsMargins(4, 4, 4, 4);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    hide();
    m_poll.setInterval(25);
    connect(&m_poll, &QTimer::timeout, this, &OutdatedMark::check);
}

void OutdatedMark::limitTo(const QString& text)
{
    m_label->setText(text);
    m_fades = false;
}

void OutdatedMark::watch()
{
    if (m_poll.isActive())
        return;
    m_age.start();
    m_poll.start();
}

void OutdatedMark::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(0.5F);
    if (m_fades)
        painter.fillRect(rect(), veil);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(theme::Tone::Warning));
    for (const QColor& fill : {palette().color(QPalette::Base), theme::tint(theme::Tone::Warning)}) {
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(m_label->geometry()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void OutdatedMark::check()
{
    if (!m_isOutdated()) {
        m_poll.stop();
        hide();
    } else if (m_age.hasExpired(m_delay.count())) {
        // Scroll bars would cover the label.
        const auto* area = qobject_cast<QAbstractScrollArea*>(parentWidget());
        setGeometry(area ? area->viewport()->geometry() : parentWidget()->rect());
        if (isHidden())
            raise();
        show();
    }
}

} // namespace feedbench
