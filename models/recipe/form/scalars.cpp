#include "models/recipe/form/scalars.h"

#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Changes the text that YAML will see as it is written. In meta.yaml, Jinja has taken its tags away by then.
template <typename Change>
QString aroundTags(const QString& text, RecipeFormat format, Change change)
{
    QString result;
    qsizetype copied = 0;
    if (format == RecipeFormat::MetaYaml) {
        for (const JinjaTag& tag : jinjaTags(text)) {
            if (!tag.isClosed || tag.kind == JinjaTag::Kind::Comment)
                continue;
            result += change(text.sliced(copied, tag.range.start - copied)) +
                      text.sliced(tag.range.start, tag.range.length());
            copied = tag.range.end;
        }
    }
    return result + change(text.sliced(copied));
}

QString masked(const QString& value, RecipeFormat format)
{
    return format == RecipeFormat::MetaYaml ? replaceJinjaTags(value, "x") : value;
}

QString escaped(QString text, QChar quote)
{
    return text.replace('\\', "\\\\").replace(quote, QString('\\') + quote);
}

QString unescaped(QString text)
{
    static const QRegularExpression escape(R"(\\([\\"']))");
    return text.replace(escape, "\\1");
}

} // namespace

bool breaksUnquoted(const QString& value, const ScalarPlace& place)
{
    static const QRegularExpression anywhere(R"(^[\[\]{}#&*!|>'"%@`,]|^[-?](\s|$)|:(\s|$)|\s#)");
    static const QRegularExpression inFlow(R"([\[\]{},])");
    const QString seen = masked(value, place.format);
    return seen.contains(anywhere) || (place.inFlow && seen.contains(inFlow)) ||
           (place.format == RecipeFormat::MetaYaml && seen.endsWith(']'));
}

QString writeScalar(const QString& value, const ScalarPlace& place)
{
    static const QRegularExpression lossy(R"(^(|~|null|Null|NULL|\d+\.\d+0)$)");
    static const QRegularExpression flag("^(true|false|yes|no|on|off)$", QRegularExpression::CaseInsensitiveOption);
    QChar quote = place.quote;
    if (quote.isNull()) {
        if (!breaksUnquoted(value, place) && !value.contains(lossy) && !(place.isText && value.contains(flag)))
            return value;
        const QString seen = masked(value, place.format);
        quote = seen.contains('"') || seen.contains('\\') ? u'\'' : u'"';
    }
    const auto escape = [quote](QString part) {
        return quote == '"' ? escaped(part, quote) : part.replace('\'', "''");
    };
    return quote + aroundTags(value, place.format, escape) + quote;
}

QString readScalar(const OutlineNode& node, RecipeFormat format)
{
    if (!node.isQuoted())
        return node.value;
    const bool isDouble = node.value.front() == '"';
    return aroundTags(node.text(), format,
                      [isDouble](QString part) { return isDouble ? unescaped(part) : part.replace("''", "'"); });
}

QString writeLiteral(const QString& value, const QString& previous)
{
    static const QRegularExpression losslessNumber(R"(^(0|[1-9]\d*)(\.(0|\d*[1-9]))?$)");
    const bool wasNumber = !previous.isEmpty() && previous.front().isDigit();
    if (wasNumber && value.contains(losslessNumber))
        return value;
    const QChar quote = previous.startsWith('\'') ? u'\'' : u'"';
    return quote + escaped(value, quote) + quote;
}

} // namespace feedbench
