#pragma once

#include "models/core/text_edit.h"

#include <QAbstractScrollArea>

namespace feedbench {

class LogRows;
class MarkedScrollBar;

/// Decides which rows and columns of a log are in view: scrolling, following the end, and waiting for a line that
/// is not indexed yet.
class LogScrollArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogScrollArea(const LogRows& rows, QWidget* parent = nullptr);

    /// Back to the top. The view starts to follow by itself if the file grows before the user has moved.
    void rewind();
    void setFollowing(bool following);
    bool isFollowing() const { return m_mode == Mode::Following; }

    qint64 firstVisibleLine() const;
    qint64 lastVisibleLine() const;

signals:
    void followingChanged(bool following);
    void scrolled();

protected:
    const LogRows& rows() const { return m_rows; }
    qint64 topRow() const { return m_topRow; }
    /// How many rows fit whole.
    int pageRows() const;
    int rowHeight() const;
    int gutterWidth() const;
    int textLeft() const;
    TextRange visibleColumns() const;

    /// Keeps the line in the middle, through indexing and resizing, until the user moves.
    void centreOn(qint64 line);
    /// These scroll as little as they can.
    void revealRow(qint64 row);
    void revealColumns(TextRange columns);

    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    enum class Mode { Untouched, Following, Centred, Free };

    void setMode(Mode mode);
    void refresh();
    void syncScrollBars();
    void updateMarks();
    qint64 lastTopRow() const;
    qint64 rowsPerStep() const;
    int pageColumns() const;

    const LogRows& m_rows;
    MarkedScrollBar* m_scrollBar;
    Mode m_mode = Mode::Untouched;
    qint64 m_topRow = 0;
    qint64 m_centredLine = 1;
    qsizetype m_widestLine = 0;
    bool m_syncing = false;
};

} // namespace feedbench
