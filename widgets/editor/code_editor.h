#pragma once

#include "models/core/finding.h"

#include <QPlainTextEdit>

namespace feedbench {

class Gutter;

/// A text editor with a gutter, syntax colours and findings marked in place. Lines count from 1.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Marks laid over the text; a later layer is painted over an earlier one.
    enum class Layer { CurrentLine, Dimmed, Findings, Matches };

    struct VisibleLine {
        int line;
        QRect bounds;
        int textEnd; ///< The x after the line's last character.
    };

    /// `fileName` picks the colours and the comment marker. Without `content`, the editor has its own.
    explicit CodeEditor(QString fileName, QTextDocument* content = nullptr, QWidget* parent = nullptr);

    Gutter* gutter() const { return m_gutter; }
    int currentLine() const;
    QList<VisibleLine> visibleLines() const;
    int topLine() const;
    void setTopLine(int line);
    /// Moves the cursor there and brings it into view.
    void goTo(int line, int column = 0);

    /// Replaces only what differs, so that scrolling stays put and only that part is coloured again.
    void showText(const QString& text);

    void setMarks(Layer layer, const QList<QTextEdit::ExtraSelection>& marks);
    void setFindings(const QList<Finding>& findings);
    /// The gravest finding on a line.
    const Finding* findingAt(int line) const;

    /// Greys these lines. The marks move with the text.
    void setDimmedLines(const QSet<int>& lines);
    bool isDimmed(int line) const;

    /// Shows a line's finding, `help` and `note` as one tool tip, at a position on the screen. `help` is prose, with
    /// code in backticks.
    void showTip(int line, QPoint position, const QString& note = {}, const QString& help = {});

    void toggleComment();
    /// Makes room for the gutter, after its width has changed.
    void placeGutter();

signals:
    /// The mouse rests on a line. `column` is 0 past its end.
    void hovered(int line, int column, QPoint position);
    /// Add entries now. The cursor is where the menu was asked for, and the menu is deleted when it closes.
    void contextMenuOpening(QMenu* menu);

protected:
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QTextCursor rangeOf(const Location& location) const;
    void markCurrentLine();
    void markFindings();
    void markDimmed(QList<QTextEdit::ExtraSelection> marks);
    int columnAt(QPoint point) const;

    QString m_fileName;
    Gutter* m_gutter;
    QList<Finding> m_findings;
    QMap<Layer, QList<QTextEdit::ExtraSelection>> m_marks;
};

} // namespace feedbench
