#include "models/recipe/written/set_statements.h"

#include "models/core/line_map.h"

#include <QRegularExpression>

namespace feedbench {

QList<SetStatement> setStatements(const QString& text)
{
    // The end is optional so that a statement without one is read once, not again from each later start.
    static const QRegularExpression statement(
        R"(^[ \t]*#.*|\{%[-+]?\s*set\s+(?<name>\w+)\s*=\s*(?<value>(?:[^%]++|%(?!\}))*+)(?<end>%\})?)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression literal(
        R"re(^(?|"((?:[^"\\\n]|\\["\\])*)"|'((?:[^'\\\n]|\\['\\])*)'|(\d+(?:\.\d+)?))$)re");
    static const QRegularExpression escape(R"(\\(.))");
    const LineMap lines(text);
    QList<SetStatement> found;
    for (const QRegularExpressionMatch& match : statement.globalMatch(text)) {
        if (match.capturedLength("end") == 0)
            continue;
        QStringView value = match.capturedView(u"value");
        if (value.endsWith(u'-') || value.endsWith(u'+'))
            value.chop(1);
        const QString expression = value.trimmed().toString();
        const qsizetype start = match.capturedStart("value");
        SetStatement set{match.captured("name"),
                         expression,
                         {start, start + expression.size()},
                         lines.lineAt(match.capturedStart())};
        if (const QRegularExpressionMatch plain = literal.match(expression); plain.hasMatch())
            set.literal = plain.captured(1).replace(escape, "\\1");
        found.append(set);
    }
    return found;
}

} // namespace feedbench
