#include "models/checks/lint/lint.h"
#include "models/core/yaml.h"
#include "models/jinja/dates.h"
#include "models/jinja/interpreter.h"
#include "models/recipe/convert/conversion.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/render.h"
#include "models/recipe/rerender/rerender_preview.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/selectors.h"
#include "models/shell/bazel_calls.h"
#include "models/source/bump.h"
#include "tests/fuzz/fuzzing.h"

#include <QTemporaryDir>

namespace feedbench::fuzz {
namespace {

void fuzzJinja(const QByteArray& bytes)
{
    const QString text = textOf(bytes);
    jinja::Runtime runtime;
    const auto global = [&](const QString& name) -> std::optional<jinja::Value> {
        if (name == u"datetime")
            return jinja::datetimeModule(runtime);
        return name == u"version" ? std::optional<jinja::Value>("1.2.3") : std::nullopt;
    };
    const auto load = [&](const QString& name) {
        return name == u"self" ? text : QString("{% macro twice(x) %}{{ x * 2 }}{% endmacro %}{{ version }}");
    };
    try {
        const jinja::Output output = jinja::render(jinja::parseTemplate(text), runtime, {global, load});
        require(output.lines.size() >= output.text.count(u'\n'), "each line of output has a source line");
    } catch (const jinja::Error& error) {
        require(!error.message().isEmpty(), "an error names its cause");
    }
}

void fuzzSelector(const QByteArray& bytes)
{
    const SelectableText text(textOf(bytes));
    text.faultsWithoutVariant("osx-arm64", "meta.yaml");
    const VariantValues variant{{"python", "3.12.* *_cpython"}, {"numpy", "2"}, {"cuda_compiler_version", "None"}};
    try {
        const Selection selection = text.select({"linux-64", variant}, "meta.yaml");
        require(selection.kept.size() == text.lines().size(), "each line is kept or dropped");
        Yaml::parse(selection.text.text, "meta.yaml");
    } catch (const RecipeFault& fault) {
        require(fault.finding().location.line > 0, "a selector's fault has a line");
    }
}

void readScript(const QString& text, std::optional<TextRange> part)
{
    const shell::Script script = shell::Script::parse("/recipe/build.sh", text, part);
    for (const shell::Command& command : script.commands) {
        requireWithin(command.range, text);
        for (const shell::Word& word : command.words)
            requireWithin(word.range, text);
    }
    const auto program = shell::Program::read({script}, "/recipe", FileSet().withText(script.path, text),
                                              {{"target_platform", "linux-64"}});
    shell::bazelCalls(program);
    for (const shell::BazelFlag& flag : shell::bazelFlags(program))
        program.expand(flag.value);
}

void checkOutline(const OutlineNode& node, const QString& text)
{
    requireWithin(node.valueRange, text);
    requireWithin({node.start, node.end}, text);
    node.text();
    if (node.key == u"script")
        readScript(text, node.valueRange);
    for (const OutlineNode& child : node.children)
        checkOutline(child, text);
}

/// The shell reader, on a whole file and on the scripts that a recipe's outline holds.
void fuzzScript(const QByteArray& bytes)
{
    const QString text = textOf(bytes);
    readScript(text, {});
    checkOutline(OutlineNode::parse(text), text);
}

/// A recipe folder that is all in memory.
RenderRequest requestFor(const QString& name, const QString& text, const QString& variantFile)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath(name);
    const Feedstock feedstock{.root = folder.path(),
                              .recipeFolder = folder.path(),
                              .recipeFile = path,
                              .format = name == u"meta.yaml" ? RecipeFormat::MetaYaml : RecipeFormat::RecipeYaml};
    const QString variants = "python: ['3.10.* *_cpython', '3.12.* *_cpython']\nzlib: ['1.3']\nlevel: [1]\n";
    return {.feedstock = feedstock,
            .files = FileSet().withText(path, text).withText(folder.filePath(variantFile), variants),
            .platform = "linux-64"};
}

void fuzzRecipeYaml(const QByteArray& bytes)
{
    const QString text = textOf(bytes);
    const RenderResult result = Renderer().render(requestFor("recipe.yaml", text, "variants.yaml"));
    for (const Finding& finding : result.findings) {
        require(!finding.title.isEmpty(), "a finding names its cause");
        for (const Fix& fix : finding.fixes) {
            for (const TextEdit& edit : fix.edits.value(0).edits)
                requireWithin(edit.range, fix.edits.first().original);
        }
    }
    for (const RenderedVariant& variant : result.variants) {
        require(!variant.failed || hasError(result.findings), "a variant that fails has an error");
        for (const RenderedOutput& output : variant.stagesAndOutputs())
            output.contents->script.text();
    }
}

void fuzzConversion(const QByteArray& bytes)
{
    const RenderRequest request = requestFor("meta.yaml", textOf(bytes), "conda_build_config.yaml");
    const Conversion conversion = planConversion(request.feedstock, request.files);
    require(!conversion.isProven() || conversion.errors.isEmpty(), "a proven recipe has no error");
}

void fuzzFeedstock(const QByteArray& bytes)
{
    const QString folder = folderWith(bytes, {"recipe/meta.yaml", "recipe/build.sh", "recipe/conda_build_config.yaml",
                                              "conda-forge.yml", ".ci_support/linux_64_.yaml",
                                              ".ci_support/migrations/one.yaml", "pinning/conda_build_config.yaml"});
    const RenderRequest request{Feedstock::open(folder)};
    mayRefuse([&] {
        for (const Finding& finding : lintRecipe(request, {.withSlowChecks = false}))
            require(!finding.title.isEmpty(), "a finding names its cause");
    });
    mayRefuse([&] { planBump(request, "9.9", Renderer()); });
    const RerenderPreview preview =
        RerenderPlanner().preview({.feedstock = request.feedstock,
                                   .pinningFile = folder + "/pinning/conda_build_config.yaml",
                                   .keepsAllMigrations = true});
    for (const PlannedConfig& config : preview.configs)
        config.yaml();
}

} // namespace

Targets recipeTargets()
{
    return {{"jinja", fuzzJinja},        {"selector", fuzzSelector},
            {"script", fuzzScript},      {"recipe-yaml", fuzzRecipeYaml},
            {"convert", fuzzConversion}, {"feedstock", fuzzFeedstock}};
}

} // namespace feedbench::fuzz
