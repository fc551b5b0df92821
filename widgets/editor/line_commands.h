#pragma once

#include <QTextCursor>

/// Editing commands that work on whole lines. Each is one undo step.
namespace feedbench {

/// Starts a line at the indentation of this one, one step deeper after a YAML key.
void insertIndentedLine(QTextCursor cursor);
/// Indents the selected lines, or inserts spaces up to the next step.
void indent(QTextCursor cursor);
void unindent(QTextCursor cursor);
/// Comments the selected lines out with `marker`, or back in where all of them are comments.
void toggleComment(QTextCursor cursor, const QString& marker);
/// Swaps the selected lines with the line above or below, and returns the selection where it has gone.
QTextCursor moveLines(QTextCursor cursor, bool isUp);

} // namespace feedbench
