#include "widgets/logs/log_scroll_area.h"

#include "models/logs/log_document.h"
#include "models/logs/log_rows.h"
#include "models/logs/log_search.h"
#include "widgets/logs/marked_scroll_bar.h"

#include <QScopedValueRollback>

namespace feedbench {

LogScrollArea::LogScrollArea(const LogRows& rows, QWidget* parent)
    : QAbstractScrollArea(parent), m_rows(rows), m_scrollBar(new MarkedScrollBar)
{
    setFrameShape(QFrame::NoFrame);
    setFont(theme::fixedFont());
    setVerticalScrollBar(m_scrollBar);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (const auto signal : {&LogRows::changed, &LogRows::remapped}) {
        connect(&rows, signal, this, [this] {
            if (m_mode == Mode::Untouched && m_rows.document().isLive())
                setMode(Mode::Following);
            refresh();
            updateMarks();
        });
    }
    connect(&rows, &LogRows::remapped, this, [this] {
        m_widestLine = 0;
        refresh();
    });
}

void LogScrollArea::rewind()
{
    m_topRow = 0;
    horizontalScrollBar()->setValue(0);
    setMode(Mode::Untouched);
    refresh();
}

void LogScrollArea::setFollowing(bool following)
{
    setMode(following ? Mode::Following : Mode::Free);
    refresh();
}

qint64 LogScrollArea::firstVisibleLine() const
{
    return m_rows.lineAt(m_topRow);
}

qint64 LogScrollArea::lastVisibleLine() const
{
    return m_rows.lineAt(m_topRow + pageRows() - 1);
}

int LogScrollArea::pageRows() const
{
    return std::max(viewport()->height() / rowHeight(), 1);
}

int LogScrollArea::rowHeight() const
{
    return fontMetrics().height() + 1;
}

int LogScrollArea::gutterWidth() const
{
    const qsizetype digits = std::max<qsizetype>(QString::number(m_rows.document().lineCount()).size(), 3);
    return rowHeight() + fontMetrics().horizontalAdvance(QString(digits, '9')) + 10;
}

int LogScrollArea::textLeft() const
{
    return gutterWidth() + 6;
}

TextRange LogScrollArea::visibleColumns() const
{
    // Twice a page, since combining marks and surrogate pairs take less room than they count for.
    const int first = horizontalScrollBar()->value();
    return {first, first + 2 * pageColumns()};
}

void LogScrollArea::centreOn(qint64 line)
{
    m_centredLine = line;
    setMode(Mode::Centred);
    refresh();
}

void LogScrollArea::revealRow(qint64 row)
{
    m_topRow = std::clamp(m_topRow, row - pageRows() + 1, row);
    setFollowing(false);
}

void LogScrollArea::revealColumns(TextRange columns)
{
    QScrollBar* bar = horizontalScrollBar();
    if (columns.start < bar->value() || columns.end > bar->value() + pageColumns())
        bar->setValue(columns.end <= pageColumns() ? 0 : static_cast<int>(columns.start) - pageColumns() / 3);
}

void LogScrollArea::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void LogScrollArea::scrollContentsBy(int /*dx*/, int dy)
{
    if (dy != 0 && !m_syncing) {
        m_topRow = m_scrollBar->value() * rowsPerStep();
        setFollowing(m_scrollBar->value() == m_scrollBar->maximum());
    }
    viewport()->update();
}

void LogScrollArea::setMode(Mode mode)
{
    const bool wasFollowing = isFollowing();
    m_mode = mode;
    if (wasFollowing != isFollowing())
        emit followingChanged(isFollowing());
}

void LogScrollArea::refresh()
{
    if (m_mode == Mode::Following)
        m_topRow = lastTopRow();
    else if (m_mode == Mode::Centred)
        m_topRow = m_rows.rowOf(m_centredLine) - pageRows() / 2;
    m_topRow = std::clamp<qint64>(m_topRow, 0, lastTopRow());
    syncScrollBars();
    viewport()->update();
    emit scrolled();
}

void LogScrollArea::syncScrollBars()
{
    const QScopedValueRollback syncing(m_syncing, true);
    m_scrollBar->setRange(0, static_cast<int>(lastTopRow() / rowsPerStep()));
    m_scrollBar->setPageStep(pageRows());
    m_scrollBar->setValue(static_cast<int>(m_topRow / rowsPerStep()));

    // The range is that of the lines seen so far, so that it does not shrink under the user's hand.
    for (qint64 row = m_topRow; row < std::min(m_topRow + pageRows(), m_rows.count()); ++row) {
        const LogRows::Line line = m_rows.preview(m_rows.lineAt(row), 0);
        const QString& text = line.shown.text;
        m_widestLine = std::max(m_widestLine, text.size() + 7 * text.count('\t') + line.unshownBytes);
    }
    const int overhang = static_cast<int>(m_widestLine) - pageColumns();
    horizontalScrollBar()->setRange(0, overhang > 0 ? overhang + pageColumns() / 2 : 0);
    horizontalScrollBar()->setPageStep(pageColumns());
    horizontalScrollBar()->setSingleStep(4);
}

void LogScrollArea::updateMarks()
{
    constexpr qint64 bands = 400;
    const LogSearch& search = m_rows.search();
    const qint64 count = m_rows.count();
    const auto placeOf = [&](qint64 line) {
        return static_cast<double>(m_rows.rowOf(line)) / static_cast<double>(std::max<qint64>(count, pageRows()));
    };

    QList<MarkedScrollBar::Mark> marks;
    for (qint64 match = 0; !m_rows.isFiltered() && match < search.count();) {
        const qint64 line = search.lineAt(match);
        marks.append(MarkedScrollBar::Mark{placeOf(line)});
        match = search.countBefore(line + count / bands + 1);
    }
    for (const Severity severity : {Severity::Hint, Severity::Warning, Severity::Error}) { // Errors go on top.
        for (const auto& [line, note] : m_rows.notes().asKeyValueRange()) {
            if (note.primary && note.severity == severity && count > 0 && m_rows.lineAt(m_rows.rowOf(line)) == line)
                marks.append({placeOf(line), theme::toneOf(severity), true});
        }
    }
    m_scrollBar->setMarks(marks);
}

qint64 LogScrollArea::lastTopRow() const
{
    return std::max<qint64>(m_rows.count() - pageRows(), 0);
}

/// A scroll bar counts in int, and a log may have more lines than that.
qint64 LogScrollArea::rowsPerStep() const
{
    return 1 + (m_rows.count() >> 30);
}

int LogScrollArea::pageColumns() const
{
    const qreal columnWidth = QFontMetricsF(font()).horizontalAdvance('0');
    return std::max(static_cast<int>((viewport()->width() - textLeft()) / columnWidth), 1);
}

} // namespace feedbench
