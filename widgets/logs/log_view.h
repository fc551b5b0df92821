#pragma once

#include "models/logs/log_selection.h"
#include "widgets/logs/log_scroll_area.h"

#include <QTimer>

namespace feedbench {

/// Paints the lines of a log that are in view, and selects among them by mouse and keyboard.
class LogView : public LogScrollArea {
    Q_OBJECT

public:
    explicit LogView(const LogRows& rows, QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    const QString& placeholder() const { return m_placeholder; }

    /// Makes the line the current one, and centres it as soon as it is there.
    void showLine(qint64 line);
    /// Also selects the line's first match.
    void showMatch(qint64 line);
    /// The highlighted line; 0 until there is one.
    qint64 currentLine() const { return m_hasCursor ? m_selection.cursor.line : 0; }

    const LogSelection& selection() const { return m_selection; }
    void selectAll();

signals:
    void currentLineChanged();
    /// Enter was pressed on the current line, or its command mark was clicked.
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintText(QPainter& painter, qint64 number, const QRect& area) const;
    void paintGutter(QPainter& painter, qint64 number, const QRect& area) const;

    void select(const LogSelection& selection);
    void moveCursor(LogPoint to, bool extend);
    std::optional<LogPoint> destinationOf(const QKeyEvent& event) const;
    LogPoint stepFrom(LogPoint from, int direction, bool byWord) const;
    void describeCurrentLine();
    void keepPlace();
    void dragOn();
    qint64 rowAt(int y) const;
    LogPoint pointAt(QPoint position) const;
    QString textOf(qint64 line) const;

    LogSelection m_selection;
    bool m_hasCursor = false;
    bool m_wasFiltered = false;
    QString m_placeholder;
    QPoint m_dragPosition;
    QTimer m_dragTimer;
};

} // namespace feedbench
