#include "models/recipe/written/jinja_tags.h"

#include <algorithm>

namespace feedbench {
namespace {

using TagKind = JinjaTag::Kind;

bool isNameCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

qsizetype endOfName(QStringView text, qsizetype start)
{
    return std::find_if_not(text.begin() + start, text.end(), isNameCharacter) - text.begin();
}

qsizetype endOfLine(QStringView text, qsizetype at)
{
    const qsizetype end = text.indexOf(u'\n', at);
    return end < 0 ? text.size() : end;
}

/// The search gives up at the next tag, so that a text full of open tags is read once.
qsizetype findClose(QStringView text, qsizetype start, TagKind kind)
{
    const QStringView close = kind == TagKind::Print ? u"}}" : kind == TagKind::Statement ? u"%}" : u"#}";
    int braces = 0;
    for (qsizetype at = start; at < text.size(); ++at) {
        const QChar c = text[at];
        const QStringView rest = text.sliced(at);
        if (braces <= 0 && rest.startsWith(close))
            return at;
        if (kind == TagKind::Comment ? rest.startsWith(u"{#") : rest.startsWith(u"{{") || rest.startsWith(u"{%"))
            break;
        if (kind == TagKind::Comment)
            continue;
        braces += static_cast<int>(c == u'{') - static_cast<int>(c == u'}');
        if (c != u'"' && c != u'\'')
            continue;
        qsizetype end = at + 1;
        while (end < text.size() && text[end] != c && text[end] != u'\n')
            end += text[end] == u'\\' ? 2 : 1;
        if (end < text.size() && text[end] == c)
            at = end;
    }
    return -1;
}

JinjaTag readTag(QStringView text, qsizetype open, bool hasDollar)
{
    const QChar second = text[open + 1];
    JinjaTag tag{.kind = second == u'{' ? TagKind::Print : second == u'%' ? TagKind::Statement : TagKind::Comment};
    const qsizetype close = findClose(text, open + 2, tag.kind);
    tag.isClosed = close >= 0;
    tag.range = {hasDollar ? open - 1 : open, tag.isClosed ? close + 2 : endOfLine(text, open)};
    QStringView code = text.sliced(open + 2, (tag.isClosed ? close : tag.range.end) - open - 2);
    if (code.startsWith(u'-') || code.startsWith(u'+'))
        code = code.sliced(1);
    if (tag.isClosed && (code.endsWith(u'-') || code.endsWith(u'+')))
        code.chop(1);
    code = code.trimmed();
    tag.inside = {code.begin() - text.begin(), code.end() - text.begin()};
    tag.code = code.toString();
    return tag;
}

QList<JinjaTag> findTags(QStringView text, RecipeFormat format, bool skipsComments)
{
    QList<JinjaTag> tags;
    qsizetype lineEnd = -1;
    bool isComment = false;
    for (qsizetype from = 0; const std::optional<JinjaTag> tag = nextJinjaTag(text, from, format);) {
        if (skipsComments && tag->range.start > lineEnd) {
            const QStringView before = text.first(tag->range.start);
            isComment = before.sliced(before.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'#');
            lineEnd = endOfLine(text, tag->range.start);
        }
        from = isComment ? lineEnd : tag->range.end;
        if (!isComment)
            tags.append(*tag);
    }
    return tags;
}

} // namespace

QString JinjaTag::keyword() const
{
    return kind == TagKind::Statement ? code.first(endOfName(code, 0)) : QString();
}

QList<TextRange> JinjaTag::boundNames() const
{
    const QString word = keyword();
    QList<TextRange> names;
    if (word != u"set" && word != u"for" && word != u"macro")
        return names;
    const auto pastSpace = [&](qsizetype at) {
        while (at < code.size() && code[at].isSpace())
            ++at;
        return at;
    };
    for (qsizetype start = pastSpace(word.size()); endOfName(code, start) > start;) {
        const qsizetype end = endOfName(code, start);
        names.append(TextRange{inside.start + start, inside.start + end});
        if (!QStringView(code).sliced(pastSpace(end)).startsWith(u','))
            break;
        start = pastSpace(pastSpace(end) + 1);
    }
    return names;
}

QString JinjaTag::loneName() const
{
    return kind == TagKind::Print && endOfName(code, 0) == code.size() ? code : QString();
}

std::optional<JinjaTag> nextJinjaTag(QStringView text, qsizetype from, RecipeFormat format)
{
    for (qsizetype at = text.indexOf(u'{', from); at >= 0 && at + 1 < text.size(); at = text.indexOf(u'{', at + 1)) {
        const bool needsDollar = format == RecipeFormat::RecipeYaml && text[at + 1] == u'{';
        if (QStringView(u"{%#").contains(text[at + 1]) && (!needsDollar || (at > from && text[at - 1] == u'$')))
            return readTag(text, at, needsDollar);
    }
    return std::nullopt;
}

QList<JinjaTag> jinjaTags(QStringView text, RecipeFormat format)
{
    return findTags(text, format, false);
}

QList<JinjaTag> liveJinjaTags(QStringView text, RecipeFormat format)
{
    return findTags(text, format, true);
}

std::optional<JinjaTag> wholeJinjaTag(QStringView value)
{
    const auto tag = nextJinjaTag(value, 0, value.startsWith(u'$') ? RecipeFormat::RecipeYaml : RecipeFormat::MetaYaml);
    const bool isWhole =
        tag && tag->kind == TagKind::Print && tag->isClosed && tag->range == TextRange{0, value.size()};
    return isWhole ? tag : std::nullopt;
}

QString replaceJinjaTags(const QString& text, const QString& replacement)
{
    QList<TextEdit> edits;
    for (const JinjaTag& tag : jinjaTags(text)) {
        const int dollar =
            tag.kind == TagKind::Print && QStringView(text).first(tag.range.start).endsWith(u'$') ? 1 : 0;
        if (tag.isClosed && tag.kind != TagKind::Comment)
            edits.append(TextEdit{{tag.range.start - dollar, tag.range.end}, replacement});
    }
    return applyEdits(text, edits);
}

} // namespace feedbench
