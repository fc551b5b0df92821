#include "models/recipe/render/meta/template_context.h"

#include "models/core/input_error.h"
#include "models/jinja/dates.h"
#include "models/jinja/operators.h"
#include "models/recipe/model/pins.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/yaml_value.h"
#include "models/recipe/render/meta/pending_pins.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using namespace Qt::StringLiterals;

using jinja::Undefined;
using jinja::Value;

Value unresolved(const QString& name)
{
    return Undefined{name, Undefined::Cause::Unresolved};
}

/// What needs the source, a solve or the clock.
bool cannotBeKnown(const QString& name)
{
    static const QSet<QString> names{
        "load_setup_py_data", "load_setuptools", "load_npm", "resolved_packages", "installed", "time", "ccache"};
    return names.contains(name);
}

bool describesCheckout(const QString& name)
{
    return name.startsWith(u"GIT_") || name.startsWith(u"HG_") || name.startsWith(u"SVN_");
}

/// With archives alone as sources, `GIT_DESCRIBE_TAG` and its kin are known to be unset.
bool mayHaveCheckout(const RenderJob& job)
{
    static const QRegularExpression source(R"(\b(?:git_url|hg_url|svn_url|path)\s*:|\binclude\b)");
    return job.request.files.read(job.recipeFile()).contains(source);
}

/// Paths and settings of the build machine, which are shown as the variables that a script would use.
bool isSetByTheBuild(const QString& name)
{
    static const QSet<QString> names{"PREFIX",
                                     "BUILD_PREFIX",
                                     "SRC_DIR",
                                     "RECIPE_DIR",
                                     "SP_DIR",
                                     "STDLIB_DIR",
                                     "PYTHON",
                                     "PERL",
                                     "LUA",
                                     "R",
                                     "R_USER",
                                     "LUA_INCLUDE_DIR",
                                     "SYS_PREFIX",
                                     "SYS_PYTHON",
                                     "ROOT",
                                     "CPU_COUNT",
                                     "PATH",
                                     "HOME",
                                     "PKG_CONFIG_PATH",
                                     "LD_RUN_PATH",
                                     "CMAKE_GENERATOR",
                                     "BUILD",
                                     "OSX_ARCH",
                                     "SCRIPTS",
                                     "LIBRARY_BIN",
                                     "LIBRARY_INC",
                                     "LIBRARY_LIB",
                                     "LIBRARY_PREFIX",
                                     "CONDA_DEFAULT_ENV",
                                     "MACOSX_DEPLOYMENT_TARGET"};
    return names.contains(name);
}

std::optional<QString> languageVariable(const QString& name, const VariantValues& variant)
{
    static const QHash<QString, QString> dotted{
        {"PY_VER", "python"}, {"NPY_VER", "numpy"}, {"LUA_VER", "lua"}, {"PERL_VER", "perl"}, {"CONDA_PERL", "perl"}};
    static const QHash<QString, QString> undotted{{"CONDA_PY", "python"}, {"CONDA_NPY", "numpy"}, {"CONDA_LUA", "lua"}};
    if (dotted.contains(name))
        return majorMinor(variant.value(dotted[name]));
    if (undotted.contains(name))
        return majorMinor(variant.value(undotted[name])).remove('.');
    if (name == u"R_VER" || name == u"CONDA_R")
        return variant.value(u"r_base"_s).section('.', 0, 2);
    if (name == u"PY3K")
        return variant.value(u"python"_s).startsWith('2') ? "0" : "1";
    return std::nullopt;
}

std::optional<QString> platformVariable(const QString& name, const QString& platform)
{
    if (name == u"SUBDIR")
        return platform;
    if (name == u"ARCH")
        return platform.section('-', 1);
    if (name == u"SHLIB_EXT")
        return platform.startsWith("win") ? ".dll" : platform.startsWith("osx") ? ".dylib" : ".so";
    return std::nullopt;
}

int placesOf(const Value& pin)
{
    return pin.isTrue() ? static_cast<int>(pin.string().count('.')) + 1 : 0;
}

Value matchObject(jinja::Runtime& runtime, const QRegularExpressionMatch& match)
{
    const auto group = [match](const Value& which) {
        const QString text =
            which.isString() ? match.captured(which.string()) : match.captured(static_cast<int>(which.integer()));
        return text.isNull() ? Value() : Value(text);
    };
    jinja::Values groups;
    for (int i = 1; i <= match.regularExpression().captureCount(); ++i)
        groups.push_back(group(i));
    const Value all = runtime.tuple(groups);
    jinja::Dict* object = runtime.object({
        {"group", runtime.function([group](const jinja::Arguments& given) { return group(given.optional(0, "", 0)); })},
        {"groups", runtime.function([all](const jinja::Arguments&) { return all; })},
    });
    for (int i = 0; i <= match.regularExpression().captureCount(); ++i)
        object->entries.emplace_back(i, group(i));
    return object;
}

} // namespace

TemplateContext::TemplateContext(const RenderJob& job, const VariantSpace& space, const ConditionContext& selectors,
                                 VariantValues package, jinja::Runtime& runtime)
    : m_job(job), m_space(space), m_selectors(selectors), m_package(std::move(package)), m_runtime(runtime)
{
}

jinja::Environment TemplateContext::environment()
{
    return {[this](const QString& name) { return global(name); },
            [this](const QString& name) { return include(name); }};
}

std::optional<Value> TemplateContext::global(const QString& name)
{
    static const QHash<QString, Value (TemplateContext::*)(const Arguments&)> functions{
        {"compiler", &TemplateContext::compiler},
        {"stdlib", &TemplateContext::stdlib},
        {"cdt", &TemplateContext::cdt},
        {"pin_subpackage", &TemplateContext::pinSubpackage},
        {"pin_compatible", &TemplateContext::pinCompatible},
        {"load_file_regex", &TemplateContext::loadFileRegex},
        {"load_file_data", &TemplateContext::loadFileData},
        {"load_str_data", &TemplateContext::loadStringData},
    };
    if (const auto function = functions.value(name))
        return m_runtime.function([this, function](const Arguments& given) { return (this->*function)(given); });
    if (name == u"environ")
        return environVariables();
    if (name == u"datetime")
        return jinja::datetimeModule(m_runtime);
    if (auto value = variantValue(name))
        return value;
    if (auto value = buildVariable(name))
        return value;
    return m_selectors.value(m_runtime, name);
}

std::optional<Value> TemplateContext::variantValue(const QString& name)
{
    const auto value = m_selectors.variant.constFind(name);
    if (value == m_selectors.variant.cend())
        return std::nullopt;
    if (!m_keysRead.contains(name))
        m_keysRead.insert(name, m_runtime.position());
    return m_space.isStructured(*value) ? parseData(*value, "json", name) : *value;
}

std::optional<Value> TemplateContext::buildVariable(const QString& name)
{
    static const QHash<QString, QString> constants{{"CONDA_BUILD", "1"},
                                                   {"CONDA_BUILD_STATE", "RENDER"},
                                                   {"PKG_BUILD_STRING", "placeholder"},
                                                   {"PKG_HASH", hashPlaceholder.toString()}};
    if (m_package.contains(name))
        return m_package.value(*m_packageNamesRead.insert(name));
    if (constants.contains(name))
        return constants[name];
    if (isSetByTheBuild(name))
        return QString('$' + name);
    m_hasReadFiles = m_hasReadFiles || describesCheckout(name);
    if (cannotBeKnown(name) || (describesCheckout(name) && mayHaveCheckout(m_job)))
        return unresolved(name);
    if (const auto value = languageVariable(name, m_selectors.variant))
        return *value;
    if (const auto value = platformVariable(name, m_selectors.targetPlatform()))
        return *value;
    return std::nullopt;
}

/// The build's own variables only: those of this process may hold secrets.
Value TemplateContext::environVariables()
{
    jinja::Dict* variables = m_runtime.dict();
    variables->entries.emplace_back("build_platform", m_selectors.buildPlatform);
    variables->fallback = [this](const QString& name) {
        if (auto value = variantValue(name))
            return *value;
        return buildVariable(name).value_or(Undefined{"environ." + name});
    };
    return variables;
}

QString TemplateContext::read(const QString& name)
{
    m_hasReadFiles = true;
    try {
        const QString text = m_job.readFeedstockFile(name);
        m_runtime.spend(1000 + text.size() / 4);
        return text;
    } catch (const InputError& error) {
        throw jinja::Error(error.message());
    }
}

QString TemplateContext::include(const QString& name)
{
    return SelectableText(read(name)).select(m_selectors, m_job.inRecipeFolder(name)).text.text;
}

QString TemplateContext::textArgument(const Arguments& arguments, size_t index, const char* name)
{
    return m_runtime.use(arguments.required(index, name)).toString();
}

Value TemplateContext::compiler(const Arguments& arguments)
{
    const QString language = textArgument(arguments, 0, "language");
    return toolchainPackage(language + u"_compiler"_s, defaultCompiler(language, m_selectors.buildPlatform));
}

Value TemplateContext::stdlib(const Arguments& arguments)
{
    const QString language = textArgument(arguments, 0, "language");
    return toolchainPackage(language + "_stdlib", language);
}

Value TemplateContext::toolchainPackage(const QString& key, const QString& fallback) const
{
    const QString package = m_selectors.variant.value(key, fallback) + '_' + m_selectors.targetPlatform();
    const QString version = m_selectors.variant.value(key + u"_version"_s);
    return version.isEmpty() ? package : withWildcard(package + ' ' + version);
}

Value TemplateContext::cdt(const Arguments& arguments)
{
    const QString spec = textArgument(arguments, 0, "package_name");
    const QString arch = m_selectors.targetPlatform().section('-', 1);
    const QString machine = arch == u"64" ? "x86_64" : arch == u"32" ? "i686" : arch;
    const QString name = spec.section(' ', 0, 0);
    return QString("%1-%2-%3%4")
        .arg(name, m_selectors.variant.value(u"cdt_name"_s, machine == arch ? "cos7" : "cos6"),
             m_selectors.variant.value(u"cdt_arch"_s, machine), spec.sliced(name.size()));
}

Value TemplateContext::pinSubpackage(const Arguments& arguments)
{
    for (const auto& [keyword, value] : arguments.named) {
        if (keyword != u"subpackage_name" && keyword != u"min_pin" && keyword != u"max_pin" && keyword != u"exact")
            throw jinja::Error(
                QString("`pin_subpackage` takes `min_pin`, `max_pin` and `exact`, not `%1`").arg(keyword));
    }
    const QString name = textArgument(arguments, 0, "subpackage_name");
    if (arguments.optional(3, "exact").isTrue())
        return name + exactPinMark();
    return name + rangePinMark(placesOf(arguments.optional(1, "min_pin", "x.x.x.x.x.x")),
                               placesOf(arguments.optional(2, "max_pin", "x")));
}

Value TemplateContext::pinCompatible(const Arguments& arguments)
{
    const auto bound = [&](size_t position, const char* keyword) {
        const Value given = arguments.optional(position, keyword);
        return given.isTrue() ? m_runtime.print(given) : QString();
    };
    return textArgument(arguments, 0, "package_name") +
           solvedPinMark({.isExact = arguments.optional(5, "exact").isTrue(),
                          .lowerPlaces = placesOf(arguments.optional(3, "min_pin", "x.x.x.x.x.x")),
                          .upperPlaces = placesOf(arguments.optional(4, "max_pin", "x")),
                          .lowerBound = bound(1, "lower_bound"),
                          .upperBound = bound(2, "upper_bound")});
}

Value TemplateContext::loadFileRegex(const Arguments& arguments)
{
    if (!arguments.optional(2, "from_recipe_dir").isTrue())
        return unresolved("load_file_regex");
    // The limit ends a pattern that backtracks without end.
    const QRegularExpression pattern("(*LIMIT_MATCH=1000000)" + textArgument(arguments, 1, "regex_pattern"));
    if (!pattern.isValid())
        throw jinja::Error("invalid regular expression: " + pattern.errorString());
    QString text;
    try {
        text = read(textArgument(arguments, 0, "load_file"));
    } catch (const jinja::Error& error) {
        return unresolved(QString("load_file_regex (%1)").arg(error.message()));
    }
    m_runtime.spend(100'000);
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? matchObject(m_runtime, match) : Value();
}

Value TemplateContext::loadFileData(const Arguments& arguments)
{
    if (!arguments.optional(SIZE_MAX, "from_recipe_dir").isTrue())
        return unresolved("load_file_data");
    const QString name = textArgument(arguments, 0, "filename");
    QString text;
    try {
        text = read(name);
    } catch (const jinja::Error& error) {
        return unresolved(QString("load_file_data (%1)").arg(error.message()));
    }
    const Value format = arguments.optional(1, "fmt");
    return parseData(text, format.isTrue() ? format.string() : name.section('.', -1), "load_file_data");
}

Value TemplateContext::loadStringData(const Arguments& arguments)
{
    return parseData(textArgument(arguments, 0, "string"), textArgument(arguments, 1, "fmt"), "load_str_data");
}

Value TemplateContext::parseData(const QString& text, const QString& format, const QString& caller)
{
    if (format != u"json" && format != u"yaml" && format != u"yml")
        return unresolved(caller);
    m_runtime.spend(100 + text.size());
    try {
        return yamlAsValue(m_runtime, Yaml::parse(text, caller), Scalars::Typed);
    } catch (const InputError& error) {
        throw jinja::Error(error.message());
    }
}

bool isVariableOfTheBuild(const QString& name)
{
    return isSetByTheBuild(name) || describesCheckout(name) || name.startsWith(u"PKG_") || name == u"CONDA_BUILD" ||
           name == u"CONDA_BUILD_STATE" || name == u"build_platform" || languageVariable(name, {}) ||
           platformVariable(name, {});
}

QString defaultCompiler(const QString& language, const QString& buildPlatform)
{
    if (language == u"fortran")
        return "gfortran";
    if (language != u"c" && language != u"cxx")
        return language;
    if (buildPlatform.startsWith(u"win"))
        return "vs2017";
    if (buildPlatform.startsWith(u"osx"))
        return language == u"c" ? "clang" : "clangxx";
    return language == u"c" ? u"gcc"_s : u"gxx"_s;
}

Finding undefinedFinding(const Undefined& value, const Location& location)
{
    Finding finding;
    if (value.cause == Undefined::Cause::Unresolved) {
        finding = renderFinding(
            "unresolved", Severity::Hint, QString("`%1` is unresolved").arg(value.name), location,
            "Its value needs the source, a solve, the time of the build or a part of Jinja that the preview lacks. The preview shows "
            "`unresolved` in its place, and takes it as false in a condition.");
    } else if (value.name.startsWith("environ.") || value.name.isUpper()) {
        finding =
            renderFinding("environment", Severity::Warning,
                          QString("`%1` must come from the environment").arg(value.name.section('.', -1)), location,
                          "The preview reads no environment variables. The build fails unless this one is set.");
    } else {
        finding = renderFinding(
            "undefined", Severity::Error, QString("`%1` is undefined").arg(value.name), location,
            "No `{% set %}` before this line and no variant file gives it a value, so the real build will stop on it. Check the spelling; if it is a new variant key, rerender the feedstock, or add the variant file that sets it.");
    }
    finding.subjects = {value.name};
    return finding;
}

} // namespace feedbench
