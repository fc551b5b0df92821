#include "models/recipe/convert/code.h"

#include "models/recipe/written/jinja_tags.h"

namespace feedbench::convert {
namespace {

/// YAML must not see `: ` or ` #` in it, since quotes around a variable's value would turn that into text.
QString quoted(QString text)
{
    const QChar quote = text.contains(u'"') && !text.contains(u'\'') ? u'\'' : u'"';
    text.replace(u'\\', R"(\\)").replace(quote, QString(u'\\') + quote).replace(u'\n', R"(\n)").replace(u'\t', R"(\t)");
    return quote + text.replace(": ", R"(:\u0020)").replace(" #", R"(\u0020#)") + quote;
}

} // namespace

std::optional<Code> codeOf(const jinja::Value& value)
{
    if (value.undefined() || value.function() || (value.dict() && value.dict()->isObject))
        return std::nullopt;
    if (value.isString())
        return Code{quoted(value.string())};
    const QString text = jinja::toMiniJinjaText(value); // It stops on a list that holds itself.
    if (!value.list() && !value.dict())
        return Code{text, text.startsWith(u'-') ? Code::Sum : Code::Atom};
    QStringList parts;
    bool isWhole = true;
    const auto spell = [&](const jinja::Value& part) {
        const std::optional<Code> code = codeOf(part);
        isWhole = isWhole && code;
        return code.value_or(Code()).text;
    };
    if (value.list()) {
        for (const jinja::Value& item : value.list()->items)
            parts.append(spell(item));
    } else {
        for (const auto& [key, item] : value.dict()->entries)
            parts.append(spell(key) + ':' + spell(item));
    }
    return isWhole ? std::optional(Code{QString(value.list() ? "[%1]" : "{%1}").arg(parts.join(", "))}) : std::nullopt;
}

Code codeOfText(const QString& text)
{
    QList<Code> parts;
    qsizetype copied = 0;
    const auto addText = [&](qsizetype end) {
        if (end > copied)
            parts.append(Code{quoted(text.sliced(copied, end - copied))});
    };
    for (const JinjaTag& tag : jinjaTags(text, RecipeFormat::RecipeYaml)) {
        if (tag.kind != JinjaTag::Kind::Print || !tag.isClosed)
            continue;
        addText(tag.range.start);
        parts.append(Code{tag.code, tag.loneName().isEmpty() ? Code::Choice : Code::Atom});
        copied = tag.range.end;
    }
    addText(text.size());
    if (parts.size() < 2)
        return parts.value(0, Code{quoted({})});
    QStringList spelt;
    for (const Code& part : std::as_const(parts))
        spelt.append(part.at(Code::Product));
    return {spelt.join(" ~ "), Code::Concat};
}

Code filtered(const Code& subject, const QString& filter)
{
    return {subject.at(Code::Filter) + " | " + filter, Code::Filter};
}

Code negated(const Code& condition)
{
    if (condition.level != Code::Not)
        return {"not " + condition.at(Code::Filter), Code::Not};
    const QString inner = condition.text.sliced(4);
    return {inner, inner.startsWith(u"not ") ? Code::Not : Code::Filter};
}

Code allOf(const Guard& guard)
{
    if (guard.size() < 2)
        return guard.value(0, Code{"true"});
    QStringList parts;
    for (const Code& each : guard)
        parts.append(each.at(Code::And));
    return {parts.join(" and "), Code::And};
}

Code choice(const Guard& guard, const Code& value, const std::optional<Code>& other)
{
    if (guard.isEmpty())
        return value;
    return {value.at(Code::Or) + " if " + allOf(guard).at(Code::Or) + (other ? " else " + other->text : QString()),
            Code::Choice};
}

bool areOpposite(const Guard& one, const Guard& other)
{
    if (one.size() != 1 || other.size() != 1)
        return false;
    const QStringList texts{one.first().text, other.first().text};
    if (one.first().level == Code::Compare && texts[0] != texts[1] && (texts[0] + texts[1]).count(u"= ") == 2 &&
        QString(texts[0]).replace(" != ", " == ") == QString(texts[1]).replace(" != ", " == "))
        return true;
    return negated(one.first()).text == texts[1] || negated(other.first()).text == texts[0] ||
           (texts.contains("unix") && texts.contains("win"));
}

Guard joined(Guard guard, const Guard& more)
{
    return guard += without(more, guard);
}

Guard without(Guard guard, const Guard& implied)
{
    guard.removeIf(
        [&](const Code& each) { return std::ranges::find(implied, each.text, &Code::text) != implied.end(); });
    return guard;
}

} // namespace feedbench::convert
