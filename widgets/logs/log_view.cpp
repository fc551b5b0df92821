#include "widgets/logs/log_view.h"

#include "models/logs/log_document.h"
#include "models/logs/log_rows.h"
#include "models/logs/logged_command.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/logs/line_layout.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace feedbench {
namespace {

/// Paths and flags count as words, as they do in a terminal.
bool isInWord(const QString& text, qsizetype position)
{
    return position >= 0 && position < text.size() &&
           (text[position].isLetterOrNumber() || QStringView(u"_-+./$@~").contains(text[position]));
}

} // namespace

LogView::LogView(const LogRows& rows, QWidget* parent) : LogScrollArea(rows, parent)
{
    setAccessibleName(tr("Log"));
    viewport()->setCursor(Qt::IBeamCursor);
    m_dragTimer.setInterval(40);
    connect(&m_dragTimer, &QTimer::timeout, this, &LogView::dragOn);
    connect(&rows, &LogRows::remapped, this, &LogView::keepPlace);
    connect(&rows, &LogRows::changed, this, &LogView::describeCurrentLine);
    connect(this, &LogView::currentLineChanged, this, &LogView::describeCurrentLine);
    connect(&rows.document(), &LogDocument::stateChanged, this, [this] {
        if (this->rows().document().state() != LogDocument::State::Closed)
            return;
        m_selection = {};
        m_hasCursor = false;
        rewind();
        emit currentLineChanged();
    });
}

void LogView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void LogView::showLine(qint64 line)
{
    line = std::max<qint64>(line, 1);
    centreOn(line);
    revealColumns({});
    select({{line, 0}, {line, 0}});
}

void LogView::showMatch(qint64 line)
{
    if (line < firstVisibleLine() || line > lastVisibleLine())
        centreOn(line);
    else
        revealRow(rows().rowOf(line));
    const TextRange match = rows().line(line).matches.value(0);
    revealColumns(match);
    select({{line, match.start}, {line, match.end}});
}

void LogView::selectAll()
{
    select({{rows().lineAt(0), 0}, {rows().lineAt(rows().count() - 1), LogSelection::endOfLine}});
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (rows().count() == 0) {
        painter.setFont(QGuiApplication::font());
        painter.setPen(theme::color(theme::Tone::Muted));
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }

    const int gutter = gutterWidth();
    const int height = rowHeight();
    painter.fillRect(0, 0, gutter, viewport()->height(), palette().alternateBase());
    for (int row = 0; row <= pageRows() && topRow() + row < rows().count(); ++row) {
        const qint64 number = rows().lineAt(topRow() + row);
        paintText(painter, number, {gutter, row * height, viewport()->width() - gutter, height});
        paintGutter(painter, number, {0, row * height, gutter, height});
    }
}

void LogView::paintText(QPainter& painter, qint64 number, const QRect& area) const
{
    const bool current = number == currentLine();
    if (const auto note = rows().notes().constFind(number); note != rows().notes().cend())
        painter.fillRect(area, theme::tint(theme::toneOf(note->severity)));
    else if (current && m_selection.isEmpty())
        painter.fillRect(area, theme::tint(theme::Tone::Accent));

    const TextRange columns = visibleColumns();
    const LogRows::Line line = rows().preview(number, columns.end);
    const LineLayout layout(line.shown, columns, font());
    const QPointF origin(textLeft(), area.top());
    const auto boxOf = [&](TextRange range) {
        return QRectF(origin + QPointF(layout.xOf(range.start), 0),
                      origin + QPointF(layout.xOf(range.end), area.height()));
    };

    QColor matchColor = theme::color(theme::Tone::Warning);
    matchColor.setAlphaF(0.33F);
    for (const TextRange match : line.matches) {
        if (match.end > columns.start && match.start < columns.end)
            painter.fillRect(boxOf(match), matchColor);
    }
    const bool lineEndSelected = number >= m_selection.start().line && number < m_selection.end().line;
    painter.fillRect(boxOf(m_selection.rangeIn(number)).adjusted(0, 0, lineEndSelected ? 6 : 0, 0),
                     palette().highlight());

    painter.setPen(theme::color(theme::Tone::Plain));
    layout.draw(painter, origin);
    if (current && hasFocus() && m_selection.cursor.column >= columns.start) {
        const qsizetype column = m_selection.cursor.column;
        painter.fillRect(boxOf({column, column}).adjusted(0, 0, 1, 0), palette().text());
    }
}

void LogView::paintGutter(QPainter& painter, qint64 number, const QRect& area) const
{
    const bool current = number == currentLine();
    QFont numberFont = font();
    numberFont.setBold(current);
    painter.setFont(numberFont);
    painter.setPen(theme::color(current ? theme::Tone::Plain : theme::Tone::Muted));
    painter.drawText(area.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignTop, QString::number(number));
    if (current)
        painter.fillRect(area.right() - 1, area.top(), 3, area.height(), theme::color(theme::Tone::Accent));

    const QRect mark(2, area.top() + 1, area.height() - 2, area.height() - 2);
    if (const LogRows::Note note = rows().notes().value(number); note.primary)
        theme::icon(note.severity).paint(&painter, mark);
    else if (opensBazelCommand(rows().preview(number, 0).body()))
        theme::icon("table", theme::Tone::Accent).paint(&painter, mark);
}

bool LogView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || rows().count() == 0)
        return LogScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const qint64 line = rows().lineAt(rowAt(help->y()));
    QString tip = rows().notes().value(line).title;
    if (tip.isEmpty() && help->x() < gutterWidth() && opensBazelCommand(rows().body(line)))
        tip = tr("Show this command as a table");
    QToolTip::showText(help->globalPos(), plainToolTip(tip), viewport());
    return true;
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated();
    } else if (const std::optional<LogPoint> to = destinationOf(*event)) {
        moveCursor(*to, event->modifiers().testFlag(Qt::ShiftModifier));
        if (event->matches(QKeySequence::MoveToEndOfDocument))
            setFollowing(true);
    } else {
        event->ignore();
    }
}

std::optional<LogPoint> LogView::destinationOf(const QKeyEvent& event) const
{
    if (event.modifiers().testFlag(Qt::AltModifier))
        return std::nullopt;
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const LogPoint from = m_hasCursor && !isFollowing()
                              ? m_selection.cursor
                              : LogPoint{isFollowing() ? lastVisibleLine() : firstVisibleLine()};
    const auto down = [&](qint64 count) {
        return LogPoint{rows().lineAt(rows().rowOf(from.line) + count), from.column};
    };
    switch (event.key()) {
    case Qt::Key_Up:
        return down(-1);
    case Qt::Key_Down:
        return down(1);
    case Qt::Key_PageUp:
        return down(-pageRows());
    case Qt::Key_PageDown:
        return down(pageRows());
    case Qt::Key_Left:
        return stepFrom(from, -1, control);
    case Qt::Key_Right:
        return stepFrom(from, 1, control);
    case Qt::Key_Home:
        return LogPoint{control ? rows().lineAt(0) : from.line, 0};
    case Qt::Key_End: {
        const qint64 line = control ? rows().lineAt(rows().count() - 1) : from.line;
        // Following shows the start of lines.
        return LogPoint{line, event.matches(QKeySequence::MoveToEndOfDocument) ? 0 : textOf(line).size()};
    }
    default:
        return std::nullopt;
    }
}

LogPoint LogView::stepFrom(LogPoint from, int direction, bool byWord) const
{
    const QString text = textOf(from.line);
    qsizetype column = std::min(from.column, text.size()) + direction;
    if (column < 0 || column > text.size()) {
        const qint64 line = rows().lineAt(rows().rowOf(from.line) + direction);
        return line == from.line ? from : LogPoint{line, direction < 0 ? textOf(line).size() : 0};
    }
    const auto isStop = [&] {
        return byWord ? isInWord(text, column) && !isInWord(text, column - 1) : !text[column].isLowSurrogate();
    };
    while (column > 0 && column < text.size() && !isStop())
        column += direction;
    return {from.line, column};
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    const LogPoint point = pointAt(event->pos());
    if (event->button() == Qt::RightButton && m_selection.isEmpty())
        select({point, point});
    if (event->button() != Qt::LeftButton || rows().count() == 0)
        return;

    setFollowing(false);
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->pos().x() >= gutterWidth() || extend) {
        select({extend && m_hasCursor ? m_selection.anchor : point, point});
    } else if (event->pos().x() < rowHeight() && opensBazelCommand(rows().body(point.line))) {
        select({point, point});
        emit activated();
    } else {
        select({{point.line, 0}, {point.line, LogSelection::endOfLine}});
    }
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || rows().count() == 0)
        return;
    m_dragPosition = event->pos();
    if (viewport()->rect().contains(m_dragPosition))
        m_dragTimer.stop();
    else if (!m_dragTimer.isActive())
        m_dragTimer.start();
    select({m_selection.anchor, pointAt(m_dragPosition)});
}

void LogView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragTimer.stop();
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    LogPoint start = pointAt(event->pos());
    LogPoint end = start;
    const QString text = textOf(start.line);
    while (isInWord(text, start.column - 1))
        --start.column;
    while (isInWord(text, end.column))
        ++end.column;
    select({start, end});
}

/// Scrolls on while a drag is held outside the view.
void LogView::dragOn()
{
    revealRow(rowAt(m_dragPosition.y()));
    if (m_dragPosition.x() < 0)
        horizontalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepSub);
    else if (m_dragPosition.x() > viewport()->width())
        horizontalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepAdd);
    select({m_selection.anchor, pointAt(m_dragPosition)});
}

void LogView::select(const LogSelection& selection)
{
    const qint64 before = currentLine();
    m_selection = selection;
    m_hasCursor = true;
    viewport()->update();
    if (before != currentLine())
        emit currentLineChanged();
}

void LogView::moveCursor(LogPoint to, bool extend)
{
    const LogPoint anchor = m_hasCursor ? m_selection.anchor : LogPoint{firstVisibleLine()};
    const qsizetype column = std::min(to.column, textOf(to.line).size());
    revealRow(rows().rowOf(to.line));
    revealColumns({column, column});
    select({extend ? anchor : to, to});
}

/// A screen reader sees nothing of what is painted, but speaks the description whenever that changes.
void LogView::describeCurrentLine()
{
    constexpr qsizetype longestSpoken = 500;
    const qint64 line = currentLine();
    QString text;
    if (line > 0 && line <= rows().document().lineCount()) {
        text = QString::number(line) + ": " + rows().preview(line, longestSpoken).body().left(longestSpoken);
        if (const QString title = rows().notes().value(line).title; !title.isEmpty())
            text += '\n' + title;
    }
    if (text != accessibleDescription())
        setAccessibleDescription(text);
}

/// Shows a line picked from the filtered ones among its neighbours, and the other way round.
void LogView::keepPlace()
{
    if (std::exchange(m_wasFiltered, rows().isFiltered()) != rows().isFiltered() && m_hasCursor && !isFollowing())
        centreOn(currentLine());
}

qint64 LogView::rowAt(int y) const
{
    return topRow() + (y < 0 ? y - rowHeight() : y) / rowHeight();
}

LogPoint LogView::pointAt(QPoint position) const
{
    const qint64 line = rows().lineAt(rowAt(position.y()));
    return {line, LineLayout(rows().line(line).shown, visibleColumns(), font()).columnAt(position.x() - textLeft())};
}

QString LogView::textOf(qint64 line) const
{
    return rows().line(line).shown.text;
}

} // namespace feedbench
