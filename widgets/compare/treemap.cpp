#include "widgets/compare/treemap.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace feedbench {

Treemap::Treemap(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Map of changes in size"));
    setAccessibleDescription(tr("The list beside the map holds the same entries."));
    setMinimumSize(120, 80);
}

void Treemap::setEntries(const QList<SizeChange>& entries)
{
    m_entries = entries;
    m_current = -1;
    layOut();
}

void Treemap::setCurrent(int index)
{
    m_current = index;
    update();
}

bool Treemap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = indexAt(help->pos()); index >= 0)
        QToolTip::showText(help->globalPos(),
                           plainToolTip(m_entries[index].path + '\n' + growthText(m_entries[index].growth)), this);
    return true;
}

void Treemap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    for (int index = 0; index < m_tiles.size(); ++index)
        paintTile(painter, index);
    if (m_tiles.isEmpty()) {
        painter.setPen(theme::color(theme::Tone::Muted));
        painter.drawText(rect(), Qt::AlignCenter, tr("Nothing changed in size."));
    }
}

void Treemap::resizeEvent(QResizeEvent*)
{
    layOut();
}

void Treemap::mousePressEvent(QMouseEvent* event)
{
    if (const int index = indexAt(event->position()); index >= 0)
        emit clicked(index);
}

void Treemap::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int index = indexAt(event->position()); index >= 0)
        emit activated(index);
}

void Treemap::layOut()
{
    QList<double> weights;
    for (const SizeChange& entry : std::as_const(m_entries)) {
        if (entry.growth != 0)
            weights.append(static_cast<double>(std::abs(entry.growth)));
    }
    m_tiles = squarify(weights, QRectF(rect()).adjusted(3, 3, -3, -3));
    update();
}

int Treemap::indexAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_tiles, [&](const QRectF& area) { return area.contains(point); });
    return found == m_tiles.end() ? -1 : static_cast<int>(found - m_tiles.begin());
}

void Treemap::paintTile(QPainter& painter, int index) const
{
    const SizeChange& entry = m_entries[index];
    const QRect area = m_tiles[index].toRect().adjusted(1, 1, -2, -2);
    if (area.isEmpty())
        return;
    const theme::Tone tone = entry.growth > 0 ? theme::Tone::Warning : theme::Tone::Accent;
    painter.setBrush(theme::tint(tone));
    painter.setPen(index == m_current ? QPen(palette().text(), 2) : QPen(theme::color(tone)));
    painter.drawRect(area);

    const QRect inside = area.adjusted(5, 3, -5, -3);
    const QFontMetrics metrics = fontMetrics();
    QString label = growthText(entry.growth);
    if (inside.height() < metrics.height() || inside.width() < metrics.horizontalAdvance(label))
        return;
    if (inside.height() >= 2 * metrics.lineSpacing())
        label.prepend(metrics.elidedText(entry.path, Qt::ElideLeft, inside.width()) + '\n');
    painter.setPen(palette().text().color());
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, label);
}

} // namespace feedbench
