#include "models/jinja/formatting.h"
#include "models/jinja/library.h"
#include "models/jinja/operators.h"

#include <QHash>

#include <algorithm>

namespace feedbench::jinja {
namespace {

const QString& self(const Call& call)
{
    return call.subject.string();
}

Value strip(const Call& call, bool start, bool end)
{
    const Value characters = call.optional(0, "chars");
    const auto goes = [&](QChar c) {
        call.runtime.spendOn(characters);
        return characters.isNone() ? c.isSpace() : characters.string().contains(c);
    };
    QStringView text = self(call);
    while (start && !text.isEmpty() && goes(text.front()))
        text = text.sliced(1);
    while (end && !text.isEmpty() && goes(text.back()))
        text.chop(1);
    return text.toString();
}

QString reversed(QString text)
{
    std::ranges::reverse(text);
    return text;
}

QStringList splitAtSpace(Runtime& runtime, const QString& text, qint64 splits)
{
    QStringList parts;
    const auto isSpace = [](QChar c) { return c.isSpace(); };
    for (auto at = std::ranges::find_if_not(text, isSpace); at != text.end();) {
        runtime.spend();
        const auto end = parts.size() == splits ? text.end() : std::find_if(at, text.end(), isSpace);
        parts.append(QString(at, end - at));
        at = std::find_if_not(end, text.end(), isSpace);
    }
    return parts;
}

QStringList splitAt(Runtime& runtime, const QString& text, const QString& separator, qint64 splits)
{
    if (separator.isEmpty())
        throw Error("the separator is empty");
    QStringList parts;
    qsizetype from = 0;
    for (qsizetype at = 0; parts.size() != splits && (at = text.indexOf(separator, from)) >= 0;) {
        runtime.spend();
        parts.append(text.sliced(from, at - from));
        from = at + separator.size();
    }
    return parts << text.sliced(from);
}

Value split(const Call& call, bool fromEnd)
{
    const auto facing = [&](const QString& text) { return fromEnd ? reversed(text) : text; };
    const Value separator = call.optional(0, "sep");
    const qint64 splits = call.optional(1, "maxsplit", -1).integer();
    QStringList parts = separator.isNone()
                            ? splitAtSpace(call.runtime, facing(self(call)), splits)
                            : splitAt(call.runtime, facing(self(call)), facing(separator.string()), splits);
    std::ranges::transform(parts, parts.begin(), facing);
    if (fromEnd)
        std::ranges::reverse(parts);
    return call.runtime.strings(parts);
}

Value splitLines(const Call& call)
{
    QStringList lines = splitAt(call.runtime, self(call), "\n", -1);
    if (lines.last().isEmpty())
        lines.removeLast();
    return call.runtime.strings(lines);
}

Value partition(const Call& call, bool fromEnd)
{
    const QString& text = self(call);
    const QString& separator = call.required(0).string();
    const qsizetype at = fromEnd ? text.lastIndexOf(separator) : text.indexOf(separator);
    if (at < 0)
        return call.runtime.tuple(fromEnd ? Values{"", "", text} : Values{text, "", ""});
    return call.runtime.tuple({text.first(at), separator, text.sliced(at + separator.size())});
}

Value joinMethod(const Call& call)
{
    QStringList parts;
    double size = 0;
    for (const Value& part : iterate(call.runtime, call.required(0))) {
        parts.append(call.runtime.use(part).undefined() ? part.toString() : part.string());
        size += parts.last().size() + self(call).size();
    }
    checkTextSize(size);
    return parts.join(self(call));
}

Value replaceMethod(const Call& call)
{
    const QString& before = call.required(0, "old").string();
    const QString& after = call.required(1, "new").string();
    const Value limit = call.optional(2, "count");
    const qint64 count = limit.isNone() ? -1 : limit.integer();
    if (before.isEmpty()) {
        checkTextSize((self(call).size() + 1.0) * after.size());
        return QString(self(call)).replace(before, after);
    }
    const QStringList parts = splitAt(call.runtime, self(call), before, count);
    checkTextSize((parts.size() - 1.0) * after.size());
    return parts.join(after);
}

/// The part that a method's optional `start` and `end` leave.
QString window(const Call& call)
{
    if (call.arguments.positional.size() < 2)
        return self(call);
    return slice(call.runtime, call.subject, call.optional(1, "start"), call.optional(2, "end"), {}).string();
}

Value hasAffix(const Call& call, bool atEnd)
{
    const Value& given = call.required(0);
    const QString text = window(call);
    return std::ranges::any_of(given.list() ? given.list()->items : Values{given}, [&](const Value& affix) {
        return affix.string().isEmpty() || (atEnd ? text.endsWith(affix.string()) : text.startsWith(affix.string()));
    });
}

qint64 find(const Call& call, bool fromEnd)
{
    const QString& wanted = call.required(0).string();
    const qsizetype at = fromEnd ? window(call).lastIndexOf(wanted) : window(call).indexOf(wanted);
    return at < 0 ? -1 : at + length(slice(call.runtime, call.subject, {}, call.optional(1, "start", 0), {}));
}

Value indexOf(const Call& call, bool fromEnd)
{
    const qint64 at = find(call, fromEnd);
    if (at < 0)
        throw Error("the substring was not found");
    return at;
}

Value count(const Call& call)
{
    return static_cast<qint64>(splitAt(call.runtime, window(call), call.required(0).string(), -1).size() - 1);
}

Value title(const Call& call)
{
    QString text = self(call);
    bool inWord = false;
    for (QChar& c : text) {
        c = inWord ? c.toLower() : c.toUpper();
        inWord = c.isLetter();
    }
    return text;
}

Value swapCase(const Call& call)
{
    QString text = self(call);
    for (QChar& c : text)
        c = c.isUpper() ? c.toLower() : c.toUpper();
    return text;
}

Value justify(const Call& call, QChar align)
{
    const QString fill = call.optional(1, "fillchar", " ").string() + ' ';
    return pad(self(call), call.required(0, "width").integer(), align, fill[0]);
}

Value consistsOf(const Call& call, bool (*belongs)(QChar))
{
    return !self(call).isEmpty() && std::ranges::all_of(self(call), belongs);
}

Value isDigits(const Call& call)
{
    return consistsOf(call, [](QChar c) { return c.isDigit(); });
}

Value withoutAffix(const Call& call, bool atEnd)
{
    const qsizetype size = hasAffix(call, atEnd).isTrue() ? call.required(0).string().size() : 0;
    return atEnd ? self(call).chopped(size) : self(call).sliced(size);
}

} // namespace

Method findStringMethod(const QString& name)
{
    static const QHash<QString, Method> methods{
        {"capitalize", [](const Call& c) -> Value { return self(c).left(1).toUpper() + self(c).mid(1).toLower(); }},
        {"casefold", [](const Call& c) -> Value { return self(c).toCaseFolded(); }},
        {"center", [](const Call& c) { return justify(c, u'^'); }},
        {"count", count},
        {"endswith", [](const Call& c) { return hasAffix(c, true); }},
        {"find", [](const Call& c) -> Value { return find(c, false); }},
        {"format", [](const Call& c) -> Value { return formatWithBraces(c.runtime, self(c), c.arguments); }},
        {"index", [](const Call& c) { return indexOf(c, false); }},
        {"isalnum", [](const Call& c) { return consistsOf(c, [](QChar x) { return x.isLetterOrNumber(); }); }},
        {"isalpha", [](const Call& c) { return consistsOf(c, [](QChar x) { return x.isLetter(); }); }},
        {"isascii",
         [](const Call& c) -> Value {
             return std::ranges::all_of(self(c), [](QChar x) { return x.unicode() < 128; });
         }},
        {"isdecimal", isDigits},
        {"isdigit", isDigits},
        {"islower", [](const Call& c) -> Value { return self(c).isLower() && !self(c).isUpper(); }},
        {"isnumeric", isDigits},
        {"isspace", [](const Call& c) { return consistsOf(c, [](QChar x) { return x.isSpace(); }); }},
        {"istitle", [](const Call& c) -> Value { return !self(c).isLower() && title(c).string() == self(c); }},
        {"isupper", [](const Call& c) -> Value { return self(c).isUpper() && !self(c).isLower(); }},
        {"join", joinMethod},
        {"ljust", [](const Call& c) { return justify(c, u'<'); }},
        {"lower", [](const Call& c) -> Value { return self(c).toLower(); }},
        {"lstrip", [](const Call& c) { return strip(c, true, false); }},
        {"partition", [](const Call& c) { return partition(c, false); }},
        {"removeprefix", [](const Call& c) { return withoutAffix(c, false); }},
        {"removesuffix", [](const Call& c) { return withoutAffix(c, true); }},
        {"replace", replaceMethod},
        {"rfind", [](const Call& c) -> Value { return find(c, true); }},
        {"rindex", [](const Call& c) { return indexOf(c, true); }},
        {"rjust", [](const Call& c) { return justify(c, u'>'); }},
        {"rpartition", [](const Call& c) { return partition(c, true); }},
        {"rsplit", [](const Call& c) { return split(c, true); }},
        {"rstrip", [](const Call& c) { return strip(c, false, true); }},
        {"split", [](const Call& c) { return split(c, false); }},
        {"splitlines", splitLines},
        {"startswith", [](const Call& c) { return hasAffix(c, false); }},
        {"strip", [](const Call& c) { return strip(c, true, true); }},
        {"swapcase", swapCase},
        {"title", title},
        {"upper", [](const Call& c) -> Value { return self(c).toUpper(); }},
        {"zfill", [](const Call& c) -> Value { return pad(self(c), c.required(0).integer(), u'=', u'0'); }},
    };
    return methods.value(name);
}

} // namespace feedbench::jinja
