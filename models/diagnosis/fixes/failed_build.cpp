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

QString sectionName(Section section)
{
    return QStringList{"build", "host", "run", "test"}.at(static_cast<int>(section));
}

QString requiredName(const OutlineNode& item)
{
    static const QRegularExpression name(R"(^([\w-]+::)?(?<name>[\w.+-]+)(?=$|[\s<>=!~\[]))");
    const QRegularExpressionMatch match = name.match(item.text());
    return match.hasMatch() ? match.captured("name") : item.text();
}

FailedBuild::FailedBuild(const Finding& finding, const Feedstock& feedstock, const FileSet& files,
                         const QList<RenderedVariant>& variants, const QString& config)
    : m_finding(finding), m_feedstock(feedstock), m_files(files), m_variants(variants),
      m_variant(failingVariant(finding, variants, config)), m_recipe(files.read(feedstock.recipeFile), feedstock.format)
{
    m_owner = findOwner();
    if (m_owner)
        m_program = programOf(*m_owner);
}

bool FailedBuild::logMentions(const QString& text) const
{
    return quotedLog(m_finding).contains(text);
}

const RenderedOutput* FailedBuild::renderedOutput(const RecipePath& owner) const
{
    if (m_recipe.outputs().isEmpty())
        return m_variant.outputs.isEmpty() ? nullptr : &m_variant.outputs.first();
    const OutlineNode* node = owner.isEmpty() ? nullptr : m_recipe.find(owner);
    if (!node)
        return nullptr;
    const OutlineNode* name = node->child("name") ? node->child("name") : node->find({"package", "name"});
    const qsizetype lastLine =
        node->line + QStringView(m_recipe.text()).sliced(node->start, node->end - 1 - node->start).count('\n');
    const RenderedOutput* found = nullptr;
    for (const RenderedOutput& output : m_variant.outputs) {
        const bool matches =
            (name && name->text() == output.name) || (node->line <= output.line && output.line <= lastLine);
        if (matches && (!found || output.name == fact(fact::output))) // A Jinja loop makes several from one.
            found = &output;
    }
    return found;
}

QList<shell::Script> FailedBuild::scriptsOf(const RecipePath& owner) const
{
    return buildScripts(m_feedstock, m_files, m_recipe, owner, m_variant);
}

shell::Program FailedBuild::programOf(const RecipePath& owner) const
{
    return shell::Program::read(scriptsOf(owner), m_feedstock.recipeFolder, m_files, scriptVariables(m_variant));
}

std::optional<RecipePath> FailedBuild::namedOwner() const
{
    for (const RecipePath& path : m_recipe.outputs()) {
        if (const RenderedOutput* output = renderedOutput(path); output && output->name == fact(fact::output))
            return path;
    }
    return {};
}

std::optional<RecipePath> FailedBuild::findOwner() const
{
    QList<RecipePath> candidates = m_recipe.outputs();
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
    if (m_feedstock.format == RecipeFormat::MetaYaml)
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

std::optional<shell::Step> FailedBuild::firstBuildStep() const
{
    static const QRegularExpression builder(
        R"(^(configure|cmake|g?make|ninja|meson|scons|cargo|pip3?|python[\d.]*|nvcc|g?cc|[cg]\+\+|)"
        R"(\$\{(CC|CXX|FC|GCC|GXX|PYTHON|R|NVCC)\}|\$?\{\{ ?PYTHON ?\}\})$)");
    if (const QList<shell::BazelCall> calls = shell::bazelCalls(m_program); !calls.isEmpty())
        return calls.first().step;
    for (const shell::Step& step : m_program.steps) {
        const shell::Command& command = step.command();
        const bool isSubstituted = step.script->scopes.value(command.scope).kind == shell::Scope::Kind::Substitution;
        if (!isSubstituted && builder.match(command.program()).hasMatch())
            return step;
    }
    return {};
}

std::optional<RecipePath> FailedBuild::pathOf(Section section) const
{
    if (!m_owner)
        return {};
    if (section != Section::Test)
        return *m_owner + RecipePath{"requirements", sectionName(section)};
    if (m_feedstock.format == RecipeFormat::MetaYaml)
        return *m_owner + RecipePath{"test", "requires"};
    const OutlineNode* tests = m_recipe.find(*m_owner + RecipePath{"tests"});
    for (size_t index = 0; tests && index < tests->children.size(); ++index) {
        if (tests->children[index].child("script"))
            return *m_owner + RecipePath{"tests", '#' + QString::number(index), "requirements", "run"};
    }
    return {};
}

QList<const OutlineNode*> FailedBuild::items(Section section) const
{
    const std::optional<RecipePath> path = pathOf(section);
    const OutlineNode* list = path ? m_recipe.find(*path) : nullptr;
    return list ? list->scalars() : QList<const OutlineNode*>();
}

bool FailedBuild::lists(Section section, const QString& package) const
{
    const RenderedOutput* output = m_owner && section != Section::Test ? renderedOutput(*m_owner) : nullptr;
    if (!output) {
        return std::ranges::any_of(items(section), [&](const OutlineNode* item) {
            return requiredName(*item) == package && appliesTo(*item, m_variant);
        });
    }
    const Requirements& all = output->requirements;
    const QList<Requirement>& listed = section == Section::Build  ? all.build
                                       : section == Section::Host ? all.host
                                                                  : all.run;
    return std::ranges::any_of(listed, [&](const Requirement& each) { return each.name() == package; });
}

} // namespace feedbench
