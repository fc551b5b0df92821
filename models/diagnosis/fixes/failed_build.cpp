#include "models/diagnosis/fixes/failed_build.h"

#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/log_origin.h"
#include "models/packages/providers.h"
#include "models/recipe/solve/skip_conditions.h"
#include "models/recipe/written/build_scripts.h"
#include "models/recipe/written/outline_queries.h"
#include "models/shell/bazel_calls.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

/// Whether a step stands under a test of cross-compiling that is too intricate to be decided.
bool mayBeForCrossBuilds(const shell::Step& step, const shell::Variables& known)
{
    static const QRegularExpression cross("CROSS_?COMPIL|build_platform");
    for (int index = step.command().scope; !step.certain && index >= 0; index = step.script->scopes[index].parent) {
        const shell::Scope& scope = step.script->scopes[index];
        if (!scope.negated && !scope.test.filter(cross).isEmpty() && !shell::isEntered(scope, known).has_value())
            return true;
    }
    return false;
}

QString comparable(QString name)
{
    return name.replace('-', '_').toLower();
}

/// The modules that the tests of an output import, in the spellings of both formats.
QStringList testedImports(const OutlineNode& output)
{
    QStringList modules;
    for (const OutlineNode* item :
         scalarsAt(output, {"test", "imports"}) + scalarsAt(output, {"tests", "python", "imports"}))
        modules.append(item->text());
    return modules;
}

} // namespace

FailedBuild::FailedBuild(const Finding& finding, const Inquiry& inquiry, const RecipeEditor& recipe,
                         const QList<RenderedVariant>& variants, const RenderedVariant& variant)
    : BuildPart(inquiry.request().feedstock, inquiry.request().files, recipe, variants, variant,
                finding.facts.value(fact::output)),
      m_finding(finding), m_inquiry(inquiry)
{
    chooseTest(finding.subjects.value(0));
    std::optional<RecipePath> failing = findImporter();
    if (!failing)
        failing = findOwner();
    if (failing)
        choose(*failing, programOf(*failing));
    QStringList passed = fact(fact::passedConfigs).split(u'\n', Qt::SkipEmptyParts);
    for (const RenderedVariant& each : variants) {
        if (isInTest() && each.buildPlatform != each.targetPlatform) // It may have run no test.
            passed.removeAll(each.config);
    }
    if (!passed.isEmpty())
        setFaultCondition(
            conditionBetween(fact(fact::failedConfigs).split(u'\n'), passed, variants, feedstock().format));
}

bool FailedBuild::isInTest() const
{
    return fact(fact::phase) == fact::testPhase;
}

QString FailedBuild::listedAs(Section section, const QString& package) const
{
    static const QHash<QString, QStringList> others = {{"mpich", {"openmpi", "impi-devel", "mvapich", "msmpi"}},
                                                       {"libjpeg-turbo", {"jpeg"}},
                                                       {"libboost-devel", {"boost", "boost-cpp"}},
                                                       {"libblas", {"blas-devel"}},
                                                       {"libcblas", {"blas-devel"}},
                                                       {"liblapack", {"blas-devel"}},
                                                       {"zlib", {"zlib-ng-compat"}},
                                                       {"matplotlib-base", {"matplotlib"}},
                                                       {"py-opencv", {"opencv"}},
                                                       {"poetry-core", {"poetry"}},
                                                       {"flit-core", {"flit"}},
                                                       {"setuptools_scm", {"setuptools-scm"}},
                                                       {"pytorch", {"pytorch-cpu", "pytorch-gpu"}},
                                                       {"dask", {"dask-core"}},
                                                       {"pkg-config", {"pkgconf"}}};
    const QStringList spellings{package, QString(package).replace('_', '-'), QString(package).replace('-', '_')};
    for (const QString& name : spellings + others.value(package)) {
        if (lists(section, name))
            return name;
    }
    return {};
}

bool FailedBuild::isNoarch() const
{
    const RenderedOutput* output = renderedOutput(owner().value_or(RecipePath()));
    return output && output->subdir == u"noarch";
}

bool FailedBuild::makes(const QString& package) const
{
    return std::ranges::any_of(variant().outputs, [&](const RenderedOutput& output) {
        return comparable(output.name) == comparable(package);
    });
}

bool FailedBuild::testsImportOf(const QString& module) const
{
    return std::ranges::any_of(QList<RecipePath>{RecipePath()} + recipe().outputs(), [&](const RecipePath& path) {
        return std::ranges::any_of(testedImports(*recipe().find(path)),
                                   [&](const QString& tested) { return (tested + '.').startsWith(module + '.'); });
    });
}

QString FailedBuild::importingModule() const
{
    static const QRegularExpression file(R"(site-packages[/\\](?<path>[\w/\\]+)\.py\b)");
    for (const Evidence& line : m_finding.evidence) {
        if (const QRegularExpressionMatch match = file.match(line.text); match.hasMatch())
            return match.captured("path").replace('\\', '.').replace('/', '.').remove(".__init__");
    }
    return {};
}

/// What is missing in a test is a requirement of the output whose files import it, or whose metadata asks for it.
std::optional<RecipePath> FailedBuild::findImporter() const
{
    static const QRegularExpression complaint(R"((?<of>[\w.-]+) \S+ requires )");
    if (m_finding.rule == rule::pipCheckFailed || advises("upstream-requirements")) {
        for (const Evidence& line : m_finding.evidence) {
            if (std::optional<RecipePath> output = outputHolding(complaint.match(line.text).captured("of")))
                return output;
        }
    }
    return m_finding.kind == "python.module-not-found" && isInTest() ? outputHolding(importingModule()) : std::nullopt;
}

std::optional<RecipePath> FailedBuild::outputHolding(const QString& module) const
{
    if (module.isEmpty())
        return {};
    const auto holds = [&](const QString& package) {
        return (comparable(module) + '.').startsWith(package + '.', Qt::CaseInsensitive);
    };
    std::optional<RecipePath> best;
    std::tuple<bool, qsizetype, qsizetype> bestFit;
    for (const RecipePath& path : recipe().outputs()) {
        const RenderedOutput* output = renderedOutput(path);
        if (!output)
            continue;
        const OutlineNode& node = *recipe().find(path);
        qsizetype depth = providerOf(Need::PythonModule, module) == output->name ? 1 : 0;
        for (const QString& package :
             testedImports(node) + QStringList{comparable(output->name), QString(output->name).replace('-', '.')})
            depth = std::max(depth, holds(package) ? package.count('.') + 1 : 0);
        // A metapackage imports what it only requires, and is built after the output that has the files.
        const bool hasFiles = node.child("files") || node.find({"build", "files"}) || !scriptsOf(path).isEmpty();
        const std::tuple fit(hasFiles, depth, variant().outputs.constData() - output);
        if (depth > 0 && (!best || fit > bestFit)) {
            best = path;
            bestFit = fit;
        }
    }
    return best;
}

bool FailedBuild::logMentions(const QString& text) const
{
    return quotedLog(m_finding).contains(text);
}

QList<shell::Script> FailedBuild::scriptsOf(const RecipePath& owner) const
{
    return buildScripts(feedstock(), files(), recipe(), owner, variant());
}

shell::Program FailedBuild::programOf(const RecipePath& owner) const
{
    shell::Variables known = scriptVariables(variant());
    const QString whenNative = feedstock().format == RecipeFormat::MetaYaml ? "" : "0";
    known.insert("CONDA_BUILD_CROSS_COMPILATION", isCrossCompiled() ? "1" : whenNative);
    if (!isCrossCompiled())
        known.insert("CROSSCOMPILING_EMULATOR", "");
    if (const RenderedOutput* output = renderedOutput(owner))
        known.insert("PKG_NAME", output->name);
    shell::Program program = shell::Program::read(scriptsOf(owner), feedstock().recipeFolder, files(), known);
    // The bazelrc files are kept by the index of their steps, so a step is emptied of its command rather than removed.
    static const auto nothing = std::make_shared<const shell::Script>(shell::Script{.commands = {shell::Command()}});
    for (shell::Step& step : program.steps) {
        if (!isCrossCompiled() && mayBeForCrossBuilds(step, known))
            step = {nothing, 0, false};
    }
    return program;
}

std::optional<RecipePath> FailedBuild::namedOwner() const
{
    for (const RecipePath& path : recipe().outputs()) {
        if (const RenderedOutput* output = renderedOutput(path); output && output->name == fact(fact::output))
            return path;
    }
    return {};
}

std::optional<RecipePath> FailedBuild::findOwner() const
{
    QList<RecipePath> candidates = recipe().outputs();
    if (candidates.isEmpty())
        return RecipePath();
    const std::optional<RecipePath> named = namedOwner();
    const QString phase = fact(fact::phase);
    // An excerpt may leave out the line that starts the script.
    const bool inScript = phase != fact::testPhase && phase != fact::packagePhase &&
                          !m_finding.kind.startsWith("solve.") && !m_finding.kind.startsWith("package.");
    candidates.removeIf([&](const RecipePath& path) { return !renderedOutput(path); });
    if (!inScript)
        return named || candidates.size() != 1 ? named : candidates.first();

    // A log may name an output while the script that all outputs share is running.
    if (feedstock().format == RecipeFormat::MetaYaml)
        candidates.prepend(RecipePath());
    candidates.removeIf([&](const RecipePath& path) { return scriptsOf(path).isEmpty(); });
    QList<RecipePath> withBazel = m_finding.facts.contains(fact::underBazel) ? candidates : QList<RecipePath>();
    withBazel.removeIf([&](const RecipePath& path) { return shell::bazelCalls(programOf(path)).isEmpty(); });
    if (!withBazel.isEmpty())
        candidates = withBazel;
    if (named && (candidates.contains(*named) || candidates.isEmpty()))
        return named;
    if (candidates.size() == 1 || candidates.contains(RecipePath()))
        return candidates.first();
    return named;
}

} // namespace feedbench
