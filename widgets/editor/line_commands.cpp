#include "widgets/editor/line_commands.h"

#include <QTextBlock>

namespace feedbench {
namespace {

constexpr int step = 2;

int indentationOf(const QString& line)
{
    return static_cast<int>(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin());
}

/// The lines with text that the selection touches; one that ends at the start of a line leaves that line out.
QList<QTextBlock> selectedLines(const QTextCursor& cursor)
{
    QList<QTextBlock> lines;
    const int end = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    for (QTextBlock line = cursor.document()->findBlock(cursor.selectionStart());
         line.isValid() && line.position() <= end; line = line.next()) {
        if (!line.text().trimmed().isEmpty())
            lines.append(line);
    }
    return lines;
}

void replace(const QTextBlock& line, int column, int length, const QString& text)
{
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + column);
    cursor.setPosition(line.position() + column + length, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

} // namespace

void insertIndentedLine(QTextCursor cursor)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString deeper(before.trimmed().endsWith(u':') ? step : 0, u' ');
    cursor.insertText('\n' + before.left(indentationOf(before)) + deeper);
    cursor.endEditBlock();
}

void indent(QTextCursor cursor)
{
    cursor.beginEditBlock();
    if (cursor.hasSelection()) {
        for (const QTextBlock& line : selectedLines(cursor))
            replace(line, 0, 0, QString(step, u' '));
    } else {
        cursor.insertText(QString(step - cursor.positionInBlock() % step, u' '));
    }
    cursor.endEditBlock();
}

void unindent(QTextCursor cursor)
{
    cursor.beginEditBlock();
    for (const QTextBlock& line : selectedLines(cursor))
        replace(line, 0, line.text().startsWith(u'\t') ? 1 : std::min(step, indentationOf(line.text())), {});
    cursor.endEditBlock();
}

void toggleComment(QTextCursor cursor, const QString& marker)
{
    const QList<QTextBlock> lines = selectedLines(cursor);
    bool allComments = true;
    int column = std::numeric_limits<int>::max();
    for (const QTextBlock& line : lines) {
        allComments = allComments && line.text().trimmed().startsWith(marker);
        column = std::min(column, indentationOf(line.text()));
    }
    cursor.beginEditBlock();
    for (const QTextBlock& line : lines) {
        const int start = indentationOf(line.text());
        const bool spaced = line.text().sliced(start).startsWith(marker + ' ');
        if (allComments)
            replace(line, start, static_cast<int>(marker.size()) + (spaced ? 1 : 0), {});
        else
            replace(line, column, 0, marker + ' ');
    }
    cursor.endEditBlock();
}

QTextCursor moveLines(QTextCursor cursor, bool isUp)
{
    const QTextBlock first = cursor.document()->findBlock(cursor.selectionStart());
    const QTextBlock last = cursor.document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    const QTextBlock other = isUp ? first.previous() : last.next();
    // The empty block after the last line break is no line.
    const auto isLine = [](const QTextBlock& block) {
        return block.isValid() && (block.next().isValid() || block.length() > 1);
    };
    if (!isLine(other) || !isLine(last))
        return cursor;
    const QString text = other.text();
    const int length = other.length();
    const int start = first.position();
    const int end = last.position() + last.length() - 1;
    const int anchor = cursor.anchor() + (isUp ? -length : length);
    const int position = cursor.position() + (isUp ? -length : length);

    cursor.beginEditBlock();
    cursor.setPosition(isUp ? start - length : end);
    cursor.setPosition(isUp ? start : end + length, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.setPosition(isUp ? end - length : start);
    cursor.insertText(isUp ? QString('\n' + text) : QString(text + '\n'));
    cursor.endEditBlock();
    const int lastPosition = cursor.document()->characterCount() - 1;
    cursor.setPosition(std::min(anchor, lastPosition));
    cursor.setPosition(std::min(position, lastPosition), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace feedbench
