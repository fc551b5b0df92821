#include "models/jinja/library.h"

#include "models/jinja/operators.h"

#include <QHash>

#include <algorithm>

namespace feedbench::jinja {
namespace {

Values& items(const Call& call)
{
    return call.subject.list()->items;
}

auto isArgument(const Call& call)
{
    return [&call](const Value& value) { return compare(call.runtime, u"==", value, call.required(0)); };
}

qint64 indexInList(const Call& call)
{
    const auto found = std::ranges::find_if(items(call), isArgument(call));
    if (found == items(call).end())
        throw Error(call.required(0).toRepr().left(40) + " is not in the list");
    return found - items(call).begin();
}

Value takeAt(const Call& call, qint64 index)
{
    index += index < 0 ? length(call.subject) : 0;
    if (index < 0 || index >= length(call.subject))
        throw Error("the list has no item to pop there");
    Value taken = items(call)[index];
    items(call).erase(items(call).begin() + index);
    return taken;
}

Value insertAt(const Call& call, qint64 index, const Values& added)
{
    const qint64 size = length(call.subject);
    items(call).insert(items(call).begin() + std::clamp<qint64>(index + (index < 0 ? size : 0), 0, size), added.begin(),
                       added.end());
    return {};
}

Value replaceItems(const Call& call, const QString& filter, const Arguments& arguments)
{
    items(call) = applyFilter(call.runtime, filter, call.subject, arguments).list()->items;
    return {};
}

Value append(const Call& call)
{
    items(call).push_back(call.required(0));
    return {};
}

Value remove(const Call& call)
{
    takeAt(call, indexInList(call));
    return {};
}

Method findListMethod(const QString& name)
{
    static const QHash<QString, Method> methods{
        {"append", append},
        {"copy", [](const Call& c) -> Value { return c.runtime.list(items(c)); }},
        {"count",
         [](const Call& c) -> Value { return static_cast<qint64>(std::ranges::count_if(items(c), isArgument(c))); }},
        {"extend", [](const Call& c) { return insertAt(c, length(c.subject), iterate(c.runtime, c.required(0))); }},
        {"index", [](const Call& c) -> Value { return indexInList(c); }},
        {"insert", [](const Call& c) { return insertAt(c, c.required(0).integer(), {c.required(1)}); }},
        {"pop", [](const Call& c) { return takeAt(c, c.optional(0, "index", -1).integer()); }},
        {"remove", remove},
        {"reverse", [](const Call& c) { return replaceItems(c, "reverse", {}); }},
        {"sort", [](const Call& c) { return replaceItems(c, "sort", {{c.optional(0, "reverse"), true}}); }},
    };
    return methods.value(name);
}

Value update(const Call& call)
{
    Dict& dict = *call.subject.dict();
    for (const Value& source : call.arguments.positional) {
        for (const Value& member : iterate(call.runtime, source)) {
            if (source.dict())
                assign(call.runtime, dict, member, item(call.runtime, source, member));
            else
                assign(call.runtime, dict, item(call.runtime, member, 0), item(call.runtime, member, 1));
        }
    }
    for (const auto& [key, value] : call.arguments.named)
        assign(call.runtime, dict, key, value);
    return {};
}

Dict* makeDict(Runtime& runtime, const Arguments& arguments)
{
    Dict* dict = runtime.dict();
    update({runtime, dict, arguments});
    return dict;
}

Value get(const Call& call)
{
    return lookUp(call.runtime, *call.subject.dict(), call.required(0)).value_or(call.optional(1, "default"));
}

Value setDefault(const Call& call)
{
    const Value value = get(call);
    assign(call.runtime, *call.subject.dict(), call.required(0), value);
    return value;
}

Value popEntry(const Call& call)
{
    const Value value = get(call);
    const auto removed =
        std::erase_if(call.subject.dict()->entries, [&](const auto& entry) { return isArgument(call)(entry.first); });
    if (removed == 0 && call.arguments.positional.size() < 2)
        throw Error("the dict has no key " + call.required(0).toRepr().left(40));
    return value;
}

Value listEntries(const Call& call, bool withKeys)
{
    Values all;
    for (const auto& [key, value] : call.subject.dict()->entries)
        all.push_back(withKeys ? call.runtime.tuple({key, value}) : value);
    return call.runtime.list(std::move(all));
}

Method findDictMethod(const QString& name)
{
    static const QHash<QString, Method> methods{
        {"copy", [](const Call& c) -> Value { return makeDict(c.runtime, {{c.subject}}); }},
        {"get", get},
        {"items", [](const Call& c) { return listEntries(c, true); }},
        {"keys", [](const Call& c) -> Value { return c.runtime.list(iterate(c.runtime, c.subject)); }},
        {"pop", popEntry},
        {"setdefault", setDefault},
        {"update", update},
        {"values", [](const Call& c) { return listEntries(c, false); }},
    };
    return methods.value(name);
}

Value range(const Call& call)
{
    const bool hasStart = call.arguments.positional.size() > 1;
    const qint64 start = hasStart ? call.required(0).integer() : 0;
    const qint64 stop = call.required(hasStart ? 1 : 0).integer();
    const qint64 step = call.optional(2, "step", 1).integer();
    if (step == 0)
        throw Error("a range's step cannot be zero");
    const double count = (static_cast<double>(stop) - static_cast<double>(start)) / static_cast<double>(step);
    call.runtime.spend(static_cast<qint64>(std::clamp(count, 0.0, 1e9)));
    Values numbers;
    for (qint64 i = 0; static_cast<double>(i) < count; ++i)
        numbers.emplace_back(
            static_cast<qint64>(static_cast<quint64>(start) + static_cast<quint64>(i) * static_cast<quint64>(step)));
    return call.runtime.list(std::move(numbers));
}

Value dictOf(const Call& call)
{
    return makeDict(call.runtime, call.arguments);
}

Value namespaceOf(const Call& call)
{
    return call.runtime.object(makeDict(call.runtime, call.arguments)->entries);
}

Value cycler(const Call& call)
{
    call.required(0);
    const auto next = [items = call.arguments.positional, at = size_t{0}](const Arguments&) mutable {
        return items[at++ % items.size()];
    };
    return call.runtime.object({{"next", call.runtime.function(next)}});
}

/// A function that gives nothing at first, and then the separator.
Value joiner(const Call& call)
{
    return call.runtime.function([separator = call.optional(0, "sep", ", "), next = Value("")](
                                     const Arguments&) mutable { return std::exchange(next, separator); });
}

template <typename Number>
Value converted(const Call& call, std::optional<Number> number)
{
    if (!number)
        throw Error(call.required(0).toRepr().left(40) + " cannot be read as that kind of number");
    return *number;
}

std::optional<Value> asFunction(Runtime& runtime, Method method)
{
    if (!method)
        return std::nullopt;
    return runtime.function([&runtime, method](const Arguments& given) { return invoke(runtime, method, {}, given); });
}

Value isMultiple(const Call& call, const Value& divisor)
{
    return !applyOperator(call.runtime, u"%", call.subject, divisor).isTrue();
}

Value isCollection(const Call& call)
{
    return call.subject.isString() || call.subject.list() || call.subject.dict();
}

Value isDefined(const Call& call)
{
    const Undefined* missing = call.subject.undefined();
    return !missing || missing->cause == Undefined::Cause::Unresolved;
}

} // namespace

Method findMethod(const Value& subject, const QString& name)
{
    if (subject.isString())
        return findStringMethod(name);
    if (subject.list())
        return !subject.list()->isTuple || name == u"index" || name == u"count" ? findListMethod(name) : nullptr;
    return subject.dict() && !subject.dict()->isObject ? findDictMethod(name) : nullptr;
}

Value invoke(Runtime& runtime, Method method, const Value& subject, const Arguments& arguments)
{
    // A dict's methods may be handed a missing default that they never need.
    for (const Value& argument : arguments.positional) {
        if (!subject.dict() && runtime.use(argument).undefined())
            return argument;
    }
    if (method != append)
        runtime.spendOn(subject);
    Value result = method({runtime, subject, arguments});
    runtime.spendOn(result);
    return result;
}

bool applyTest(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments)
{
    static const QHash<QString, QString> comparisons{
        {"==", "=="}, {"eq", "=="}, {"equalto", "=="},    {"!=", "!="}, {"ne", "!="},     {"<", "<"},
        {"lt", "<"},  {"<=", "<="}, {"lessthan", "<"},    {"le", "<="}, {">", ">"},       {"gt", ">"},
        {">=", ">="}, {"ge", ">="}, {"greaterthan", ">"}, {"in", "in"}, {"sameas", "is"},
    };
    static const QHash<QString, Method> tests{
        {"boolean", [](const Call& c) -> Value { return c.subject.isBool(); }},
        {"callable", [](const Call& c) -> Value { return c.subject.function() != nullptr; }},
        {"defined", isDefined},
        {"divisibleby", [](const Call& c) { return isMultiple(c, c.required(0)); }},
        {"even", [](const Call& c) { return isMultiple(c, 2); }},
        {"false", [](const Call& c) -> Value { return c.subject.isBool() && !c.subject.isTrue(); }},
        {"float", [](const Call& c) -> Value { return c.subject.isFloat(); }},
        {"integer", [](const Call& c) -> Value { return c.subject.isInteger() && !c.subject.isBool(); }},
        {"iterable", isCollection},
        {"lower", [](const Call& c) { return findStringMethod("islower")({c.runtime, c.subject.toString(), {}}); }},
        {"mapping", [](const Call& c) -> Value { return c.subject.dict() != nullptr; }},
        {"none", [](const Call& c) -> Value { return c.subject.isNone(); }},
        {"number", [](const Call& c) -> Value { return c.subject.isNumber(); }},
        {"odd", [](const Call& c) -> Value { return !isMultiple(c, 2).isTrue(); }},
        {"sequence", isCollection},
        {"string", [](const Call& c) -> Value { return c.subject.isString(); }},
        {"true", [](const Call& c) -> Value { return c.subject.isBool() && c.subject.isTrue(); }},
        {"undefined", [](const Call& c) -> Value { return !isDefined(c).isTrue(); }},
        {"upper", [](const Call& c) { return findStringMethod("isupper")({c.runtime, c.subject.toString(), {}}); }},
    };
    if (const Method test = tests.value(name))
        return test({runtime, subject, arguments}).isTrue();
    if (!comparisons.contains(name))
        throw Error(QString("there is no test named `%1`").arg(name));
    return compare(runtime, comparisons[name], subject, arguments.required(0));
}

std::optional<Value> jinjaGlobal(Runtime& runtime, const QString& name)
{
    static const QHash<QString, Method> functions{
        {"cycler", cycler}, {"dict", dictOf}, {"joiner", joiner}, {"namespace", namespaceOf}, {"range", range}};
    return asFunction(runtime, functions.value(name));
}

std::optional<Value> pythonBuiltin(Runtime& runtime, const QString& name)
{
    static const QHash<QString, Method> functions{
        {"dict", dictOf},
        {"float", [](const Call& c) { return converted(c, toFloat(c.required(0))); }},
        {"int", [](const Call& c) { return converted(c, toInteger(c.required(0))); }},
        {"len", [](const Call& c) -> Value { return length(c.required(0)); }},
        {"list", [](const Call& c) -> Value { return c.runtime.list(iterate(c.runtime, c.required(0))); }},
        {"str", [](const Call& c) -> Value { return c.required(0).toString(); }},
        {"tuple", [](const Call& c) -> Value { return c.runtime.tuple(iterate(c.runtime, c.required(0))); }},
    };
    return asFunction(runtime, functions.value(name));
}

} // namespace feedbench::jinja
