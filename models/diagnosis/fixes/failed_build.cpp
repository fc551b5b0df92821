#include "models/diagnosis/fixes/failed_build.h"

#include "models/diagnosis/facts.h"
#include "models/recipe/edit/build_scripts.h"
#include "models/shell/bazel_calls.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

QString quotedLog(const Finding& finding)
{
    QStringList lines = finding.subjects + finding.facts.values();
    for (const Evidence& evidence : finding.evidence)
        lines.append(evidence.text);
    return lines.join('\n');
}

int likelihood(const RenderedVariant& variant, const QString& log)
{
    static const QList<std::pair<QString, QRegularExpression>> signs = {
        {"osx", QRegularExpression(R"(apple-darwin|\.dylib|MacOSX|library not found for|/Users/)")},
        {"win", QRegularExpression(R"(\b(LNK|C)\d{4}\b|\b[A-Z]:\\|\.exe\b|is not recognized as)")},
        {"aarch64", QRegularExpression("aarch64")},
        {"arm64", QRegularExpression("arm64")},
        {"ppc64le", QRegularExpression("powerpc64le|ppc64le")}};
    static const QRegularExpression cuda("cuda|nvcc|cicc|cudnn|nccl", QRegularExpression::CaseInsensitiveOption);
    int score = variant.targetPlatform == nativePlatform() ? 2 : 0;
    for (const auto& [platform, sign] : signs)
        score += variant.targetPlatform.contains(platform) && sign.match(log).hasMatch() ? 4 : 0;
    const bool usesCuda = variant.values.value("cuda_compiler_version", "None") != "None";
    return score + (usesCuda == cuda.match(log).hasMatch() ? 1 : 0);
}

const RenderedVariant& failingVariant(const Finding& finding, const QList<RenderedVariant>& variants,
                                      const QString& config)
{
    const QString log = quotedLog(finding);
    return *std::ranges::max_element(variants, {}, [&](const RenderedVariant& variant) {
        return std::pair(variant.config == config, likelihood(variant, log));
    });
}

} // namespace

FailedBuild::FailedBuild(const Finding& finding, const Feedstock& feedstock, const FileSet& files,
                         const RecipeEditor& recipe, const QList<RenderedVariant>& variants, const QString& config)
    : BuildPart(feedstock, files, recipe, variants, failingVariant(finding, variants, config),
                finding.facts.value(fact::output)),
      m_finding(finding)
{
    if (const std::optional<RecipePath> failing = findOwner())
        choose(*failing, programOf(*failing));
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
    return shell::Program::read(scriptsOf(owner), feedstock().recipeFolder, files(), scriptVariables(variant()));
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
    const bool inScript = (phase.isEmpty() || phase == fact::buildPhase) && !m_finding.kind.startsWith("solve.") &&
                          !m_finding.kind.startsWith("package.");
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
