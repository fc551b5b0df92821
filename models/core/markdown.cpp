#include "models/core/markdown.h"

#include <QRegularExpression>

namespace feedbench::markdown {
namespace {

QString escapedWords(const QString& text)
{
    // No backslash keeps a tracker from linking these.
    static const QRegularExpression linked(R"(@|#\d|://|www\.)");
    static const QRegularExpression markup(R"(([\\*_\[\]<>#|~&$]))");
    QStringList words = text.split(u' ');
    for (QString& word : words)
        word = word.contains(linked) ? code(word) : word.replace(markup, R"(\\1)");
    return words.join(u' ');
}

} // namespace

QString code(const QString& text)
{
    static const QRegularExpression unsafe(R"([`\p{Cc}])");
    return text.isEmpty() ? text : '`' + QString(text).replace(unsafe, " ") + '`';
}

QString codeCell(const QString& text)
{
    return code(text).replace("\\|", " |").replace("|", "\\|");
}

QString codeBlock(const QString& text, const QString& language)
{
    qsizetype longest = 2;
    qsizetype run = 0;
    for (const QChar character : text) {
        run = character == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    const QString fence(longest + 1, u'`');
    return fence + language + '\n' + text + (text.endsWith(u'\n') ? "" : "\n") + fence;
}

QString prose(const QString& text)
{
    static const QRegularExpression listMark(R"(^(\d*)([-+.)])(?=[ -]|$))");
    const QStringList parts = text.simplified().split(u'`');
    QString result;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (at % 2 == 0)
            result += escapedWords(parts[at]);
        else
            result += at + 1 < parts.size() ? code(parts[at]) : '\'' + escapedWords(parts[at]);
    }
    return result.replace(listMark, R"(\1\\2)");
}

} // namespace feedbench::markdown
