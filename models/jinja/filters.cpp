#include "models/jinja/formatting.h"
#include "models/jinja/library.h"
#include "models/jinja/operators.h"

#include <QHash>
#include <QUrl>

#include <algorithm>
#include <cmath>

namespace feedbench::jinja {
namespace {

/// For what a filter takes only by name.
constexpr size_t byName = std::numeric_limits<size_t>::max();

Values members(const Call& call)
{
    return iterate(call.runtime, call.subject);
}

Value onText(const Call& call, const QString& method, const Arguments& arguments)
{
    return findStringMethod(method)({call.runtime, call.subject.toString(), arguments});
}

/// The attribute that a filter was told to look at, or else the member itself.
Value pick(Runtime& runtime, Value member, const Value& path)
{
    if (!path.isString())
        return path.isNone() ? member : item(runtime, member, path);
    for (const QString& step : path.string().split('.')) {
        const auto index = toInteger(step);
        member = item(runtime, member, index ? Value(*index) : Value(step));
    }
    return member;
}

/// Compares members by the filter's `case_sensitive` and `attribute` arguments, which start at `first`.
auto comparing(const Call& call, QStringView spelling, size_t first)
{
    const auto key = [&call, first](const Value& member) {
        const Value value = pick(call.runtime, member, call.optional(first + 1, "attribute"));
        const bool folds = value.isString() && !call.optional(first, "case_sensitive").isTrue();
        return folds ? Value(value.string().toLower()) : value;
    };
    return [&call, spelling, key](const Value& a, const Value& b) {
        return compare(call.runtime, spelling, key(a), key(b));
    };
}

Value sort(const Call& call)
{
    Values all = members(call);
    std::ranges::stable_sort(all, comparing(call, call.optional(0, "reverse").isTrue() ? u">" : u"<", 1));
    return call.runtime.list(std::move(all));
}

Value entriesOf(const Call& call)
{
    if (!call.subject.dict() || call.subject.dict()->isObject)
        throw Error("expected a dict, not " + call.subject.typeName());
    return findMethod(call.subject, "items")(call);
}

Value sortEntries(const Call& call)
{
    const int part = call.optional(1, "by", "key").toString() == u"value" ? 1 : 0;
    return sort(
        {call.runtime, entriesOf(call), {{call.optional(2, "reverse"), call.optional(0, "case_sensitive"), part}}});
}

Value extreme(const Call& call, QStringView spelling)
{
    const Values all = members(call);
    return all.empty() ? Undefined{"list[0]"} : *std::ranges::min_element(all, comparing(call, spelling, 0));
}

Value unique(const Call& call)
{
    Values kept;
    const auto same = comparing(call, u"==", 0);
    for (const Value& member : members(call)) {
        if (std::ranges::none_of(kept, [&](const Value& seen) { return same(seen, member); }))
            kept.push_back(member);
    }
    return call.runtime.list(std::move(kept));
}

Arguments argumentsFrom(const Call& call, size_t first)
{
    const Values& given = call.arguments.positional;
    return {Values(given.begin() + std::min(first, given.size()), given.end()), call.arguments.named};
}

Value map(const Call& call)
{
    const bool picks = call.arguments.positional.empty();
    if (!picks && call.required(0).string() == u"map")
        throw Error("`map` cannot apply `map`");
    Values all = members(call);
    for (Value& member : all) {
        member = picks ? pick(call.runtime, member, call.required(byName, "attribute"))
                       : applyFilter(call.runtime, call.required(0).string(), member, argumentsFrom(call, 1));
        if (picks && member.undefined())
            member = call.optional(byName, "default", member);
    }
    return call.runtime.list(std::move(all));
}

Value select(const Call& call, bool keep, bool byAttribute)
{
    const size_t testIndex = byAttribute ? 1 : 0;
    const Value test = call.optional(testIndex, "test");
    const Arguments arguments = argumentsFrom(call, testIndex + 1);
    Values all = members(call);
    std::erase_if(all, [&](const Value& member) {
        const Value tested = byAttribute ? pick(call.runtime, member, call.required(0)) : member;
        return keep != (test.isNone() ? tested.isTrue() : applyTest(call.runtime, test.string(), tested, arguments));
    });
    return call.runtime.list(std::move(all));
}

Value join(const Call& call)
{
    Values all = members(call);
    for (Value& member : all) {
        member = call.runtime.use(pick(call.runtime, member, call.optional(1, "attribute"))).toString();
        call.runtime.spendOn(member);
    }
    const Value separator = call.optional(0, "d", "").toString();
    return findStringMethod("join")({call.runtime, separator, {{call.runtime.list(std::move(all))}}});
}

Value sum(const Call& call)
{
    Value total = call.optional(1, "start", 0);
    for (const Value& member : members(call))
        total = applyOperator(call.runtime, u"+", total, pick(call.runtime, member, call.optional(0, "attribute")));
    return total;
}

Value batch(const Call& call)
{
    const qint64 size = std::max<qint64>(call.required(0, "linecount").integer(), 1);
    List* rows = call.runtime.list();
    for (const Value& member : members(call)) {
        if (rows->items.empty() || length(rows->items.back()) == size)
            rows->items.emplace_back(call.runtime.list());
        rows->items.back().list()->items.push_back(member);
    }
    const Value filler = call.optional(1, "fill_with");
    while (!filler.isNone() && !rows->items.empty() && length(rows->items.back()) < size) {
        call.runtime.spend();
        rows->items.back().list()->items.push_back(filler);
    }
    return rows;
}

Value asList(const Call& call)
{
    return call.runtime.list(members(call));
}

Value reverse(const Call& call)
{
    return slice(call.runtime, call.subject.isString() ? call.subject : asList(call), {}, {}, -1);
}

Value asInteger(const Call& call)
{
    const int base = static_cast<int>(call.optional(1, "base", 10).integer());
    auto integer = toInteger(call.subject, base);
    if (const auto number = toFloat(call.subject); !integer && number)
        integer = toInteger(*number);
    return integer ? *integer : call.optional(0, "default", 0);
}

Value asFloat(const Call& call)
{
    const auto number = toFloat(call.subject);
    return number ? *number : call.optional(0, "default", 0.0);
}

Value round(const Call& call)
{
    const QString method = call.optional(1, "method", "common").string();
    if (method == u"common" && call.subject.isInteger())
        return call.subject;
    const double scale = std::pow(10, call.optional(0, "precision", 0).number());
    const double scaled = call.subject.number() * scale;
    if (method == u"common")
        return std::nearbyint(scaled) / scale;
    return (method == u"ceil" ? std::ceil(scaled) : std::floor(scaled)) / scale;
}

Value absolute(const Call& call)
{
    return call.subject.number() < 0 ? applyOperator(call.runtime, u"-", 0, call.subject) : call.subject;
}

Value format(const Call& call)
{
    if (call.arguments.named.empty())
        return formatWithPercent(call.runtime, call.subject.toString(), call.runtime.tuple(call.arguments.positional));
    Dict* values = call.runtime.dict();
    values->entries.assign(call.arguments.named.begin(), call.arguments.named.end());
    return formatWithPercent(call.runtime, call.subject.toString(), values);
}

Value indent(const Call& call)
{
    const Value width = call.optional(0, "width", 4);
    const QString margin = width.isString() ? width.string() : pad({}, width.integer(), u'<', u' ');
    const QString text = call.subject.toString();
    call.runtime.spend(text.count(u'\n'));
    QStringList lines = text.split('\n');
    checkTextSize(static_cast<double>(lines.size()) * margin.size());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (i == 0 ? call.optional(1, "first").isTrue() : !lines[i].isEmpty() || call.optional(2, "blank").isTrue())
            lines[i].prepend(margin);
    }
    return lines.join('\n');
}

Value replace(const Call& call)
{
    return onText(
        call, "replace",
        {{call.required(0, "old").toString(), call.required(1, "new").toString(), call.optional(2, "count")}});
}

Value escape(const Call& call)
{
    return call.subject.toString().toHtmlEscaped().replace("&quot;", "&#34;").replace('\'', "&#39;");
}

Value encodeForUrl(const Call& call)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(call.subject.toString(), "/"));
}

Value truncate(const Call& call)
{
    const QString text = call.subject.toString();
    const QString end = call.optional(2, "end", "...").string();
    const qint64 room = call.optional(0, "length", 255).integer();
    if (room < end.size())
        throw Error("the length to truncate to is less than that of its end");
    if (text.size() - room <= call.optional(3, "leeway", 5).integer())
        return text;
    const QString kept = text.left(room - end.size());
    return QString((call.optional(1, "killwords").isTrue() ? kept : kept.left(kept.lastIndexOf(' '))) + end);
}

Value asText(const Call& call)
{
    return call.subject.toString();
}

Value size(const Call& call)
{
    return length(call.subject);
}

Value withDefault(Runtime& runtime, const Value& subject, const Arguments& arguments)
{
    const bool missing = applyTest(runtime, "undefined", subject, {}) ||
                         (!subject.undefined() && arguments.optional(1, "boolean").isTrue() && !subject.isTrue());
    return missing ? arguments.optional(0, "default_value", "") : subject;
}

} // namespace

Value applyFilter(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments)
{
    static const QHash<QString, Method> filters{
        {"abs", absolute},
        {"attr", [](const Call& c) { return attribute(c.runtime, c.subject, c.required(0).string()); }},
        {"batch", batch},
        {"capitalize", [](const Call& c) { return onText(c, "capitalize", {}); }},
        {"center", [](const Call& c) { return onText(c, "center", {{c.optional(0, "width", 80)}}); }},
        {"count", size},
        {"dictsort", sortEntries},
        {"e", escape},
        {"escape", escape},
        {"first", [](const Call& c) { return item(c.runtime, asList(c), 0); }},
        {"float", asFloat},
        {"format", format},
        {"indent", indent},
        {"int", asInteger},
        {"items", entriesOf},
        {"join", join},
        {"last", [](const Call& c) { return item(c.runtime, asList(c), -1); }},
        {"length", size},
        {"list", asList},
        {"lower", [](const Call& c) { return onText(c, "lower", {}); }},
        {"map", map},
        {"max", [](const Call& c) { return extreme(c, u">"); }},
        {"min", [](const Call& c) { return extreme(c, u"<"); }},
        {"reject", [](const Call& c) { return select(c, false, false); }},
        {"rejectattr", [](const Call& c) { return select(c, false, true); }},
        {"replace", replace},
        {"reverse", reverse},
        {"round", round},
        {"safe", asText},
        {"select", [](const Call& c) { return select(c, true, false); }},
        {"selectattr", [](const Call& c) { return select(c, true, true); }},
        {"sort", sort},
        {"string", asText},
        {"sum", sum},
        {"title", [](const Call& c) { return onText(c, "title", {}); }},
        {"tojson", [](const Call& c) -> Value { return toJson(c.subject); }},
        {"trim", [](const Call& c) { return onText(c, "strip", c.arguments); }},
        {"truncate", truncate},
        {"unique", unique},
        {"upper", [](const Call& c) { return onText(c, "upper", {}); }},
        {"urlencode", encodeForUrl},
    };
    if (name == u"default" || name == u"d")
        return withDefault(runtime, subject, arguments);
    const Method filter = filters.value(name);
    static const QStringList lacking{"groupby", "slice",          "wordwrap", "wordcount", "striptags",  "urlize",
                                     "xmlattr", "filesizeformat", "pprint",   "random",    "forceescape"};
    if (!filter && lacking.contains(name))
        return Undefined{name, Undefined::Cause::Unresolved};
    if (!filter)
        throw Error(QString("there is no filter named `%1`").arg(name));
    return runtime.use(subject).undefined() ? subject : invoke(runtime, filter, subject, arguments);
}

} // namespace feedbench::jinja
