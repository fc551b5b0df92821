#include "models/recipe/render/meta/recipe_pass.h"

#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/render_cache.h"

#include <algorithm>

namespace feedbench {
namespace {

VariantValues packageNames(const PackageSpec& top)
{
    return {{"PKG_NAME", top.name}, {"PKG_VERSION", top.version}, {"PKG_BUILDNUM", top.buildNumber()}};
}

void mapThrough(QList<int>& lines, const RenderedText& earlier)
{
    for (int& line : lines)
        line = earlier.sourceLine(line);
}

} // namespace

PassRunner::PassRunner(const RenderJob& job, const VariantSpace& space, const RecipeSource& source)
    : m_job(job), m_space(space), m_source(source), m_package(packageNames({}))
{
    for (const QString& name : {QStringLiteral("recipe_append.yaml"), QStringLiteral("recipe_clobber.yaml")}) {
        if (job.request.files.isFile(job.inRecipeFolder(name)))
            m_overlays.append({name, name.contains("append")});
    }
}

RecipePass PassRunner::run(const VariantValues& variant)
{
    m_job.cancellation.throwIfCancelled();
    const QString& file = m_job.recipeFile();
    const ConditionContext selectors{m_job.config.buildPlatform, variant};
    Selection selection = m_source.text().select(selectors, file);
    const Expansion expansion = expandUntilSettled(selection, selectors);
    RecipePass pass{variant, std::move(selection.kept), expansion.text};
    pass.findings = expansion.findings;
    pass.keysRead = expansion.keysRead;
    try {
        pass.document = std::make_shared<const RenderedDocument>(pass.text, file, m_job.cache.yaml);
        const RenderedDocument& document = *pass.document;
        const SelectedSource source(m_source, pass.kept);
        pass.top = topLevelOf(document, selectors);
        const bool pinsSubpackage =
            source.contains(source.requirements(source.outsideOutputs()), Phrase::PinSubpackage);
        pass.packages = readPackages(document, pass.top, pinsSubpackage, file);
    } catch (const RecipeFault&) {
        // The gap that a missing name leaves is the likelier cause.
        const auto error = std::ranges::find(pass.findings, Severity::Error, &Finding::severity);
        if (error == pass.findings.end())
            throw;
        throw RecipeFault(*error);
    }
    return pass;
}

Expansion PassRunner::expand(const RenderedText& selected, const ConditionContext& selectors) const
{
    const auto locate = [&](jinja::Position at) {
        const int line = std::min(at.line, static_cast<int>(selected.sourceLines.size()));
        return Location{m_job.recipeFile(), selected.sourceLine(line), at.column};
    };
    jinja::Runtime runtime(m_job.cancellation);
    TemplateContext context(m_job, m_space, selectors, m_package, runtime);
    jinja::Output output;
    try {
        const auto statements =
            m_job.cache.templates.get(selected.text, [&] { return jinja::parseTemplate(selected.text); });
        output = jinja::render(*statements, runtime, context.environment());
    } catch (const jinja::Error& error) {
        throw RecipeFault("jinja", "Jinja: " + error.message(), locate(error.position()));
    }
    mapThrough(output.lines, selected);
    Expansion expansion{
        selectAgain({output.text, output.lines}, selectors), {}, context.packageNamesRead(), context.hasReadFiles()};
    for (const jinja::UndefinedUse& use : runtime.undefinedUses())
        expansion.findings.append(undefinedFinding(use.value, locate(use.position)));
    for (const auto& [key, position] : context.keysRead().asKeyValueRange())
        expansion.keysRead.insert(key, static_cast<int>(locate(position).line));
    return expansion;
}

/// An edit to a comment, to a script, or to a line that this variant leaves out gives the template nothing new.
Expansion PassRunner::recallOrExpand(const Selection& selection, const ConditionContext& selectors) const
{
    QString inputs = m_job.recipeFile() + u'\0' + selectors.buildPlatform + u'\0';
    inputs.reserve(selection.text.text.size() * 5 / 4);
    for (const VariantValues* values : {&selectors.variant, &m_package}) {
        for (const auto& [key, value] : values->asKeyValueRange())
            inputs.append(key).append(m_space.isStructured(value) ? u':' : u'=').append(value).append(u'\0');
    }
    for (size_t line = 0; line < selection.kept.size(); ++line) {
        if (!selection.kept[line])
            inputs.append(QString::number(line)).append(u' ');
    }
    inputs.append(u'\0').append(selection.text.text);
    if (const auto known = m_job.cache.expansions.find(inputs))
        return *known;
    const auto expansion = std::make_shared<const Expansion>(expand(selection.text, selectors));
    if (!expansion->readFiles)
        m_job.cache.expansions.insert(inputs, expansion, expansion->text.text.size());
    return *expansion;
}

/// PKG_NAME and its kin are read from the recipe's own result, so a template that uses them may need to run again.
Expansion PassRunner::expandUntilSettled(const Selection& selection, const ConditionContext& selectors)
{
    constexpr int maxRuns = 3;
    for (int run = 1;; ++run) {
        Expansion expansion = recallOrExpand(selection, selectors);
        if (expansion.packageNamesRead.isEmpty() || run == maxRuns)
            return expansion;
        const RenderedDocument head(expansion.text, m_job.recipeFile(), m_job.cache.yaml, {"package", "build"});
        const VariantValues assumed = std::exchange(m_package, packageNames(topLevelOf(head, selectors)));
        const auto wasRight = [&](const QString& name) { return assumed.value(name) == m_package.value(name); };
        if (std::ranges::all_of(expansion.packageNamesRead, wasRight))
            return expansion;
    }
}

RenderedText PassRunner::selectAgain(const RenderedText& expanded, const ConditionContext& selectors) const
{
    try {
        RenderedText text = SelectableText(expanded.text).select(selectors, m_job.recipeFile()).text;
        mapThrough(text.sourceLines, expanded);
        return text;
    } catch (const RecipeFault& fault) {
        Finding finding = fault.finding();
        finding.location = {m_job.recipeFile(), expanded.sourceLine(static_cast<int>(finding.location.line))};
        throw RecipeFault(finding);
    }
}

PackageSpec PassRunner::topLevelOf(const RenderedDocument& document, const ConditionContext& selectors) const
{
    PackageSpec top = readTopLevel(document, m_job.recipeFile());
    for (const auto& [name, append] : m_overlays) {
        const QString path = m_job.inRecipeFolder(name);
        const RenderedText text = SelectableText(m_job.readFeedstockFile(name)).select(selectors, path).text;
        layOver(top, readTopLevel(RenderedDocument(text, path, m_job.cache.yaml), path), append);
    }
    return top;
}

} // namespace feedbench
