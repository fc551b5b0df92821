// The libFuzzer targets, in one executable: `feedbench_fuzz --target=NAME`. Each lets only the exceptions pass that
// its parser documents, and checks what callers rely on.

#include "models/compare/variables.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/jinja/dates.h"
#include "models/jinja/interpreter.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/logs/logged_command.h"
#include "models/logs/logged_environment.h"
#include "models/logs/shown_line.h"
#include "models/packages/elf.h"
#include "models/packages/match_spec.h"
#include "models/packages/python_requirement.h"
#include "models/packages/version.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/selectors.h"
#include "models/shell/bazel_calls.h"

#include <QTemporaryDir>
#include <QTemporaryFile>

#include "models/channel/repodata_scanner.h"
#include "models/recipe/convert/conversion.h"
#include "models/recipe/render/render.h"
#include <span>

namespace feedbench {
namespace {

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

void requireWithin(TextRange range, const QString& text)
{
    require(range.start >= 0 && range.start <= range.end && range.end <= text.size(), "a range lies within its text");
}

QString textOf(const QByteArray& bytes)
{
    return TextFile::decode(bytes, "input").text();
}

/// For the parsers that read a path.
QString fileWith(const QByteArray& bytes)
{
    static QTemporaryFile file;
    require(file.isOpen() || file.open(), "the scratch file opens");
    require(file.seek(0) && file.write(bytes) == bytes.size() && file.resize(bytes.size()), "the input is written");
    return file.fileName();
}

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

void fuzzLog(const QByteArray& bytes)
{
    const QString path = fileWith(bytes);
    LogReader reader(path);
    LineFormatter formatter(PrefixDisplay::Short);
    QStringList lines;
    std::string scratch;
    for (std::string_view block = reader.next(); !block.empty();) {
        const std::string_view line = takeLine(block);
        lineTime(line);
        require(QByteArrayView(cleanLine(line, scratch)).isValidUtf8(), "a clean line is UTF-8");
        const ShownLine shown = formatter.format(line);
        require(shown.prefixLength <= shown.text.size(), "a prefix lies within its line");
        lines.append(shown.text);
    }
    parseCommand(commandAround(0, [&](qint64 line) { return lines.value(line); }));
    environmentsInLog(path);
    bugReport(diagnoseLog(path).findings);
}

void fuzzPackageList(const QByteArray& bytes)
{
    const QString text = textOf(bytes);
    const QString firstLine = text.section(u'\n', 0, 0);
    if (const auto requirement = PythonRequirement::parse(firstLine)) {
        requirement->appliesTo({{"python_version", "3.12"}, {"sys_platform", "linux"}});
        pythonVersionMatches(requirement->specifier, "1.2.post3");
    }
    const std::optional<MatchSpec> spec = MatchSpec::parse(firstLine);
    isMainlyPackageList(text);
    isMainlyVariables(text);
    parseVariables(text);
    const QList<Package> packages = parsePackageLists(text, "input").environments.value(0).packages;
    for (const Package& package : packages) {
        const QString& first = packages.first().version;
        require(compareVersions(first, package.version) == (0 <=> compareVersions(package.version, first)),
                "the order of two versions is the same from both sides");
        if (spec)
            spec->matches(package);
    }
}

void fuzzElf(const QByteArray& bytes)
{
    readElfFile(fileWith(bytes), ElfDetail::WithSymbols);
    constexpr qsizetype blockBytes = 700;
    ElfScanner scanner(bytes.size());
    do {
        for (qsizetype start = 0; start < bytes.size(); start += blockBytes)
            scanner.feed(bytes.mid(start, blockBytes));
    } while (scanner.rewindIfIncomplete());
    scanner.facts();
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

void fuzzRepodata(const QByteArray& bytes)
{
    RepodataScanner scanner;
    scanner.feed(bytes.first(bytes.size() / 2));
    scanner.feed(bytes.sliced(bytes.size() / 2));
    scanner.baseUrl();
    for (const QByteArray& entry : scanner.entries()) {
        for (const NameEntry::Span& span : unpacked<NameEntry>(entry).spans)
            require(span.start >= 0 && span.start <= span.end && span.end <= bytes.size(),
                    "a span lies within the file");
    }
}

using Target = void (*)(const QByteArray&);
Target chosen = nullptr;

} // namespace
} // namespace feedbench

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    using namespace feedbench;
    const QHash<QByteArray, Target> targets{{"--target=jinja", fuzzJinja},
                                            {"--target=selector", fuzzSelector},
                                            {"--target=log", fuzzLog},
                                            {"--target=package-list", fuzzPackageList},
                                            {"--target=elf", fuzzElf},
                                            {"--target=script", fuzzScript},
                                            {"--target=recipe-yaml", fuzzRecipeYaml},
                                            {"--target=repodata", fuzzRepodata},
                                            {"--target=convert", fuzzConversion}};
    for (const char* argument : std::span(*arguments, *count))
        chosen = targets.value(argument, chosen);
    require(chosen != nullptr, "--target=NAME names a target");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    try {
        feedbench::chosen(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const feedbench::InputError& error) {
        feedbench::require(!error.cause().isEmpty(), "a refusal names its cause");
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
