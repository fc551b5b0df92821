#include "widgets/editor/gutter.h"

#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/folding.h"

#include <QMouseEvent>
#include <QPainter>

namespace feedbench {
namespace {

constexpr int markWidth = 17;
constexpr int changeWidth = 9;
constexpr int foldWidth = 14;

bool marks(const LineChange& change, int line)
{
    if (change.newCount == 0)
        return line == std::max(change.newLine, 1);
    return line >= change.newLine && line < change.newLine + change.newCount;
}

} // namespace

Gutter::Gutter(CodeEditor* editor) : QWidget(editor), m_editor(editor) {}

void Gutter::setChanges(const QList<LineChange>& changes)
{
    m_changes = changes;
    update();
}

void Gutter::setFolding(Folding* folding)
{
    m_folding = folding;
    m_editor->placeGutter();
}

QSize Gutter::sizeHint() const
{
    const QString widest(std::max<qsizetype>(2, QString::number(m_editor->blockCount()).size()), u'9');
    return {markWidth + m_editor->fontMetrics().horizontalAdvance(widest) + (m_folding ? foldWidth : 0) + changeWidth,
            0};
}

void Gutter::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->pos().x() < foldColumn())
        return;
    const int line = m_editor->cursorForPosition({0, event->pos().y()}).blockNumber() + 1;
    if (event->pos().x() < width() - changeWidth) {
        m_folding->toggle(line);
    } else if (std::ranges::any_of(m_changes, [line](const LineChange& change) { return marks(change, line); })) {
        m_editor->goTo(line);
        emit changeMarkClicked(line);
    }
}

void Gutter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    painter.setFont(m_editor->font());
    for (const auto& [line, bounds, textEnd] : m_editor->visibleLines()) {
        const QRect row(0, bounds.top(), width(), m_editor->fontMetrics().height());
        painter.setPen(theme::color(line == m_editor->currentLine() ? theme::Tone::Plain : theme::Tone::Muted));
        painter.drawText(row.adjusted(0, 0, foldColumn() - width(), 0), Qt::AlignRight, QString::number(line));
        if (const Finding* finding = m_editor->findingAt(line))
            theme::icon(finding->severity).paint(&painter, QRect(2, row.center().y() - 6, 14, 14));
        if (m_folding && m_folding->startsBlock(line))
            paintFold(painter, line, QRect(foldColumn() + 2, row.top(), foldWidth, row.height()));
        paintChange(painter, line, QRect(width() - 4, bounds.top(), 4, bounds.height()));
    }
}

/// Where the line numbers end.
int Gutter::foldColumn() const
{
    return width() - changeWidth - (m_folding ? foldWidth : 0);
}

/// An arrowhead that points down at open lines, and right where they are folded.
void Gutter::paintFold(QPainter& painter, int line, const QRect& row) const
{
    const bool isFolded = m_folding->isFolded(line);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::color(isFolded ? theme::Tone::Accent : theme::Tone::Muted), isFolded ? 1.8 : 1.1));
    painter.translate(QRectF(row).center());
    painter.rotate(isFolded ? -90 : 0);
    painter.drawPolyline(QPolygonF(QList<QPointF>{{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}}));
    painter.restore();
}

void Gutter::paintChange(QPainter& painter, int line, const QRect& row) const
{
    // Each kind has its own shape: a solid bar for added lines, a hatched one for changed, a notch for removed.
    for (const LineChange& change : m_changes) {
        if (!marks(change, line))
            continue;
        if (change.newCount == 0) {
            const int y = change.newLine == 0 ? row.top() : row.bottom() - 1;
            painter.fillRect(row.left() - 4, y, row.width() + 4, 2, theme::color(theme::Tone::Error));
        } else {
            painter.fillRect(row, change.oldCount == 0 ? QBrush(theme::color(theme::Tone::Good))
                                                       : QBrush(theme::color(theme::Tone::Accent), Qt::Dense3Pattern));
        }
    }
}

} // namespace feedbench
