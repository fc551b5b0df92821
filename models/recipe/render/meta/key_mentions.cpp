#include "models/recipe/render/meta/key_mentions.h"

#include <algorithm>

namespace feedbench {
namespace {

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

QStringView leadingWord(QStringView text)
{
    return text.first(std::ranges::find_if_not(text, isWordCharacter) - text.begin());
}

QStringView afterSpace(QStringView text)
{
    return text.sliced(std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin());
}

bool startsWithQuote(QStringView text)
{
    return text.startsWith(u'"') || text.startsWith(u'\'');
}

/// Calls `visit(word, textBefore, textAfter)` for each word.
template <typename Visit>
void forEachWord(QStringView text, Visit visit)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView word = leadingWord(text.sliced(at));
        if (!word.isEmpty())
            visit(word, text.first(at), text.sliced(at + word.size()));
        at += word.size();
    }
}

void addSelectorWords(QStringView raw, KeyMentions& mentions)
{
    const qsizetype open = raw.indexOf(u'[');
    if (open < 1 || !raw[open - 1].isSpace() || raw.first(std::max<qsizetype>(open - 2, 0)).contains(u'#'))
        return;
    const qsizetype close = raw.indexOf(u']', open);
    forEachWord(raw.mid(open, close < 0 ? -1 : close - open + 1),
                [&](QStringView word, QStringView, QStringView after) {
                    if (!after.isEmpty() && (after[0].isSpace() || QStringView(u"=<>!]").contains(after[0])))
                        mentions.inSelector.append(word.toString());
                });
}

void addBareListItem(QStringView content, KeyMentions& mentions)
{
    const QStringView item = afterSpace(content);
    if (item.size() == content.size() || item.size() < 3 || item[0] != u'-' || !item[1].isSpace())
        return;
    const QStringView value = afterSpace(item.sliced(1));
    const qsizetype end = std::ranges::find_if(value, [](QChar c) { return c.isSpace(); }) - value.begin();
    const QStringView rest = afterSpace(value.sliced(end));
    if (rest.isEmpty() || rest[0] == u'#' || rest[0] == u'[')
        mentions.names.append(value.first(end).toString().replace('-', '_'));
}

/// `text` follows a `{`, and the last `}}` of its line starts `closeFromEnd` characters before its end.
void addExpressionStart(QStringView text, qsizetype closeFromEnd, KeyMentions& mentions)
{
    const auto addIfClosed = [&](QStringView from) {
        const QStringView word = leadingWord(from);
        if (!word.isEmpty() && from.size() - word.size() > closeFromEnd)
            mentions.names.append(word.toString());
        else if (!word.isEmpty() && from.size() - word.size() == closeFromEnd)
            mentions.unspaced.append(word.toString());
    };
    const QStringView start = afterSpace(text);
    addIfClosed(start);
    const QStringView function = leadingWord(start);
    if (!start.sliced(function.size()).startsWith(u'('))
        return;
    const QStringView arguments = start.sliced(function.size() + 1);
    if (function == u"cdt") {
        mentions.callsCdt = true;
    } else if (function.startsWith(u"pin_") && startsWithQuote(afterSpace(arguments))) {
        addIfClosed(afterSpace(arguments).sliced(1));
    } else if ((function == u"compiler" || function == u"stdlib") && startsWithQuote(arguments)) {
        const QStringView language = leadingWord(arguments.sliced(1));
        if (startsWithQuote(arguments.sliced(1 + language.size()))) {
            const QString key = language.toString() + '_' + function.toString();
            mentions.names << key << key + "_version";
        }
    }
}

/// Only the text between a `%}` and the `%` before it counts.
QList<QStringView> tagEnds(QStringView text)
{
    QList<QStringView> ends;
    const QList<QStringView> parts = text.split(u'%');
    for (qsizetype i = 0; i + 1 < parts.size(); ++i) {
        if (parts[i + 1].startsWith(u'}'))
            ends.append(parts[i]);
    }
    return ends;
}

/// What follows the line's first tag of this name. `{%-` is not recognised.
QStringView afterTag(QStringView content, QStringView name)
{
    for (qsizetype at = content.indexOf(u"{%"); at >= 0; at = content.indexOf(u"{%", at + 2)) {
        const QStringView tag = afterSpace(content.sliced(at + 2));
        if (tag.startsWith(name) && (at == 0 || content[at - 1] != u'{'))
            return tag.sliced(name.size());
    }
    return {};
}

void addStatements(QStringView content, KeyMentions& mentions)
{
    for (const QStringView condition : tagEnds(afterTag(content, u"if")) + tagEnds(afterTag(content, u"elif")))
        mentions.conditions.append(condition.toString());
    for (const QStringView loop : tagEnds(afterTag(content, u"for"))) {
        forEachWord(loop, [&](QStringView word, QStringView before, QStringView) {
            if (before.trimmed().endsWith(u"in"))
                mentions.names.append(word.toString());
        });
    }
    const QStringView assignment = afterTag(content, u"set");
    if (const qsizetype equals = assignment.indexOf(u'='); equals >= 0) {
        for (const QStringView value : tagEnds(assignment.sliced(equals)))
            forEachWord(value, [&](QStringView word, QStringView, QStringView) { mentions.names << word.toString(); });
    }
}

void addOnce(KeyLines& names, QStringView name, int line)
{
    if (!name.isEmpty() && !names.contains(name.toString()))
        names.insert(name.toString(), line);
}

} // namespace

KeyMentions findKeyMentions(QStringView raw, QStringView content)
{
    KeyMentions mentions;
    addSelectorWords(raw, mentions);
    addBareListItem(content, mentions);
    const qsizetype first = content.indexOf(u'{');
    if (first < 0)
        return mentions;
    const qsizetype closeFromEnd = content.size() - content.lastIndexOf(u"}}");
    for (qsizetype at = first; at >= 0; at = content.indexOf(u'{', at + 1))
        addExpressionStart(content.sliced(at + 1), closeFromEnd, mentions);
    addStatements(content, mentions);
    return mentions;
}

KeyLines findShellVariables(QStringView script)
{
    KeyLines names;
    int number = 0;
    for (const QStringView line : script.tokenize(u'\n')) {
        ++number;
        const qsizetype dollar = line.indexOf(u'$');
        if (dollar < 0)
            continue;
        const QStringView reference = afterSpace(line.sliced(dollar + (line.sliced(dollar).startsWith(u"${") ? 2 : 1)));
        const QStringView name = leadingWord(reference);
        const QStringView after = reference.sliced(name.size());
        if (after.isEmpty() ? line.end() != script.end() : after[0].isSpace() || after[0] == u'}' || after[0] == u'|')
            addOnce(names, name, number);
    }
    return names;
}

KeyLines findBatchVariables(QStringView script)
{
    KeyLines names;
    int number = 0;
    for (const QStringView line : script.tokenize(u'\n')) {
        ++number;
        forEachWord(line, [&](QStringView word, QStringView before, QStringView after) {
            if (before.endsWith(u'%') && after.startsWith(u'%'))
                addOnce(names, word, number);
        });
    }
    return names;
}

} // namespace feedbench
