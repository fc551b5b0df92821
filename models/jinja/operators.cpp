#include "models/jinja/operators.h"

#include "models/jinja/formatting.h"
#include "models/jinja/library.h"

#include <algorithm>
#include <cmath>

namespace feedbench::jinja {
namespace {

constexpr double largestInteger = 9.2e18;

[[noreturn]] void failOnTypes(QStringView spelling, const Value& left, const Value& right)
{
    throw Error(QString("`%1` does not work between %2 and %3").arg(spelling, left.typeName(), right.typeName()));
}

void checkDepth(int depth)
{
    if (depth > maxNesting)
        throw Error("a value nests deeper than the limit of 200");
}

bool equal(Runtime& runtime, const Value& left, const Value& right, int depth = 0);

const Value* findEntry(Runtime& runtime, const Dict& dict, const Value& key, int depth = 0)
{
    for (const auto& entry : dict.entries) {
        if (equal(runtime, entry.first, key, depth))
            return &entry.second;
    }
    return nullptr;
}

bool equal(Runtime& runtime, const Value& left, const Value& right, int depth)
{
    checkDepth(depth);
    runtime.spend();
    if (left.isString() && right.isString()) {
        runtime.spendOnText(std::min(left.string().size(), right.string().size()));
        return left.string() == right.string();
    }
    if (left.isNumber() && right.isNumber())
        return left.isFloat() || right.isFloat() ? left.number() == right.number() : left.integer() == right.integer();
    const auto same = [&](const Value& a, const Value& b) { return equal(runtime, a, b, depth + 1); };
    if (left.list() && right.list()) {
        return left.list()->isTuple == right.list()->isTuple &&
               std::ranges::equal(left.list()->items, right.list()->items, same);
    }
    if (left.dict() && right.dict()) {
        return length(left) == length(right) && std::ranges::all_of(left.dict()->entries, [&](const auto& entry) {
                   const Value* other = findEntry(runtime, *right.dict(), entry.first, depth + 1);
                   return other && same(entry.second, *other);
               });
    }
    return (left.isNone() && right.isNone()) || (left.undefined() && right.undefined()) ||
           (left.function() && left.function() == right.function());
}

/// Negative, zero or positive.
qint64 order(Runtime& runtime, QStringView spelling, const Value& left, const Value& right, int depth = 0)
{
    checkDepth(depth);
    runtime.spendOn(left);
    if (left.isNumber() && right.isNumber())
        return static_cast<int>(left.number() > right.number()) - static_cast<int>(left.number() < right.number());
    if (left.isString() && right.isString())
        return left.string().compare(right.string());
    if (!left.list() || !right.list() || left.list()->isTuple != right.list()->isTuple)
        failOnTypes(spelling, left, right);
    const Values& a = left.list()->items;
    const Values& b = right.list()->items;
    for (size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        if (!equal(runtime, a[i], b[i]))
            return order(runtime, spelling, a[i], b[i], depth + 1);
    }
    return std::ssize(a) - std::ssize(b);
}

bool contains(Runtime& runtime, const Value& container, const Value& member)
{
    if (container.undefined())
        return false;
    if (container.dict())
        return lookUp(runtime, *container.dict(), member).has_value();
    if (container.list())
        return std::ranges::any_of(container.list()->items, [&](const Value& v) { return equal(runtime, v, member); });
    if (container.isString() && member.undefined())
        return false;
    if (!container.isString() || !member.isString())
        failOnTypes(u"in", member, container);
    runtime.spendOn(container);
    return container.string().contains(member.string());
}

double floatArithmetic(QStringView spelling, double a, double b)
{
    if (spelling == u"+" || spelling == u"-")
        return spelling == u"+" ? a + b : a - b;
    if (spelling == u"*" || spelling == u"**")
        return spelling == u"*" ? a * b : std::pow(a, b);
    if (b == 0)
        throw Error("division by zero");
    if (spelling == u"/")
        return a / b;
    return spelling == u"//" ? std::floor(a / b) : a - b * std::floor(a / b);
}

/// The caller has made sure that the result fits.
qint64 integerArithmetic(QStringView spelling, qint64 a, qint64 b)
{
    if (spelling == u"+" || spelling == u"-")
        return spelling == u"+" ? a + b : a - b;
    if (spelling == u"*")
        return a * b;
    if (spelling == u"**")
        return std::llround(std::pow(static_cast<long double>(a), static_cast<long double>(b)));
    if (b == -1)
        return spelling == u"//" ? -a : 0;
    const bool roundedUp = a % b != 0 && (a < 0) != (b < 0);
    return spelling == u"//" ? a / b - static_cast<int>(roundedUp) : a % b + (roundedUp ? b : 0);
}

Value arithmetic(QStringView spelling, const Value& left, const Value& right)
{
    const double estimate = floatArithmetic(spelling, left.number(), right.number());
    if (left.isFloat() || right.isFloat() || spelling == u"/" || (spelling == u"**" && right.number() < 0))
        return estimate;
    if (std::abs(estimate) > largestInteger)
        throw Error("an integer grows past the limit of 64 bits");
    return integerArithmetic(spelling, left.integer(), right.integer());
}

Value sameKindOfList(Runtime& runtime, const List& model, Values items)
{
    return model.isTuple ? runtime.tuple(std::move(items)) : runtime.list(std::move(items));
}

Value repeat(Runtime& runtime, const Value& sequence, qint64 times)
{
    times = length(sequence) == 0 ? 0 : std::max<qint64>(times, 0);
    runtime.spendOnText(static_cast<double>(length(sequence)) * static_cast<double>(times));
    if (sequence.isString())
        return sequence.string().repeated(times);
    runtime.spend(length(sequence) * times);
    Values items;
    for (qint64 i = 0; i < times; ++i)
        items.insert(items.end(), sequence.list()->items.begin(), sequence.list()->items.end());
    return sameKindOfList(runtime, *sequence.list(), std::move(items));
}

Value concatenate(Runtime& runtime, const QString& left, const QString& right)
{
    runtime.spendOnText(left.size() + right.size());
    return left + right;
}

bool isSequence(const Value& value)
{
    return value.isString() || value.list();
}

Value elementAt(const Value& sequence, qint64 index)
{
    return sequence.isString() ? Value(QString(sequence.string()[index])) : sequence.list()->items[index];
}

} // namespace

Value applyOperator(Runtime& runtime, QStringView spelling, const Value& left, const Value& right)
{
    runtime.use(left);
    runtime.use(right);
    if (spelling == u"~")
        return concatenate(runtime, left.toString(), right.toString());
    if (left.undefined() || right.undefined())
        return left.undefined() ? left : right;
    if (left.isNumber() && right.isNumber())
        return arithmetic(spelling, left, right);
    if (spelling == u"%" && left.isString())
        return formatWithPercent(runtime, left.string(), right);
    if (spelling == u"+" && left.isString() && right.isString())
        return concatenate(runtime, left.string(), right.string());
    if (spelling == u"+" && left.list() && right.list()) {
        Values items = left.list()->items;
        items.insert(items.end(), right.list()->items.begin(), right.list()->items.end());
        return sameKindOfList(runtime, *left.list(), std::move(items));
    }
    if (spelling == u"*" && isSequence(left) && right.isInteger())
        return repeat(runtime, left, right.integer());
    if (spelling == u"*" && left.isInteger() && isSequence(right))
        return repeat(runtime, right, left.integer());
    failOnTypes(spelling, left, right);
}

bool compare(Runtime& runtime, QStringView spelling, const Value& left, const Value& right)
{
    runtime.use(left);
    runtime.use(right);
    if (spelling == u"==" || spelling == u"!=")
        return equal(runtime, left, right) == (spelling == u"==");
    if (spelling == u"in" || spelling == u"not in")
        return contains(runtime, right, left) == (spelling == u"in");
    if (spelling == u"is" || spelling == u"is not")
        return (left.typeName() == right.typeName() && equal(runtime, left, right)) == (spelling == u"is");
    if (left.undefined() || right.undefined())
        return false;
    const qint64 difference = order(runtime, spelling, left, right);
    return difference == 0 ? spelling.endsWith(u'=') : (difference < 0) == spelling.startsWith(u'<');
}

Values iterate(Runtime& runtime, const Value& value)
{
    runtime.spend(length(runtime.use(value)));
    if (value.list())
        return value.list()->items;
    Values items;
    if (value.dict()) {
        for (const auto& entry : value.dict()->entries)
            items.push_back(entry.first);
    } else if (value.isString()) {
        for (const QChar c : value.string())
            items.emplace_back(QString(c));
    }
    return items;
}

qint64 length(const Value& value)
{
    if (isSequence(value))
        return value.isString() ? value.string().size() : std::ssize(value.list()->items);
    if (value.dict())
        return std::ssize(value.dict()->entries);
    if (!value.undefined())
        throw Error("expected a string, a list or a dict, not " + value.typeName());
    return 0;
}

Value attribute(Runtime& runtime, const Value& subject, const QString& name)
{
    if (runtime.use(subject).undefined())
        return subject;
    if (const Method method = findMethod(subject, name)) {
        return runtime.function([&runtime, subject, method](const Arguments& arguments) {
            return invoke(runtime, method, subject, arguments);
        });
    }
    if (const Dict* dict = subject.dict()) {
        if (const Value* value = findEntry(runtime, *dict, name))
            return *value;
        if (dict->fallback)
            return dict->fallback(name);
    }
    // Python has these, so the build does not stop on them.
    static const QStringList lacking{"translate",  "maketrans",    "format_map", "encode",
                                     "expandtabs", "isidentifier", "isprintable"};
    const bool exists = subject.isString() && lacking.contains(name);
    return Undefined{subject.typeName() + '.' + name,
                     exists ? Undefined::Cause::Unresolved : Undefined::Cause::NoSuchName};
}

Value item(Runtime& runtime, const Value& subject, const Value& key)
{
    if (runtime.use(subject).undefined() || runtime.use(key).undefined())
        return subject.undefined() ? subject : key;
    if (isSequence(subject) && key.isInteger()) {
        const qint64 index = key.integer() + (key.integer() < 0 ? length(subject) : 0);
        if (index >= 0 && index < length(subject))
            return elementAt(subject, index);
    } else if (const auto value = subject.dict() ? lookUp(runtime, *subject.dict(), key) : std::nullopt) {
        return *value;
    }
    if (key.isString())
        return attribute(runtime, subject, key.string());
    return Undefined{subject.typeName() + '[' + key.toRepr().left(40) + ']'};
}

Value slice(Runtime& runtime, const Value& subject, const Value& start, const Value& stop, const Value& step)
{
    for (const Value* part : {&subject, &start, &stop, &step}) {
        if (runtime.use(*part).undefined())
            return *part;
    }
    if (!isSequence(subject))
        throw Error("only a string or a list can be sliced, not " + subject.typeName());
    const qint64 size = length(subject);
    const qint64 stride = step.isNone() ? 1 : std::clamp(step.integer(), -size - 1, size + 1);
    if (stride == 0)
        throw Error("a slice's step cannot be zero");
    const qint64 lowest = stride > 0 ? 0 : -1;
    const auto bound = [&](const Value& given, bool atHighEnd) {
        if (given.isNone())
            return atHighEnd ? lowest + size : lowest;
        return std::clamp(given.integer() + (given.integer() < 0 ? size : 0), lowest, lowest + size);
    };
    runtime.spendOn(subject);
    QString text;
    Values items;
    const qint64 end = bound(stop, stride > 0);
    for (qint64 i = bound(start, stride < 0); stride > 0 ? i < end : i > end; i += stride) {
        if (subject.isString())
            text += subject.string()[i];
        else
            items.push_back(elementAt(subject, i));
    }
    return subject.isString() ? Value(text) : sameKindOfList(runtime, *subject.list(), std::move(items));
}

std::optional<Value> lookUp(Runtime& runtime, const Dict& dict, const Value& key)
{
    if (const Value* value = findEntry(runtime, dict, key))
        return *value;
    if (!dict.fallback || !key.isString())
        return std::nullopt;
    const Value value = dict.fallback(key.string());
    if (value.undefined() && value.undefined()->cause == Undefined::Cause::NoSuchName)
        return std::nullopt;
    return value;
}

void assign(Runtime& runtime, Dict& dict, const Value& key, const Value& value)
{
    for (auto& entry : dict.entries) {
        if (equal(runtime, entry.first, key)) {
            entry.second = value;
            return;
        }
    }
    dict.entries.emplace_back(key, value);
}

std::optional<qint64> toInteger(const Value& value, int base)
{
    if (value.isInteger())
        return value.integer();
    if (value.isFloat() && std::abs(value.number()) < largestInteger)
        return static_cast<qint64>(value.number());
    bool ok = false;
    const qint64 number = value.isString() && base >= 2 && base <= 36 ? value.string().toLongLong(&ok, base) : 0;
    return ok ? std::optional(number) : std::nullopt;
}

std::optional<double> toFloat(const Value& value)
{
    if (value.isNumber())
        return value.number();
    bool ok = false;
    const double number = value.isString() ? value.string().toDouble(&ok) : 0;
    return ok ? std::optional(number) : std::nullopt;
}

} // namespace feedbench::jinja
