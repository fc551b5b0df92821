#include "models/recipe/render/v1/scope.h"

#include "models/jinja/interpreter.h"
#include "models/recipe/render/v1/names.h"
#include "models/recipe/render/v1/pin.h"

namespace feedbench::v1 {
namespace {

using jinja::Arguments;
using jinja::Value;

QStringList words(const char* text)
{
    return QString(text).split(u' ');
}

bool isFolderOfTheBuild(const QString& name)
{
    static const QStringList names = words("PREFIX BUILD_PREFIX SRC_DIR RECIPE_DIR BUILD_DIR");
    return names.contains(name);
}

bool isVariableOfScripts(const QString& name, const QString& platform)
{
    static const QStringList names = words(
        "ARCH CONDA_BUILD_CROSS_COMPILATION CONDA_BUILD_STATE CONDA_DEFAULT_ENV NPY_VER PIP_CACHE_DIR PKG_BUILDNUM "
        "PKG_BUILD_STRING PKG_HASH PKG_NAME PKG_VERSION PY3K PYTHON PY_VER R R_USER R_VER SOURCE_DATE_EPOCH SP_DIR "
        "STDLIB_DIR SUBDIR");
    return isFolderOfTheBuild(name) || names.contains(name) || platformVariables(platform).contains(name);
}

QString defaultCompiler(const QString& language, const QString& platform)
{
    if (language != u"c" && language != u"cxx")
        return language == u"fortran" ? QString("gfortran") : language;
    if (platform.startsWith(u"win") || platform.startsWith(u"emscripten"))
        return platform.startsWith(u"win") ? "vs2017" : "emscripten";
    if (platform.startsWith(u"osx"))
        return language == u"c" ? "clang" : "clangxx";
    return language == u"c" ? "gcc" : "gxx";
}

} // namespace

QStringList platformVariables(const QString& platform)
{
    static const QStringList all = words("CPU_COUNT LANG LC_ALL SHLIB_EXT PATH HOME USER SHELL EDITOR TERM BUILD");
    static const QStringList onUnix = all + words("PKG_CONFIG_PATH CMAKE_GENERATOR SSL_CERT_FILE");
    static const QStringList onLinux = onUnix + words("QEMU_LD_PREFIX QEMU_UNAME DEJAGNU DISPLAY LD_RUN_PATH");
    static const QStringList onMac = onUnix + words("OSX_ARCH MACOSX_DEPLOYMENT_TARGET");
    static const QStringList onWindows =
        all +
        words(
            "SCRIPTS LIBRARY_PREFIX LIBRARY_BIN LIBRARY_INC LIBRARY_LIB LIB INCLUDE CYGWIN_PREFIX TEMP TMP USERPROFILE");
    if (platform.startsWith(u"linux"))
        return onLinux;
    return platform.startsWith(u"osx") ? onMac : platform.startsWith(u"win") ? onWindows : all;
}

Scope::Scope(jinja::Runtime& runtime, const QString& buildPlatform, const QString& targetPlatform)
    : m_runtime(&runtime),
      m_platforms{buildPlatform, {{QStringLiteral("target_platform"), targetPlatform}}, RecipeFormat::RecipeYaml}
{
}

jinja::Globals Scope::globals(Time time)
{
    return [this, time](const QString& name) { return lookUp(name, time); };
}

Value Scope::evaluate(const jinja::Expression& expression, Time time)
{
    return jinja::Evaluator(*m_runtime, globals(time)).evaluate(expression, {});
}

QString Scope::render(const jinja::Block& statements, Time time)
{
    const auto load = [](const QString&) -> QString { throw jinja::Error("recipe.yaml includes no files"); };
    return jinja::render(statements, *m_runtime, {globals(time), load}).text;
}

std::optional<Value> Scope::lookUp(const QString& name, Time time)
{
    const auto inVariant = m_variant.constFind(name);
    if (inVariant != m_variant.cend())
        m_reads.append(name);
    if (const auto defined = m_context.constFind(name); defined != m_context.cend())
        return defined->undefined() ? gap(Gap::Cause::BrokenVariable, name) : *defined;
    if (inVariant != m_variant.cend())
        return *inVariant;
    if (auto value = m_platforms.value(*m_runtime, name))
        return value;
    const QString platform = m_platforms.targetPlatform();
    if (name == u"SHLIB_EXT")
        return platform.startsWith(u"win") ? ".dll" : platform.startsWith(u"osx") ? ".dylib" : ".so";
    if (time == Time::Script ? isVariableOfScripts(name, platform)
                             : time == Time::Unpacking && isFolderOfTheBuild(name))
        return QString("${" + name + '}');
    return function(name);
}

std::optional<Value> Scope::function(const QString& name)
{
    const auto text = [this](const Arguments& given) { return m_runtime->print(given.required(0)); };
    if (name == u"compiler" || name == u"stdlib")
        return m_runtime->function([=, this](const Arguments& given) { return toolchain(name, text(given)); });
    if (name == u"cdt")
        return m_runtime->function([=, this](const Arguments& given) { return systemLibrary(text(given)); });
    if (name == u"pin_subpackage" || name == u"pin_compatible") {
        return m_runtime->function([this, isOnSibling = name == u"pin_subpackage"](const Arguments& given) {
            return Value(Pin::ofCall(isOnSibling, given, *m_runtime).toText());
        });
    }
    if (name == u"env")
        return environment();
    if (name == u"load_from_file" || name == u"git")
        return gap(Gap::Cause::Experiment, name);
    return std::nullopt;
}

std::optional<QString> Scope::readKey(const QString& key)
{
    const auto value = m_variant.constFind(key);
    if (value == m_variant.cend())
        return std::nullopt;
    m_reads.append(key);
    return jinja::toMiniJinjaText(*value);
}

Value Scope::toolchain(const QString& kind, const QString& language)
{
    const QString key = normalKey(language + '_' + kind);
    const QString platform = m_platforms.targetPlatform();
    const std::optional<QString> name = readKey(key);
    const std::optional<QString> version = readKey(key + "_version");
    readKey(QStringLiteral("CONDA_BUILD_SYSROOT"));
    if (!name && kind == u"stdlib")
        throw jinja::Error(QString("`stdlib` needs the variant key `%1`, which no variant file gives").arg(key));
    const QString package = name.value_or(defaultCompiler(language, platform)) + '_' + platform;
    if (!version)
        return package;
    const bool isPlain = std::ranges::all_of(*version, [](QChar c) { return c.isLetterOrNumber() || c == u'.'; });
    return QString(package + (isPlain ? " =" : " ") + *version);
}

Value Scope::systemLibrary(const QString& spec)
{
    const QString machine = m_platforms.targetPlatform().section(u'-', 1);
    const bool isNewer = machine == u"s390x" || machine == u"aarch64" || machine.startsWith(u"ppc64");
    const QString name = spec.section(u' ', 0, 0);
    return QString("%1-%2-%3%4")
        .arg(name, readKey("cdt_name").value_or(isNewer ? "cos7" : "cos6"),
             readKey("cdt_arch")
                 .value_or(machine == u"64"   ? "x86_64"
                           : machine == u"32" ? "i686"
                                              : machine),
             spec.sliced(name.size()));
}

/// It always looks empty: the variables of this process may hold secrets.
Value Scope::environment()
{
    const auto get = [this](const Arguments& given) {
        if (given.positional.size() > 1)
            throw jinja::Error("`env.get` takes its default by name, as in `default=\"\"`");
        const QString name = m_runtime->print(given.required(0));
        const Value* fallback = given.find(1, "default");
        return fallback ? Value(m_runtime->print(*fallback)) : gap(Gap::Cause::Environment, name);
    };
    return m_runtime->object({{"get", m_runtime->function(get)},
                              {"exists", m_runtime->function([](const Arguments&) { return Value(false); })}});
}

Value Scope::gap(Gap::Cause cause, const QString& name)
{
    m_gaps.append(Gap{cause, name});
    return jinja::Undefined{name, jinja::Undefined::Cause::Unresolved};
}

} // namespace feedbench::v1
