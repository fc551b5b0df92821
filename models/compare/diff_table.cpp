#include "models/compare/diff_table.h"

#include "models/core/markdown.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// For what is usually ours, but can be the user's text, as a heading is where it names a variant.
QString wordsCell(const QString& text)
{
    static const QRegularExpression plainWords(R"(\A[A-Za-z ]+\z)");
    return plainWords.match(text).hasMatch() ? text : markdown::codeCell(text);
}

/// All other columns hold the user's text.
bool holdsOurWords(const QString& heading)
{
    return heading == "Change" || heading == "Concern" || heading == "Severity";
}

} // namespace

QString tableMarkdown(const DiffTable& table)
{
    QString text = "|";
    for (const QString& heading : table.header)
        text += ' ' + wordsCell(heading) + " |";
    text += "\n|" + QString("---|").repeated(table.header.size()) + '\n';
    for (const QStringList& row : table.rows) {
        text += '|';
        for (qsizetype column = 0; column < row.size(); ++column)
            text += ' ' + (holdsOurWords(table.header[column]) ? wordsCell : markdown::codeCell)(row[column]) + " |";
        text += '\n';
    }
    for (const QString& diff : table.diffs)
        text += '\n' + markdown::codeBlock(diff, "diff").trimmed() + '\n';
    return text;
}

} // namespace feedbench
