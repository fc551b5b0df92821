#include "models/core/word_search.h"

namespace feedbench {

bool isOnCommentLine(const QString& text, qsizetype position)
{
    const QStringView before = QStringView(text).first(position);
    const QStringView line = before.sliced(before.lastIndexOf('\n') + 1).trimmed();
    return line.startsWith('#') || line.startsWith(u"::") || line.startsWith(u"rem ", Qt::CaseInsensitive) ||
           line.startsWith(u"@rem", Qt::CaseInsensitive);
}

QString withoutStrings(QString text)
{
    QChar quote;
    for (QChar& each : text) {
        if (each == quote)
            quote = QChar();
        else if (!quote.isNull())
            each = u' ';
        else if (each == u'"' || each == u'\'')
            quote = each;
    }
    return text;
}

std::optional<TextRange> findWord(const QString& text, const QString& word, TextRange within)
{
    const auto isPartOfName = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'_');
    };
    const QStringView upToEnd = QStringView(text).left(within.end);
    for (qsizetype at = word.isEmpty() ? -1 : upToEnd.indexOf(word, within.start); at >= 0;
         at = upToEnd.indexOf(word, at + 1)) {
        if (!isPartOfName(at - 1) && !isPartOfName(at + word.size()))
            return TextRange{at, at + word.size()};
    }
    return std::nullopt;
}

QString withNamedFiles(QString text, QStringList paths, const std::function<QString(const QString& path)>& read)
{
    const auto isNamed = [&](const QString& path) {
        return findWord(text, path.section(u'/', -1), {0, text.size()}).has_value();
    };
    for (auto next = std::ranges::find_if(paths, isNamed); next != paths.end();
         next = std::ranges::find_if(paths, isNamed))
        text += '\n' + read(paths.takeAt(next - paths.begin()));
    return text;
}

} // namespace feedbench
