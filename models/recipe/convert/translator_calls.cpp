// The part of Translator that turns filters, methods and functions into those of recipe.yaml.

#include "models/jinja/mini_jinja.h"
#include "models/recipe/convert/translator.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/v1/names.h"

#include <QRegularExpression>

namespace feedbench::convert {

using jinja::Expression;
using ExpressionKind = Expression::Kind;

Code Translator::formatted(const QString& pattern, QStringView placeholder, std::span<const Expression> values)
{
    const QStringList pieces = pattern.split(placeholder.toString());
    if (pieces.size() != std::ssize(values) + 1 || pieces.join(QString()).contains(placeholder.front()))
        lack("this way to format text");
    QString whole = pieces.first();
    for (size_t i = 0; i < values.size(); ++i)
        whole += value(values[i]).tag() + pieces[static_cast<qsizetype>(i) + 1];
    return codeOfText(whole);
}

QString Translator::argumentsOf(std::span<const Expression> arguments)
{
    QStringList parts;
    for (const Expression& argument : arguments)
        parts.append(value(argument).text);
    return parts.join(", ");
}

Code Translator::filter(const QString& name, const Expression& subject, std::span<const Expression> arguments)
{
    static const QHash<QString, QString> renamed{{"d", "default"}, {"count", "length"}, {"strip", "trim"}};
    const QString known = renamed.value(name, name);
    if (known == u"format" && subject.value.isString())
        return formatted(subject.value.string(), u"%s", arguments);
    if (known == u"string")
        return {value(subject).at(Code::Concat) + R"( ~ "")", Code::Concat};
    if (!jinja::mini::filterNames().contains(known) || (known == u"replace" && arguments.size() != 2) ||
        (known == u"int" && !arguments.empty()))
        lack('`' + name + '`');
    Code code = value(subject);
    // Jinja reads any text as the number 0, where MiniJinja stops.
    v1::Names names;
    names.add(jinja::parseExpression(code.text));
    QStringList words(names.counted.contains("cuda_compiler_version") ? 1 : 0, "None");
    for (const QString& key : std::as_const(names.counted))
        words += m_keys.value(key).values.filter(QRegularExpression("^[A-Za-z]+$"));
    words.sort();
    words.removeDuplicates();
    for (const QString& word : known == u"int" ? words : QStringList())
        code = filtered(code, QString(R"(replace("%1", "0"))").arg(word));
    code = filtered(code, arguments.empty() ? known : known + '(' + argumentsOf(arguments) + ')');
    // Before 0.69, `split` gives something without a length.
    return known == u"split" ? filtered(code, "list") : code;
}

Code Translator::call(const Expression& expression)
{
    const Expression& callee = expression.operands[0];
    const std::span arguments = std::span(expression.operands).subspan(1);
    if (callee.kind == ExpressionKind::Attribute)
        return method(expression);
    if (callee.name == u"pin_subpackage" || callee.name == u"pin_compatible")
        return pin(expression);
    if (callee.name == u"compiler" || callee.name == u"stdlib" || callee.name == u"cdt")
        return {callee.name + '(' + argumentsOf(arguments) + ')'};
    static const QHash<QString, QString> builtIn{{"int", "int"}, {"str", "string"}, {"len", "length"}};
    if (!builtIn.contains(callee.name) || arguments.size() != 1)
        lack('`' + callee.name + "()`");
    return filter(builtIn[callee.name], arguments[0], {});
}

Code Translator::method(const Expression& expression)
{
    const QString& name = expression.operands[0].name;
    const Expression& subject = expression.operands[0].operands[0];
    const std::span arguments = std::span(expression.operands).subspan(1);
    if (((isEnvironment(subject) && name == u"get") || name == u"getenv") && !arguments.empty()) {
        static const Expression empty{.value = ""};
        return environment(arguments[0], arguments.size() > 1 ? &arguments[1] : &empty);
    }
    if ((name == u"startswith" || name == u"endswith") && arguments.size() == 1) {
        const bool isSeveral = arguments[0].kind == ExpressionKind::Tuple;
        const QString test =
            value(subject).at(Code::Filter) + (name == u"startswith" ? " is startingwith(" : " is endingwith(");
        QStringList tests;
        for (const Expression& each : isSeveral ? std::span(arguments[0].operands) : arguments)
            tests.append(test + value(each).text + ')');
        return {tests.join(" or "), isSeveral ? Code::Or : Code::Filter};
    }
    if (name == u"join" && arguments.size() == 1)
        return filter(name, arguments[0], std::span(&subject, 1));
    if (name == u"format" && subject.value.isString())
        return formatted(subject.value.string(), u"{}", arguments);
    if (!QStringList{"split", "replace", "lower", "upper", "strip"}.contains(name))
        lack("`." + name + "()`");
    return filter(name, subject, arguments);
}

Code Translator::pin(const Expression& expression)
{
    const QString& function = expression.operands[0].name;
    const QStringList order = function == u"pin_subpackage"
                                  ? QStringList{"name", "min_pin", "max_pin", "exact"}
                                  : QStringList{"name", "lower_bound", "upper_bound", "min_pin", "max_pin", "exact"};
    QHash<QString, QString> given;
    qsizetype position = 0;
    for (const Expression& argument : std::span(expression.operands).subspan(1)) {
        const bool isNamed = argument.kind == ExpressionKind::Keyword;
        given.insert(isNamed ? argument.name.section(u'_', argument.name.endsWith(u"_name") ? -1 : 0)
                             : order.value(position++),
                     value(isNamed ? argument.operands[0] : argument).text);
    }
    QStringList parts{given.value("name")};
    const QString exact = given.value("exact", "false");
    for (const auto& [bound, places] : {std::pair("lower_bound", "min_pin"), {"upper_bound", "max_pin"}}) {
        const QString version = given.value(bound, "none");
        // conda-build counts the places, whatever stands in them.
        static const QRegularExpression place(R"([^."]+)");
        if (given.value(places).count(u'"') == 2 && given[places].startsWith(u'"') && given[places].endsWith(u'"'))
            given[places].replace(place, "x");
        if (version != u"none" || given.contains(places))
            parts.append(bound + ('=' + (version != u"none"         ? version
                                         : given[places] == u"\"\"" ? QString("none")
                                                                    : given[places])));
    }
    const Code ranged{function + '(' + parts.join(", ") + ')'};
    const Code exactly{function + '(' + parts.first() + ", exact=True)"};
    return exact == u"false" ? ranged : exact == u"true" ? exactly : choice({{exact, Code::Choice}}, exactly, ranged);
}

/// conda-build's `environ` has the variant's keys and the build's own variables too.
Code Translator::environment(const Expression& name, const Expression* fallback)
{
    const QString variable = name.value.isString() ? name.value.string() : QString();
    const QString other =
        fallback ? value(fallback->kind == ExpressionKind::Keyword ? fallback->operands[0] : *fallback).text
                 : QString();
    if (!m_isInSelector && m_keys.contains(variable))
        return fallback && !m_keys[variable].isEverywhere ? filtered({variable}, "default(" + other + ')')
                                                          : Code{variable};
    if (!m_isInSelector && !variable.isEmpty() && isVariableOfTheBuild(variable))
        return this->name(variable);
    return {"env.get(" + value(name).text + (fallback ? ", default=" + other : other) + ')'};
}

} // namespace feedbench::convert
