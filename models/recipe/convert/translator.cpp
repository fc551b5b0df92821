#include "models/recipe/convert/translator.h"

#include "models/jinja/evaluator.h"
#include "models/jinja/operators.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/v1/names.h"
#include "models/recipe/render/v1/variant_config.h"
#include "models/recipe/written/conditions.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace feedbench::convert {
namespace {

using jinja::Expression;
using jinja::Value;
using ExpressionKind = Expression::Kind;

Code text(const QString& value)
{
    return *codeOf(value);
}

bool isSplit(const Expression& expression)
{
    return expression.kind == ExpressionKind::Call && expression.operands[0].name == u"split";
}

bool isNegative(const Expression& expression)
{
    return expression.kind != ExpressionKind::Literal;
}

Binding bindingOf(const Value& value)
{
    Binding binding{codeOf(value).value_or(Code{"none"}), value};
    if (value.list()) {
        binding.members.emplace();
        for (const Value& item : value.list()->items)
            binding.members->append(Member{{}, bindingOf(item)});
    }
    return binding;
}

} // namespace

void Translator::lack(const QString& what)
{
    throw jinja::Error("recipe.yaml has no counterpart of " + what);
}

bool Translator::isEnvironment(const Expression& expression)
{
    return expression.name == u"environ" &&
           (expression.kind == ExpressionKind::Name || expression.kind == ExpressionKind::Attribute);
}

Translator::Translator(QHash<QString, KeyFacts> keys, LookUp lookUp, jinja::Runtime& runtime)
    : m_keys(std::move(keys)), m_lookUp(std::move(lookUp)), m_runtime(runtime)
{
}

Code Translator::selector(const QString& source)
{
    const QScopedValueRollback inSelector(m_isInSelector, true);
    return condition(jinja::parsePythonExpression(source));
}

std::optional<Value> Translator::constantOf(const Expression& expression, bool& usesContext)
{
    bool isKnown = !m_isInSelector;
    jinja::Evaluator evaluator(m_runtime, [&](const QString& name) {
        const Binding* binding = m_lookUp(name, false);
        isKnown = isKnown && (binding ? binding->constant.has_value() : name == u"range" || name == u"dict");
        usesContext = usesContext || (binding && binding->isOfContext);
        return binding ? binding->constant : std::nullopt;
    });
    try {
        const Value value = evaluator.evaluate(expression, {});
        return isKnown && codeOf(value) ? std::optional(value) : std::nullopt;
    } catch (const jinja::Error& error) {
        if (error.isPastLimit())
            throw;
        return std::nullopt;
    }
}

Binding Translator::describe(const Expression& expression)
{
    Binding binding;
    binding.constant = constantOf(expression, binding.isOfContext);
    try {
        binding.members = membersOf(expression);
    } catch (const jinja::Error& error) {
        if (error.isPastLimit())
            throw;
    }
    if (!binding.members && binding.constant && (binding.constant->list() || binding.constant->dict()))
        binding.members = bindingOf(m_runtime.list(jinja::iterate(m_runtime, *binding.constant))).members;
    return binding;
}

std::optional<QList<Member>> Translator::membersOf(const Expression& expression)
{
    const std::vector<Expression>& operands = expression.operands;
    const auto guarded = [](std::optional<QList<Member>> members, const Code& condition) {
        for (qsizetype i = 0; members && i < members->size(); ++i)
            (*members)[i].guard = joined({condition}, members->at(i).guard);
        return members;
    };
    const auto both = [&](const std::optional<QList<Member>>& first, const std::optional<QList<Member>>& second) {
        m_runtime.spend(first && second ? first->size() + second->size() : 0);
        return first && second ? std::optional(*first + *second) : std::nullopt;
    };
    if (expression.kind == ExpressionKind::Name) {
        const Binding* binding = m_lookUp(expression.name, false);
        return binding ? binding->members : std::nullopt;
    }
    if (expression.kind == ExpressionKind::Binary && expression.name == u"+")
        return both(describe(operands[0]).members, describe(operands[1]).members);
    if (expression.kind == ExpressionKind::Binary && expression.name == u"*") { // As in `win * ["dll"]`.
        const size_t list = operands[0].kind == ExpressionKind::List ? 0 : 1;
        const Expression& factor = operands[1 - list];
        const bool isFlag =
            QList{ExpressionKind::Compare, ExpressionKind::Not, ExpressionKind::And, ExpressionKind::Or}.contains(
                factor.kind) ||
            (factor.kind == ExpressionKind::Name && ConditionContext{"linux-64", {}}.value(m_runtime, factor.name));
        return operands[list].kind == ExpressionKind::List && isFlag
                   ? guarded(membersOf(operands[list]), condition(factor))
                   : std::nullopt;
    }
    if (expression.kind == ExpressionKind::Conditional && operands.size() == 3) {
        const std::optional<QList<Member>> first = describe(operands[1]).members;
        if (!first)
            return std::nullopt;
        const Code test = condition(operands[0]);
        return both(guarded(first, test), guarded(describe(operands[2]).members, negated(test)));
    }
    if (expression.kind != ExpressionKind::List && expression.kind != ExpressionKind::Tuple)
        return std::nullopt;
    QList<Member> members;
    for (const Expression& item : operands) {
        const bool isSelected = item.kind == ExpressionKind::Call && item.operands[0].name == selectedItems;
        const Guard guard = isSelected ? Guard{selector(item.operands[1].value.string())} : Guard();
        for (const Expression& each : isSelected ? std::span(item.operands).subspan(2) : std::span(&item, 1)) {
            members.append(Member{guard, describe(each)});
            members.last().value.code = value(each);
        }
    }
    return members;
}

Code Translator::value(const Expression& expression)
{
    bool usesContext = false;
    const std::optional<Value> constant = constantOf(expression, usesContext);
    if (constant && !usesContext)
        return *codeOf(*constant);
    try {
        return translate(expression);
    } catch (const jinja::Error& error) {
        if (!constant || error.isPastLimit())
            throw;
        m_hasFrozen = true;
        return *codeOf(*constant);
    }
}

/// A selector takes the text "False" for false, and "0" for zero.
Code Translator::condition(const Expression& expression)
{
    const KeyFacts* key = m_isInSelector ? keyOf(expression) : nullptr;
    const auto isTyped = [](const QString& each) { return !v1::plainValue(each).isString(); };
    if (!key || !key->isText || std::ranges::none_of(key->values, isTyped))
        return value(expression);
    const bool isFlag =
        std::ranges::all_of(key->values, [](const QString& each) { return v1::plainValue(each).isBool(); });
    return {filtered(value(expression), "lower").text + (isFlag ? R"( == "true")" : R"( not in ["0", "false"])"),
            Code::Compare};
}

const KeyFacts* Translator::keyOf(const Expression& expression) const
{
    const auto key = m_keys.constFind(expression.name);
    const bool isKey = expression.kind == ExpressionKind::Name && key != m_keys.cend() &&
                       (m_isInSelector || !m_lookUp(expression.name, false));
    return isKey ? &*key : nullptr;
}

Code Translator::translate(const Expression& expression)
{
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case ExpressionKind::Literal:
        return *codeOf(expression.value);
    case ExpressionKind::Name:
        return name(expression.name);
    case ExpressionKind::List:
    case ExpressionKind::Tuple:
        return list(expression);
    case ExpressionKind::Dict: {
        QStringList entries;
        for (size_t i = 0; i < operands.size(); i += 2)
            entries.append(value(operands[i]).text + ':' + value(operands[i + 1]).text);
        return {'{' + entries.join(", ") + '}'};
    }
    case ExpressionKind::Attribute:
        if (isEnvironment(operands[0]))
            return environment({.value = expression.name}, nullptr);
        return {value(operands[0]).at(Code::Atom) + '.' + expression.name};
    case ExpressionKind::Item:
    case ExpressionKind::Slice:
        return subscript(expression);
    case ExpressionKind::Call:
        return call(expression);
    case ExpressionKind::Filter:
        return filter(expression.name, operands[0], std::span(operands).subspan(1));
    case ExpressionKind::Test:
        if (expression.name != u"defined" && expression.name != u"undefined" && expression.name != u"none" &&
            expression.name != u"string")
            lack(QString("the test `%1`").arg(expression.name));
        return {value(operands[0]).at(Code::Filter) + " is " + expression.name, Code::Filter};
    case ExpressionKind::Not:
        return negated(condition(operands[0]));
    case ExpressionKind::And:
    case ExpressionKind::Or: {
        const Code::Level level = expression.kind == ExpressionKind::And ? Code::And : Code::Or;
        return {condition(operands[0]).at(level) + (level == Code::And ? " and " : " or ") +
                    condition(operands[1]).at(level),
                level};
    }
    case ExpressionKind::Compare:
        return comparison(expression);
    case ExpressionKind::Conditional:
        return choice({condition(operands[0])}, value(operands[1]),
                      operands.size() > 2 ? std::optional(value(operands[2])) : std::nullopt);
    case ExpressionKind::Binary:
        return binary(expression);
    default:
        lack("this expression");
    }
}

Code Translator::name(const QString& name)
{
    static const QRegularExpression oldPython(R"(^py(\d\d)$)");
    static const QHash<QString, Code> derived{
        {"CONDA_PY", {"python | version_to_buildstring", Code::Filter}},
        {"CONDA_NPY", {"numpy | version_to_buildstring", Code::Filter}},
        {"PY_VER", {R"((python | split(" ") | first | split("."))[:2] | join("."))", Code::Filter}},
        {"NPY_VER", {R"((numpy | split("."))[:2] | join("."))", Code::Filter}},
        {"py", {"python | version_to_buildstring | int", Code::Filter}},
        {"np", {"numpy | version_to_buildstring | int", Code::Filter}},
        {"SHLIB_EXT", {R"(".dll" if win else ".dylib" if osx else ".so")", Code::Choice}},
        {"SUBDIR", {"target_platform"}},
        {"ARCH", {R"((target_platform | split("-"))[1])"}},
        {"x86", {"x86 or x86_64", Code::Or}},
        {"arm", {"armv6l or armv7l", Code::Or}}};
    if (const Binding* binding = m_isInSelector ? nullptr : m_lookUp(name, true))
        return binding->code;
    if (m_keys.contains(name) && name != u"target_platform" && name != u"build_platform")
        return variantKey(name);
    if (derived.contains(name))
        return derived[name];
    if (name == u"py2k" || name == u"py3k")
        return pythonTest(name == u"py2k" ? "<" : ">=", 30, "python");
    if (const QRegularExpressionMatch match = oldPython.match(name); match.hasMatch())
        return pythonTest("==", match.captured(1).toInt(), "python");
    if (ConditionContext{"linux-64", {}, RecipeFormat::RecipeYaml}.value(m_runtime, name))
        return {name};
    if (m_isInSelector)
        return variantKey(name);
    static const QStringList computed{"environ", "os", "datetime", "time", "namespace", "range", "resolved_packages"};
    if (computed.contains(name) || name.startsWith(u"load_") || name.startsWith(u"GIT_"))
        lack('`' + name + '`');
    return {name};
}

/// A selector takes a key that a config lacks as false, where recipe.yaml stops.
Code Translator::variantKey(const QString& key) const
{
    return m_isInSelector && !m_keys.value(key).isEverywhere ? filtered({key}, "default(false)") : Code{key};
}

Code Translator::list(const Expression& expression)
{
    QStringList parts;
    QStringList run;
    const auto endRun = [&] {
        if (!run.isEmpty() || parts.isEmpty())
            parts.append('[' + std::exchange(run, {}).join(", ") + ']');
    };
    for (const Member& member : membersOf(expression).value_or(QList<Member>())) {
        if (member.guard.isEmpty()) {
            run.append(member.value.code.text);
            continue;
        }
        endRun();
        parts.append(choice(member.guard, {'[' + member.value.code.text + ']'}, Code{"[]"}).at(Code::Atom));
    }
    endRun();
    return {parts.join(" + "), parts.size() > 1 ? Code::Sum : Code::Atom};
}

Code Translator::subscript(const Expression& expression)
{
    const std::vector<Expression>& operands = expression.operands;
    if (isEnvironment(operands[0]))
        return environment(operands[1], nullptr);
    if (const Expression& call = operands[0]; call.kind == ExpressionKind::Call && call.operands.size() == 2 &&
                                              call.operands[0].name.endsWith(u"partition") &&
                                              expression.kind == ExpressionKind::Item &&
                                              operands[1].value.isInteger() && operands[1].value.integer() % 2 == 0) {
        const std::span separator = std::span(call.operands).subspan(1);
        const bool isHead = operands[1].value.integer() == 0;
        const QString part =
            call.operands[0].name == u"partition" ? (isHead ? "[:1]" : "[1:]") : (isHead ? "[:-1]" : "[-1:]");
        return filtered({filter("split", call.operands[0].operands[0], separator).at(Code::Atom) + part},
                        "join(" + argumentsOf(separator) + ')');
    }
    QStringList bounds;
    for (const Expression& bound : std::span(operands).subspan(1))
        bounds.append(bound.kind == ExpressionKind::Literal && bound.value.isNone() ? QString() : value(bound).text);
    if (bounds.size() == 3 && bounds.last().isEmpty())
        bounds.removeLast();
    Code subject = value(operands[0]);
    if (isSplit(operands[0]) && subject.text.endsWith(u" | list") &&
        std::ranges::none_of(std::span(operands).subspan(1), isNegative))
        subject.text.chop(7);
    return {subject.at(Code::Atom) + '[' + bounds.join(u':') + ']'};
}

/// `py < 310`, by the version itself. Where a config has no python, conda-build takes a recent one of its own.
Code Translator::pythonTest(const QString& relation, qint64 number, const QString& key) const
{
    const QString digits = QString::number(number);
    const QString major = digits.first(1) + '.';
    const qint64 minor = digits.sliced(1).toLongLong();
    const bool isUpTo = relation == u"<=" || relation == u">";
    const QString version = major + QString::number(isUpTo ? minor + 1 : minor);
    const QString constraint = relation == u"=="   ? version + ".*"
                               : relation == u"!=" ? "!=" + version + ".*"
                                                   : (relation.startsWith(u'<') ? "<" : ">=") + version;
    const Code test{QString(R"(match(%1, "%2"))").arg(key, constraint)};
    const bool holdsWithout = jinja::compare(m_runtime, relation, key == u"python" ? 312 : 126, number);
    return holdsWithout || m_keys.value(key).isEverywhere ? test
                                                          : Code{key + " is defined and " + test.text, Code::And};
}

Code Translator::comparison(const Expression& expression)
{
    Guard links;
    const Expression* left = expression.operands.data();
    for (const Expression& link : std::span(expression.operands).subspan(1)) {
        const Expression& right = link.operands[0];
        const QString relation = link.name == u"is" ? "==" : link.name == u"is not" ? "!=" : link.name;
        const bool isLanguage = left->kind == ExpressionKind::Name && (left->name == u"py" || left->name == u"np") &&
                                !m_lookUp(left->name, false);
        const KeyFacts* key = right.kind == ExpressionKind::Literal ? keyOf(*left) : nullptr;
        if (isLanguage && right.value.isInteger() && right.value.integer() > 9 && !relation.endsWith(u"in")) {
            links.append(pythonTest(relation, right.value.integer(), left->name == u"py" ? "python" : "numpy"));
        } else if (isEnvironment(right)) {
            const Code exists{"env.exists(" + value(*left).text + ')'};
            links.append(relation == u"in" ? exists : negated(exists));
        } else {
            Code subject = value(*left);
            Code other = value(right);
            // conda-build gives a template text and a selector numbers. rattler-build goes by the quotes in the file.
            if (key && key->isText && m_isInSelector && right.value.isInteger()) {
                subject = right.value.isBool() ? filtered(subject, "lower") : filter("int", *left, {});
                other = right.value.isBool() ? text(other.text) : other;
            } else if (key && !key->isText && !m_isInSelector && right.value.isString()) {
                subject = filtered(subject, "lower");
                other = text(right.value.string().toLower());
            }
            links.append(Code{subject.at(Code::Sum) + ' ' + relation + ' ' + other.at(Code::Sum), Code::Compare});
        }
        left = &right;
    }
    return allOf(links);
}

Code Translator::binary(const Expression& expression)
{
    static const QHash<QString, Code::Level> levels{
        {"+", Code::Sum}, {"-", Code::Sum}, {"~", Code::Concat}, {"**", Code::Power}};
    const Expression& left = expression.operands[0];
    const Expression& right = expression.operands[1];
    if (expression.name == u"%" && left.value.isString())
        return formatted(QString(left.value.string()).replace("%d", "%s"), u"%s",
                         right.kind == ExpressionKind::Tuple ? std::span(right.operands) : std::span(&right, 1));
    const Code::Level level = levels.value(expression.name, Code::Product);
    return {value(left).at(level) + ' ' + expression.name + ' ' + value(right).at(static_cast<Code::Level>(level + 1)),
            level};
}

bool dependsOnPlace(const Code& code)
{
    v1::Names names;
    names.add(jinja::parseExpression(code.text));
    return std::ranges::any_of(names.counted + names.uncounted, [](const QString& name) {
        return name != u"build_platform" && isVariableOfTheBuild(name);
    });
}

} // namespace feedbench::convert
