#include "models/jinja/runtime.h"

#include <algorithm>

namespace feedbench::jinja {
namespace {

constexpr qint64 maxSteps = 10'000'000;
constexpr qint64 stepsBetweenChecks = 10'000;
constexpr qint64 stepsPerAllocation = 4;
constexpr int charactersPerStep = 16;
constexpr int maxUndefinedUses = 100;

} // namespace

List* Runtime::list(Values items)
{
    spend(stepsPerAllocation + std::ssize(items));
    return &m_lists.emplace_front(List{std::move(items)});
}

List* Runtime::tuple(Values items)
{
    List* made = list(std::move(items));
    made->isTuple = true;
    return made;
}

List* Runtime::strings(const QStringList& texts)
{
    return list(Values(texts.begin(), texts.end()));
}

Dict* Runtime::dict()
{
    spend(stepsPerAllocation);
    return &m_dicts.emplace_front();
}

Dict* Runtime::object(std::vector<std::pair<Value, Value>> attributes)
{
    spend(stepsPerAllocation + 2 * std::ssize(attributes));
    return &m_dicts.emplace_front(Dict{std::move(attributes), true});
}

const Function* Runtime::function(Function body)
{
    spend(stepsPerAllocation);
    return &m_functions.emplace_front(std::move(body));
}

void Runtime::spendOnText(double size)
{
    checkTextSize(size);
    spend(1 + static_cast<qint64>(std::max(size, 0.0)) / charactersPerStep);
}

void Runtime::spendOn(const Value& value)
{
    if (value.isString())
        spendOnText(value.string().size());
    else if (value.list())
        spend(std::ssize(value.list()->items));
    else if (value.dict())
        spend(std::ssize(value.dict()->entries));
}

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): callers read the result within the same expression.
const Value& Runtime::use(const Value& value)
{
    const Undefined* missing = value.undefined();
    if (missing && isMiniJinja() && missing->cause == Undefined::Cause::NoSuchName)
        throw Error(QString("`%1` is undefined").arg(missing->name), m_position, missing->name);
    if (!missing || missing->cause == Undefined::Cause::NoElse || m_undefinedUses.size() >= maxUndefinedUses)
        return value;
    if (std::ranges::none_of(m_undefinedUses, [&](const UndefinedUse& use) { return use.value.name == missing->name; }))
        m_undefinedUses.append({*missing, m_position});
    return value;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

QString Runtime::print(const Value& value)
{
    return isMiniJinja() ? toMiniJinjaText(use(value)) : use(value).toString();
}

void Runtime::checkBudget()
{
    m_cancellation.throwIfCancelled();
    if (m_steps > maxSteps)
        throw Error::pastLimit("the template takes more than the limit of 10 million steps");
    m_nextCheck = m_steps + stepsBetweenChecks;
}

} // namespace feedbench::jinja
