#include "models/jinja/evaluator.h"

#include "models/jinja/library.h"
#include "models/jinja/mini_jinja.h"
#include "models/jinja/operators.h"

#include <span>

namespace feedbench::jinja {
namespace {

using Kind = Expression::Kind;

/// Blocks and expressions together; one call of a macro takes about three.
constexpr int maxDepth = 3 * maxNesting;

} // namespace

Evaluator::Descent::Descent(Evaluator& evaluator) : m_depth(evaluator.m_depth)
{
    if (m_depth >= maxDepth)
        throw Error("macros or includes nest deeper than the limit of 200");
    ++m_depth;
}

Value Evaluator::evaluate(const Expression& expression, const Scope& scope)
{
    const Descent descent(*this);
    m_runtime.moveTo(expression.position);
    m_runtime.spend();
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case Kind::Literal:
        return expression.value;
    case Kind::Name:
        return lookUpName(expression.name, scope);
    case Kind::Captured:
        return scope.captured;
    case Kind::Call:
        return call(expression, scope);
    case Kind::Filter:
    case Kind::Test:
        return filterOrTest(expression, scope);
    case Kind::Not:
        return !holds(operands[0], scope);
    case Kind::And:
    case Kind::Or: {
        const Value left = m_runtime.use(evaluate(operands[0], scope));
        return left.isTrue() == (expression.kind == Kind::Or) ? left : evaluate(operands[1], scope);
    }
    case Kind::Compare:
        return compareChain(expression, scope);
    case Kind::Conditional:
        if (holds(operands[0], scope))
            return evaluate(operands[1], scope);
        return operands.size() > 2 ? evaluate(operands[2], scope) : Undefined{{}, Undefined::Cause::NoElse};
    default:
        return combine(expression, scope);
    }
}

/// The kinds that need the values of all their operands.
Value Evaluator::combine(const Expression& expression, const Scope& scope)
{
    Values values = evaluateAll(expression, scope);
    switch (expression.kind) {
    case Kind::List:
        return m_runtime.list(std::move(values));
    case Kind::Tuple:
        return m_runtime.tuple(std::move(values));
    case Kind::Dict: {
        Dict* dict = m_runtime.dict();
        for (size_t i = 0; i < values.size(); i += 2)
            assign(m_runtime, *dict, values[i], values[i + 1]);
        return dict;
    }
    case Kind::Attribute:
        if (m_runtime.isMiniJinja())
            return mini::attribute(m_runtime, values[0], expression.name);
        return attribute(m_runtime, values[0], expression.name);
    case Kind::Item:
        return item(m_runtime, values[0], values[1]);
    case Kind::Slice:
        return slice(m_runtime, values[0], values[1], values[2], values[3]);
    default:
        if (m_runtime.isMiniJinja())
            return mini::applyOperator(m_runtime, expression.name, values[0], values[1]);
        return applyOperator(m_runtime, expression.name, values[0], values[1]);
    }
}

bool Evaluator::holds(const Expression& condition, const Scope& scope)
{
    return m_runtime.use(evaluate(condition, scope)).isTrue();
}

Value Evaluator::call(const Expression& expression, const Scope& scope, Arguments arguments)
{
    const Value callee = m_runtime.use(evaluate(expression.operands[0], scope));
    const Value* method = callee.special(u"__call__");
    const Value function = method ? *method : callee;
    addArguments(expression, scope, arguments);
    if (function.undefined())
        return function;
    if (!function.function())
        throw Error(QString("a value of type %1 cannot be called").arg(function.typeName()));
    return (*function.function())(arguments);
}

Value Evaluator::lookUpName(const QString& name, const Scope& scope)
{
    for (const Scope* level = &scope; level; level = level->parent.get()) {
        if (const auto found = level->names.constFind(name); found != level->names.cend())
            return *found;
    }
    if (auto value = m_globals(name))
        return *std::move(value);
    if (m_runtime.isMiniJinja())
        return Undefined{name};
    return jinjaGlobal(m_runtime, name).value_or(Undefined{name});
}

Values Evaluator::evaluateAll(const Expression& parent, const Scope& scope)
{
    Values values;
    values.reserve(parent.operands.size());
    for (const Expression& operand : parent.operands)
        values.push_back(evaluate(operand, scope));
    m_runtime.moveTo(parent.position);
    return values;
}

void Evaluator::addArguments(const Expression& parent, const Scope& scope, Arguments& arguments)
{
    for (const Expression& operand : std::span(parent.operands).subspan(1)) {
        if (operand.kind == Kind::Keyword) {
            arguments.named.emplace_back(operand.name, evaluate(operand.operands[0], scope));
        } else if (operand.kind != Kind::Spread) {
            arguments.positional.push_back(evaluate(operand, scope));
        } else {
            const Value spread = evaluate(operand.operands[0], scope);
            for (const Value& member : iterate(m_runtime, spread)) {
                if (spread.dict())
                    arguments.named.emplace_back(member.string(), item(m_runtime, spread, member));
                else
                    arguments.positional.push_back(member);
            }
        }
    }
    m_runtime.moveTo(parent.position);
}

Value Evaluator::filterOrTest(const Expression& expression, const Scope& scope)
{
    const Value subject = evaluate(expression.operands[0], scope);
    Arguments arguments;
    addArguments(expression, scope, arguments);
    const bool isMini = m_runtime.isMiniJinja();
    if (expression.kind == Kind::Test)
        return (isMini ? mini::applyTest : applyTest)(m_runtime, expression.name, subject, arguments);
    return (isMini ? mini::applyFilter : applyFilter)(m_runtime, expression.name, subject, arguments);
}

bool Evaluator::compareChain(const Expression& expression, const Scope& scope)
{
    Value left = m_runtime.use(evaluate(expression.operands[0], scope));
    for (const Expression& link : std::span(expression.operands).subspan(1)) {
        Value right = evaluate(link.operands[0], scope);
        if (m_runtime.isMiniJinja()) // It has no chains: `a < b < c` is `(a < b) < c`.
            left = mini::compare(m_runtime, link.name, left, right);
        else if (compare(m_runtime, link.name, left, right))
            left = std::move(right);
        else
            return false;
    }
    return !m_runtime.isMiniJinja() || left.isTrue();
}

} // namespace feedbench::jinja
