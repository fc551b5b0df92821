#include "models/recipe/written/set_statements.h"

#include "models/core/line_map.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {

QList<SetStatement> setStatements(const QString& text)
{
    static const QRegularExpression statement(R"(^set\s+(?<name>\w+)\s*=\s*)");
    static const QRegularExpression literal(
        R"re(^(?|"((?:[^"\\\n]|\\["\\])*)"|'((?:[^'\\\n]|\\['\\])*)'|(\d+(?:\.\d+)?))$)re");
    static const QRegularExpression escape(R"(\\(.))");
    const LineMap lines(text);
    QList<SetStatement> found;
    for (const JinjaTag& tag : liveJinjaTags(text)) {
        const QRegularExpressionMatch match = statement.match(tag.code);
        if (tag.kind != JinjaTag::Kind::Statement || !tag.isClosed || !match.hasMatch())
            continue;
        const QString expression = tag.code.sliced(match.capturedEnd());
        SetStatement set{match.captured("name"),
                         expression,
                         {tag.inside.start + match.capturedEnd(), tag.inside.end},
                         lines.lineAt(tag.range.start)};
        if (const QRegularExpressionMatch plain = literal.match(expression); plain.hasMatch())
            set.literal = plain.captured(1).replace(escape, "\\1");
        found.append(set);
    }
    return found;
}

} // namespace feedbench
