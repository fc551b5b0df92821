#include "models/recipe/written/conditions.h"

#include "models/jinja/library.h"
#include "models/jinja/operators.h"
#include "models/packages/known_platforms.h"
#include "models/packages/match_spec.h"
#include "models/packages/strict_spec.h"

#include <QSet>

namespace feedbench {
namespace {

using jinja::Value;

std::optional<bool> selectorFlag(const QString& name, const QString& platform)
{
    static const QSet<QString> systems{"linux", "osx", "win", "emscripten", "wasi", "freebsd", "zos"};
    static const QSet<QString> machines{"aarch64", "arm64",   "armv6l", "armv7l", "ppc64",
                                        "ppc64le", "riscv64", "s390x",  "wasm32", "z"};
    static const QSet<QString> whole{"linux32", "linux64", "win32", "win64"};
    const QStringView system = QStringView(platform).left(platform.indexOf('-'));
    const QStringView machine = QStringView(platform).mid(system.size() + 1);
    if (systems.contains(name))
        return name == system;
    if (machines.contains(name))
        return name == machine;
    if (whole.contains(name))
        return name.startsWith(system) && name.last(2) == machine;
    if (name == u"x86_64" || name == u"x86")
        return machine == u"64" || (name == u"x86" && machine == u"32");
    if (name == u"unix")
        return system == u"linux" || system == u"osx" || system == u"emscripten";
    if (name == u"arm")
        return platform.startsWith(u"linux-arm");
    if (name == u"nomkl" || name == u"debug" || name == u"opt")
        return false;
    return std::nullopt;
}

std::optional<Value> languageValue(const QString& name, const VariantValues& variant)
{
    static const QSet<QString> pythons{"py26", "py27", "py33", "py34", "py35", "py36"};
    const auto digits = [&](const char* key, const char* fallback) {
        return majorMinor(variant.value(key, fallback)).remove('.');
    };
    if (name == u"py")
        return digits("python", "3.11").toInt();
    if (name == u"np")
        return digits("numpy", "1.23").toInt();
    if (name == u"py2k" || name == u"py3k")
        return digits("python", "3.11").startsWith(name[2]);
    if (pythons.contains(name))
        return digits("python", "3.11") == name.last(2);
    if (name == u"pl")
        return variant.value("perl");
    if (name == u"lua")
        return variant.value("lua");
    if (name == u"luajit")
        return variant.value("lua").startsWith('2');
    return std::nullopt;
}

Value environOf(const ConditionContext& context, jinja::Runtime& runtime)
{
    jinja::Dict* variables = runtime.dict();
    for (const auto& [name, value] : context.environment.asKeyValueRange())
        variables->entries.emplace_back(name, value);
    return variables;
}

Value osModule(const ConditionContext& context, jinja::Runtime& runtime)
{
    const auto getenv = [environment = context.environment](const jinja::Arguments& arguments) {
        const auto found = environment.constFind(arguments.required(0).string());
        return found != environment.cend() ? Value(*found) : arguments.optional(1, "default");
    };
    return runtime.object({{"environ", environOf(context, runtime)},
                           {"getenv", runtime.function(getenv)},
                           {"sep", "/"},
                           {"pathsep", ":"}});
}

Value typed(const QString& text)
{
    if (const auto number = jinja::toInteger(text))
        return *number;
    const bool isTrue = text.compare(u"true", Qt::CaseInsensitive) == 0;
    return isTrue || text.compare(u"false", Qt::CaseInsensitive) == 0 ? Value(isTrue) : Value(text);
}

bool isUnix(const QString& platform)
{
    return !platform.startsWith(u"win") && !platform.startsWith(u"wasi") && !platform.startsWith(u"zos");
}

/// The system, the processor, and both in one word.
QStringList flagsOf(const QString& platform)
{
    const QString machine = platform.section(u'-', 1);
    return {platform.section(u'-', 0, 0),
            machine == u"64"   ? "x86_64"
            : machine == u"32" ? "x86"
                               : machine,
            QString(platform).remove(u'-')};
}

std::optional<bool> rattlerFlag(const QString& name, const QString& platform)
{
    static const QHash<QString, QStringList> platformsByFlag = [] {
        QHash<QString, QStringList> all{{"ios", {}}, {"android", {}}};
        for (const QString& known : knownPlatforms() + QStringList{"linux-loongarch64", "linux-riscv32", "linux-ppc"}) {
            for (const QString& flag : flagsOf(known) + QStringList(isUnix(known) ? 1 : 0, "unix"))
                all[flag].append(known);
        }
        return all;
    }();
    const auto platforms = platformsByFlag.constFind(name);
    return platforms == platformsByFlag.cend() ? std::nullopt : std::optional(platforms->contains(platform));
}

Value matchVersion(const jinja::Arguments& given)
{
    const Value& subject = given.required(0);
    if (subject.undefined() || subject.isNone())
        return true;
    QString version = jinja::toMiniJinjaText(subject).section(u' ', 0, 0);
    while (version.endsWith(u'*') || version.endsWith(u'.'))
        version.chop(1);
    const StrictSpec constraint = readStrictConstraint(given.required(1).string());
    if (!constraint.fault.isEmpty())
        throw jinja::Error("in `match`, " + constraint.fault);
    const std::optional<bool> matches = versionMatches(constraint.text, version);
    if (!matches)
        throw jinja::Error(QString("`match` needs a version, not `%1`").arg(version.left(40)));
    return *matches;
}

std::optional<Value> rattlerValue(const ConditionContext& context, jinja::Runtime& runtime, const QString& name)
{
    static const QHash<QString, QString> tests{{"is_linux", "linux"}, {"is_osx", "osx"}, {"is_windows", "win"},
                                               {"is_unix", "unix"},   {"is_ios", "ios"}, {"is_android", "android"}};
    if (const auto flag = rattlerFlag(name, context.targetPlatform()))
        return *flag;
    if (name == u"target_platform" || name == u"host_platform")
        return context.targetPlatform();
    if (name == u"build_platform")
        return context.buildPlatform;
    if (name == u"match")
        return runtime.function(matchVersion);
    if (!tests.contains(name))
        return std::nullopt;
    return runtime.function([&runtime, flag = tests[name]](const jinja::Arguments& given) {
        return Value(rattlerFlag(flag, runtime.print(given.required(0))) == true);
    });
}

} // namespace

jinja::Engine ConditionContext::engine() const
{
    return dialect == RecipeFormat::MetaYaml ? jinja::Engine::Jinja : jinja::Engine::MiniJinja;
}

std::optional<Value> ConditionContext::value(jinja::Runtime& runtime, const QString& name) const
{
    if (dialect == RecipeFormat::RecipeYaml)
        return rattlerValue(*this, runtime, name);
    if (const auto flag = selectorFlag(name, targetPlatform()))
        return *flag;
    if (auto value = languageValue(name, variant))
        return value;
    if (name == u"build_platform")
        return buildPlatform;
    if (name == u"os")
        return osModule(*this, runtime);
    if (name == u"environ")
        return environOf(*this, runtime);
    const auto found = variant.constFind(name);
    return found != variant.cend() ? std::optional(typed(*found)) : std::nullopt;
}

bool ConditionContext::holds(const jinja::Expression& condition, jinja::Runtime& runtime) const
{
    jinja::Evaluator evaluator(runtime, [&](const QString& name) -> std::optional<Value> {
        if (auto found = value(runtime, name); found || dialect == RecipeFormat::RecipeYaml)
            return found;
        return jinja::pythonBuiltin(runtime, name).value_or(false);
    });
    return evaluator.holds(condition, {});
}

std::optional<bool> ConditionContext::decide(const QString& condition) const
{
    try {
        jinja::Runtime runtime({}, engine());
        return holds(parseCondition(condition, dialect), runtime);
    } catch (const jinja::Error&) {
        return std::nullopt;
    }
}

jinja::Expression parseCondition(QStringView source, RecipeFormat dialect)
{
    return dialect == RecipeFormat::MetaYaml ? jinja::parsePythonExpression(source) : jinja::parseExpression(source);
}

QString majorMinor(const QString& version)
{
    const QStringView whole = QStringView(version).left(version.indexOf(u' '));
    const QStringView number = whole.left(whole.indexOf(u'.', whole.indexOf(u'.') + 1));
    return (number.endsWith(u".*") ? number.chopped(2) : number).toString();
}

} // namespace feedbench
