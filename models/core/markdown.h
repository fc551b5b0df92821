#pragma once

#include <QString>

/// Text from a log or recipe as Markdown in which nothing of it is markup, a link or a mention.
namespace feedbench::markdown {

/// On one line. Empty for empty text.
QString code(const QString& text);
/// The same, for a cell of a table.
QString codeCell(const QString& text);
/// Inside a fence that no line of the text can close.
QString codeBlock(const QString& text, const QString& language);
/// On one line. What stands between backticks stays code; the rest is escaped.
QString prose(const QString& text);

} // namespace feedbench::markdown
