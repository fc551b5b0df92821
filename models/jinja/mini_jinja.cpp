#include "models/jinja/mini_jinja.h"

#include "models/core/spelling.h"
#include "models/jinja/library.h"
#include "models/jinja/operators.h"

#include <QHash>

namespace feedbench::jinja::mini {
namespace {

/// Values of different kinds have an order too.
int rankOf(const Value& value)
{
    if (value.undefined() || value.isNone())
        return value.isNone() ? 1 : 0;
    if (value.isNumber())
        return 2;
    return value.isString() ? 3 : value.list() ? 4 : 5;
}

Value strictInteger(const Value& value)
{
    if (value.isNone() || value.undefined())
        return 0;
    if (const auto integer = toInteger(value))
        return *integer;
    const auto number = toFloat(value);
    if (const auto integer = number ? toInteger(*number) : std::nullopt)
        return *integer;
    throw Error(QString("`%1` is no number, so `int` cannot read it").arg(toMiniJinjaText(value).left(40)));
}

Value splitFilter(Runtime& runtime, const Value& text, const Arguments& arguments)
{
    return invoke(runtime, findStringMethod("split"), text,
                  {{arguments.optional(0, {}), arguments.optional(1, {}, -1)}});
}

QString missingFilter(const QString& name)
{
    static const QHash<QString, QString> advice{{"string", "Write `~ \"\"` in its place"},
                                                {"d", "Write `default`"},
                                                {"count", "Write `length`"},
                                                {"float", "Compare versions with `match`"},
                                                {"format", "Join the parts with `~`"}};
    const QString meant = closestWord(name, filterNames());
    const QString way = advice.value(name, meant.isEmpty() ? QString() : QString("The nearest is `%1`").arg(meant));
    return QString("recipe.yaml has no filter named `%1`").arg(name) + (way.isEmpty() ? way : ". " + way);
}

} // namespace

const QStringList& filterNames()
{
    static const QStringList names = QString("abs bool default first int join last length list lower max min replace "
                                             "reverse sort split trim unique upper version_to_buildstring")
                                         .split(u' ');
    return names;
}

Value attribute(Runtime& runtime, const Value& subject, const QString& name)
{
    if (runtime.use(subject).undefined())
        return subject;
    if (const auto value = subject.dict() ? lookUp(runtime, *subject.dict(), name) : std::nullopt)
        return *value;
    if (!findMethod(subject, name))
        return Undefined{name};
    static const QHash<QString, QString> ways{
        {"startswith", "`is startingwith(…)`"}, {"endswith", "`is endingwith(…)`"}, {"strip", "the filter `| trim`"}};
    const QString way = filterNames().contains(name) ? QString("the filter `| %1`").arg(name) : ways.value(name);
    throw Error(QString("recipe.yaml has no methods such as `.%1()`").arg(name) +
                (way.isEmpty() ? way : ". Use " + way));
}

Value applyOperator(Runtime& runtime, QStringView spelling, const Value& left, const Value& right)
{
    if (spelling == u"~")
        return jinja::applyOperator(runtime, spelling, runtime.print(left), runtime.print(right));
    if (spelling == u"%" && left.isString())
        throw Error("`%` does not format text in recipe.yaml. Join the parts with `~`");
    return jinja::applyOperator(runtime, spelling, left, right);
}

bool compare(Runtime& runtime, QStringView spelling, const Value& left, const Value& right)
{
    if (spelling.endsWith(u"in"))
        return jinja::compare(runtime, spelling, right.isString() ? Value(runtime.print(left)) : left, right);
    const int leftRank = rankOf(runtime.use(left));
    const int rightRank = rankOf(runtime.use(right));
    if (leftRank != rightRank || left.isNone())
        return jinja::compare(runtime, spelling, leftRank, rightRank);
    return jinja::compare(runtime, spelling, left, right);
}

Value applyFilter(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments)
{
    if (!filterNames().contains(name))
        throw Error(missingFilter(name));
    if (name == u"default") {
        const bool isKnown = !subject.undefined() || subject.undefined()->cause != Undefined::Cause::Unresolved;
        const bool isMissing = subject.undefined() || (arguments.optional(1, {}).isTrue() && !subject.isTrue());
        return isKnown && isMissing ? arguments.optional(0, {}, "") : subject;
    }
    if (const Undefined* missing = runtime.use(subject).undefined();
        missing && missing->cause == Undefined::Cause::Unresolved)
        return subject;
    if (name == u"bool")
        return subject.isTrue();
    if (name == u"int")
        return strictInteger(subject);
    if (name == u"split")
        return splitFilter(runtime, runtime.print(subject), arguments);
    if (name == u"version_to_buildstring")
        return runtime.print(subject).simplified().section(u' ', 0, 0).section(u'.', 0, 1).remove(u'.');
    if (name == u"replace" && arguments.positional.size() != 2)
        throw Error("`replace` takes two arguments in recipe.yaml");
    if (name == u"join") {
        Values texts = iterate(runtime, subject);
        for (Value& text : texts)
            text = runtime.print(text);
        return jinja::applyFilter(runtime, name, runtime.list(std::move(texts)), arguments);
    }
    const bool takesText = name == u"lower" || name == u"upper" || name == u"trim" || name == u"replace";
    return jinja::applyFilter(runtime, name, takesText ? Value(runtime.print(subject)) : subject, arguments);
}

bool applyTest(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments)
{
    static const QHash<QString, QString> relations{{"eq", "=="}, {"ne", "!="}, {"lt", "<"}, {"le", "<="},
                                                   {"gt", ">"},  {"ge", ">="}, {"in", "in"}};
    static const QStringList shared =
        QString("defined undefined none odd even number integer float string boolean true false").split(u' ');
    if (relations.contains(name))
        return mini::compare(runtime, relations[name], subject, arguments.required(0));
    if (name == u"startingwith")
        return runtime.print(subject).startsWith(runtime.print(arguments.required(0)));
    if (name == u"endingwith")
        return runtime.print(subject).endsWith(runtime.print(arguments.required(0)));
    if (name == u"sequence")
        return subject.list() != nullptr;
    if (name == u"int" || shared.contains(name))
        return jinja::applyTest(runtime, name == u"int" ? QString("integer") : name, subject, arguments);
    throw Error(QString("recipe.yaml has no test named `%1`").arg(name));
}

} // namespace feedbench::jinja::mini
