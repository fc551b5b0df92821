#include "models/recipe/assist/place.h"

#include "models/recipe/assist/vocabulary.h"
#include "models/recipe/written/outline.h"

#include <QRegularExpression>

namespace feedbench::assist {
namespace {

using Kind = Place::Kind;

/// No more than this is searched for what leads up to a word, so that a huge line costs no more than a long one.
constexpr qsizetype longestLead = 2000;
constexpr QStringView nameMarks = u".+-/";

qsizetype lineStart(const QString& text, qsizetype position)
{
    return position == 0 ? 0 : text.lastIndexOf(u'\n', position - 1) + 1;
}

QString lineBefore(const QString& text, qsizetype position)
{
    const qsizetype start = std::max(lineStart(text, position), position - longestLead);
    return text.sliced(start, position - start);
}

bool matches(const QRegularExpression& pattern, const QString& text)
{
    return pattern.match(text).hasMatch();
}

bool endsInComment(const QString& lead)
{
    static const QRegularExpression comment(R"((^|\s)#[^"']*$|^\s*#)");
    return matches(comment, lead);
}

QString nameBefore(const QString& text, qsizetype position)
{
    const TextRange name = wordAt(text, position);
    return text.sliced(name.start, position - name.start);
}

Place stringPlace(const QString& text, qsizetype quote, qsizetype position, const QString& call)
{
    static const QRegularExpression comparison(R"((?<name>\w+)(\s*[=!]=\s*|\.startswith\(\s*)$)");
    const TextRange word = wordAt(text, position, nameMarks);
    const QString lead = lineBefore(text, quote);
    if (word.start != quote + 1)
        return {.word = word};
    if (const QRegularExpressionMatch match = comparison.match(lead); match.hasMatch())
        return {.kind = Kind::Comparand, .word = word, .subject = match.captured("name")};
    return {.kind = lead.trimmed().endsWith(u'(') ? Kind::Argument : Kind::None, .word = word, .subject = call};
}

/// In an expression that begins at `start`. A bare name there is of the kind `plain`.
Place expressionPlace(const QString& text, qsizetype start, qsizetype position, Kind plain)
{
    QStringList calls;
    qsizetype quote = -1;
    for (qsizetype at = start; at < position; ++at) {
        if (quote >= 0)
            quote = text[at] == text[quote] ? -1 : quote;
        else if (text[at] == u'"' || text[at] == u'\'')
            quote = at;
        else if (text[at] == u'(')
            calls.append(nameBefore(text, at));
        else if (text[at] == u')' && !calls.isEmpty())
            calls.removeLast();
    }
    const QString call = calls.value(calls.size() - 1);
    if (quote >= 0)
        return stringPlace(text, quote, position, call);

    static const QRegularExpression statementStart(R"(\{%[-+]?$)");
    Place place{.kind = plain, .word = wordAt(text, position), .subject = call};
    const QString lead = lineBefore(text, place.word.start).trimmed();
    if (matches(statementStart, lead))
        place.kind = Kind::Statement;
    else if (lead.endsWith(u'|'))
        place.kind = Kind::Filter;
    else if (lead.endsWith(u'.'))
        place.kind = Kind::Member;
    return place;
}

/// Past the `{{` or `{%` that is open at a position, or -1. One left open on an earlier line does not count.
qsizetype jinjaStart(const QString& text, qsizetype position)
{
    const QStringView before = QStringView(text).first(position);
    const qsizetype open = std::max(before.lastIndexOf(u"{{"), before.lastIndexOf(u"{%"));
    if (open < 0)
        return -1;
    const qsizetype close = text.indexOf(text[open + 1] == u'{' ? u"}}" : u"%}", open + 2);
    if (close >= 0 && close < position)
        return -1;
    const QStringView inside = QStringView(text).sliced(open + 2, std::max<qsizetype>(close - open - 2, 0));
    const bool isClosed = close >= 0 && !inside.contains(u"{{") && !inside.contains(u"{%");
    return isClosed || open >= lineStart(text, position) ? open + 2 : -1;
}

Place scriptPlace(const QString& text, qsizetype position, Language language)
{
    static const QRegularExpression shellSigil(R"(\$(\{[#!]?)?$)");
    // An odd one, since every second one closes a name.
    static const QRegularExpression batchSigil(R"(^[^%]*(%[^%]*%[^%]*)*%$|(^|\W)!$)");
    static const QRegularExpression commandStart(R"((^|[;&|(!]|\b(if|then|else|do)\s|^\s*-\s|:\s)\s*$)");
    const TextRange name = wordAt(text, position);
    const QString lead = lineBefore(text, name.start);
    if (endsInComment(lead))
        return {.word = name};
    if (matches(language == Language::Batch ? batchSigil : shellSigil, lead) ||
        (isRecipe(language) && matches(batchSigil, lead)))
        return {.kind = Kind::Variable, .word = name};
    const TextRange word = wordAt(text, position, nameMarks);
    return {.kind = matches(commandStart, lineBefore(text, word.start)) ? Kind::Command : Kind::Operand, .word = word};
}

/// Where a word stands in the tree of keys.
struct Nesting {
    QStringList path;
    QStringList siblings;
    bool startsNode = false; ///< Else it is a value, or part of one.
    bool isInBlock = false;
};

/// A half-typed line has no place in the outline, so a stand-in takes the word's place: a key where one may stand.
Nesting nestingAt(const QString& text, qsizetype start, bool mayBeKey)
{
    const qsizetype lineEnd = text.indexOf(u'\n', start);
    const OutlineNode root =
        OutlineNode::parse(text.first(start) + (mayBeKey ? "_:" : "_") + (lineEnd < 0 ? "" : text.sliced(lineEnd)));
    Nesting nesting;
    for (const OutlineNode* node = &root;;) {
        const auto after = std::ranges::upper_bound(node->children, start, {}, &OutlineNode::start);
        if (after == node->children.begin()) {
            nesting.isInBlock = !node->blockStyle.isNull();
            return nesting;
        }
        const OutlineNode& child = *std::prev(after);
        if (child.start == start && child.kind == OutlineNode::Kind::Entry) {
            for (const OutlineNode& sibling : node->children) {
                // A key under a condition may come again under another.
                if (sibling.selector.isEmpty() && sibling.jinjaBlock == child.jinjaBlock)
                    nesting.siblings.append(sibling.key);
            }
            nesting.startsNode = true;
            return nesting;
        }
        if (child.kind == OutlineNode::Kind::Entry && child.key != "then" && child.key != "else")
            nesting.path.append(child.key);
        node = &child;
    }
}

Place yamlPlace(const QString& text, qsizetype position, Language language)
{
    static const QRegularExpression nodeStart(R"(^\s*(-\s+)*$)");
    static const QRegularExpression valueStart(R"((^\s*-\s|:\s|::|[\[,])\s*["']?$)");
    static const QRegularExpression conditionStart(R"(^\s*(-\s+)*((if|skip):\s+)?(["'](?=\w+ ))?)");
    const TextRange word = wordAt(text, position, nameMarks);
    const QString lead = lineBefore(text, word.start);
    if (endsInComment(lead))
        return {.word = word};
    const Nesting nesting = nestingAt(text, word.start, matches(nodeStart, lead));
    const bool hasColon = QStringView(text).sliced(word.end).startsWith(u':');
    const bool isItem = nesting.startsNode && !hasColon && lead.contains(u'-');
    const bool isKey = nesting.startsNode && !isItem;

    const QString key = nesting.path.value(nesting.path.size() - 1);
    if (language == Language::RecipeYaml && !isKey && (key == "if" || key == "skip")) {
        const QString line = lineBefore(text, position);
        const qsizetype start = position - line.size() + conditionStart.match(line).capturedLength();
        return expressionPlace(text, start, position, Kind::Expression);
    }
    if (!isKey && Vocabulary::of(language).holdsAt(nesting.path).contains("script"))
        return scriptPlace(text, position, language);

    Place place{.word = word, .path = nesting.path, .siblings = nesting.siblings};
    if (nesting.startsNode)
        place.kind = isItem ? Kind::Item : Kind::Key;
    else if (!nesting.isInBlock && matches(valueStart, lead))
        place.kind = Kind::Value;
    return place;
}

} // namespace

TextRange wordAt(const QString& text, qsizetype position, QStringView also)
{
    const auto belongs = [&](QChar each) { return each.isLetterOrNumber() || each == u'_' || also.contains(each); };
    TextRange word{position, position};
    while (word.start > 0 && belongs(text[word.start - 1]))
        --word.start;
    while (word.end < text.size() && belongs(text[word.end]))
        ++word.end;
    return word;
}

Place placeAt(const QString& text, qsizetype position, Language language)
{
    static const QRegularExpression selector(R"(^\s*[^#\s].*#\s*\[(?<test>[^\]]*)$)");
    if (language == Language::Shell || language == Language::Batch)
        return scriptPlace(text, position, language);
    if (!isRecipe(language) && language != Language::VariantYaml && language != Language::ForgeYaml)
        return {.word = {position, position}};
    if (const qsizetype start = isRecipe(language) ? jinjaStart(text, position) : -1; start >= 0)
        return expressionPlace(text, start, position, Kind::Expression);
    const QRegularExpressionMatch match = selector.match(lineBefore(text, position));
    if (match.hasMatch() && language != Language::RecipeYaml)
        return expressionPlace(text, position - match.capturedLength("test"), position, Kind::Selector);
    return yamlPlace(text, position, language);
}

} // namespace feedbench::assist
