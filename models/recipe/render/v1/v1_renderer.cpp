#include "models/recipe/render/v1/v1_renderer.h"

#include "models/packages/strict_spec.h"
#include "models/recipe/model/pins.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/ci_keys.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/v1/packages.h"
#include "models/recipe/render/v1/pin.h"
#include "models/recipe/render/v1/rendered_text.h"

#include <set>

namespace feedbench {
namespace {

using namespace v1;
using Pins = QHash<QString, QString>;

void finishTexts(RecipeNode& node, const Pins& pins)
{
    if (Pin::isIn(node.text))
        node.text = pins.value(node.text, Pin::shown(node.text));
    for (RecipeNode& child : node.children)
        finishTexts(child, pins);
}

/// With its pins and its build string filled in, and its keys in the order of the recipe.
RecipeNode finished(RecipeNode node, const PartBuild& package)
{
    finishTexts(node, package.pins);
    if (RecipeNode build = node[u"build"]; !build[u"string"].isMissing() && !package.buildString.isEmpty()) {
        build.set({RecipeNode::Kind::Text, "string", build[u"string"].line, package.buildString});
        node.set(build);
    }
    std::ranges::stable_sort(node.children, {}, &RecipeNode::line);
    return node;
}

/// All cases of a config.
struct Run {
    Run(const RenderJob& job, const RecipeTemplate& recipe, VariantConfig variants)
        : config(std::move(variants)), runtime(job.cancellation, jinja::Engine::MiniJinja),
          cases(evaluateCases(recipe, config, runtime))
    {
    }

    VariantConfig config;
    jinja::Runtime runtime;
    QList<Case> cases;
};

class RecipeYamlRenderer {
public:
    RecipeYamlRenderer(const RenderJob& job, const RecipeTemplate& recipe)
        : m_job(job), m_recipe(recipe), m_here(job, recipe, VariantConfig(job)),
          m_packages(namePackages(recipe, m_here.cases, {nativePlatform()})), m_published(m_packages)
    {
        if (!job.config.path.isEmpty())
            runAsOnCi();
    }

    RenderResult render() const
    {
        RenderResult result{.findings = m_recipe.findings()};
        for (const Case& each : m_here.cases) {
            for (const Finding& finding : each.findings)
                addFinding(result.findings, finding);
        }
        QList<QList<qsizetype>> packagesByCase(m_here.cases.size());
        QList<qsizetype> all;
        for (qsizetype index = 0; index < m_packages.size(); ++index) {
            packagesByCase[m_packages[index].caseIndex].append(index);
            all.append(index);
        }
        if (!m_job.config.name.isEmpty()) {
            const qsizetype shown =
                all.isEmpty() ? 0 : std::ranges::min(m_packages, {}, &PartBuild::caseIndex).caseIndex;
            result.variants = {variantOf(m_here.cases[shown], m_here.cases, all)};
            return result;
        }
        QSet<QStringList> seen;
        for (qsizetype index = 0; index < m_here.cases.size(); ++index) {
            const Case& each = m_here.cases[index];
            RenderedVariant variant = variantOf(each, {each}, packagesByCase[index]);
            QStringList files;
            for (const RenderedOutput& output : std::as_const(variant.outputs))
                files.append(output.fileName());
            variant.selection = selectionOf(each);
            if (files.isEmpty() || !seen.contains(files))
                result.variants.append(variant);
            seen.insert(files);
        }
        return result;
    }

private:
    /// CI appends keys to the config, runs on the config's own platform and has the latest rattler-build. Each can
    /// change a name.
    void runAsOnCi()
    {
        VariantConfig config = m_here.config;
        const CiKeys ciKeys(m_job, m_here.config.space());
        bool differs = false;
        for (const QString& name : ciKeys.names()) {
            if (name == u"build_platform" || !m_recipe.names().counted.contains(name))
                continue;
            const CiKeys::Value value = ciKeys.valueOf(name);
            config.set(name, value.text.isEmpty() ? QString("unknown") : value.text);
            differs = true;
            if (!value.doubt.isEmpty())
                m_doubts.append(value.doubt);
        }
        const bool isElsewhere = m_job.config.buildPlatform != nativePlatform();
        if (differs)
            m_onCi.emplace(m_job, m_recipe, config);
        if (differs || std::ranges::any_of(m_packages, [&](const PartBuild& package) {
                return package.differsByRelease || (isElsewhere && package.part->naming.string);
            })) {
            QList<Case> cases = (m_onCi ? *m_onCi : m_here).cases; // Their findings are not this machine's.
            m_published = namePackages(m_recipe, cases, {m_job.config.buildPlatform, true});
        }
    }

    /// Null where CI's keys make other packages of the recipe.
    const PartBuild* publishedAs(qsizetype index) const
    {
        const bool isAlike =
            m_published.size() == m_packages.size() && m_published[index].part->index == m_packages[index].part->index;
        return isAlike ? &m_published[index] : nullptr;
    }

    VariantValues selectionOf(const Case& chosen) const
    {
        const VariantSpace& space = m_here.config.space();
        const VariantValues all = space.at(chosen.point);
        VariantValues selection;
        for (const int axis : space.varyingAxes({chosen.values.keyBegin(), chosen.values.keyEnd()})) {
            for (const QString& key : space.axes()[axis].keys)
                selection.insert(key, chosen.values.value(key, all.value(key)));
        }
        return selection;
    }

    RenderedVariant variantOf(const Case& shown, const QList<Case>& cases, const QList<qsizetype>& packages) const
    {
        RenderedVariant variant = m_job.emptyVariant();
        variant.values = m_here.config.space().at(shown.point);
        variant.values.insert(shown.values);
        variant.values.remove("build_platform");
        variant.recipeName = shown.top[m_recipe.isSplit() ? u"recipe" : u"package"][u"name"].text;
        variant.failed = hasError(m_recipe.findings()) ||
                         std::ranges::any_of(cases, [](const Case& each) { return hasError(each.findings); });
        if (variant.failed)
            return variant;
        std::set<std::array<QStringView, 5>> files;
        for (const qsizetype index : packages) {
            const PartBuild& package = m_packages[index];
            const PartBuild* published = publishedAs(index);
            if (files
                    .insert({package.buildString, (published ? *published : package).buildString, package.part->name,
                             package.part->version, package.part->noarch})
                    .second)
                variant.outputs.append(outputOf(package, published));
        }
        variant.skipped = variant.outputs.isEmpty();
        QSet<const Part*> seen;
        for (const Case& each : cases)
            addStagesAndSkips(variant, each, seen);
        const RecipeNode tree = treeOf(shown, packages);
        variant.rendered = textOf(tree);
        variant.tree = Deferred<RecipeNode>([tree] { return tree; });
        return variant;
    }

    void addStagesAndSkips(RenderedVariant& variant, const Case& from, QSet<const Part*>& seen) const
    {
        for (const auto& shared : from.parts) {
            const Part& part = *shared;
            if (seen.contains(&part))
                continue;
            if (part.skipLine > 0 && variant.skipped && variant.skipLine == 0)
                variant.skipLine = part.skipLine;
            if (part.skipLine > 0 && m_recipe.isSplit())
                variant.skippedOutputs.insert(part.name, part.skipLine);
            const auto inherits = [&](const auto& other) { return other->skipLine == 0 && other->stage == part.name; };
            const auto heir = part.isStaging ? std::ranges::find_if(from.parts, inherits) : from.parts.end();
            if (heir == from.parts.end())
                continue;
            seen.insert(&part);
            PartBuild stage{.part = &part};
            for (const auto& [key, value] : part.used.asKeyValueRange())
                stage.variant.insert(key, value.text);
            const auto isSame = [&](const RenderedOutput& known) {
                return known.name == part.name && known.variant == stage.variant;
            };
            if (std::ranges::any_of(variant.stages, isSame))
                continue;
            variant.stages.append(outputOf(stage, &stage));
            variant.stages.last().version = (*heir)->version;
            variant.stages.last().subdir.clear();
        }
    }

    /// Each output once: from the case on show, or else from the first that builds it.
    RecipeNode treeOf(const Case& shown, const QList<qsizetype>& packages) const
    {
        QMap<size_t, const PartBuild*> built;
        for (const qsizetype index : packages) {
            if (const PartBuild* package = publishedAs(index) ? publishedAs(index) : &m_packages[index];
                !built.contains(package->part->index))
                built.insert(package->part->index, package);
        }
        if (!m_recipe.isSplit())
            return finished(shown.top, built.isEmpty() ? PartBuild() : *built.first());
        RecipeNode outputs{RecipeNode::Kind::List, "outputs", m_recipe.root()[u"outputs"].line};
        for (const auto& part : shown.parts) {
            const PartBuild* package = built.value(part->index);
            outputs.children.append(package ? finished(package->part->own, *package) : finished(part->own, {}));
        }
        RecipeNode root = shown.top;
        root.set(outputs);
        return finished(root, {});
    }

    QList<Requirement> sectionOf(QStringView name, const PartBuild& package, const PartBuild& published) const
    {
        QList<Requirement> specs;
        for (const RecipeNode& item : package.part->whole[u"requirements"][name].children) {
            Requirement requirement{item.text, item.line};
            if (const std::optional<Pin> pin = Pin::parse(item.text)) {
                requirement.spec = published.pins.value(item.text, pin->name);
                requirement.pendingPin = pin->isOnSibling ? QString() : item.text;
                if (const QString here = package.pins.value(item.text, pin->name); here != requirement.spec)
                    requirement.provisionalSpec = here;
            } else if ((name == u"build" || name == u"host") && isStrictPackageName(item.text)) {
                if (const auto value = package.variant.constFind(normalKey(item.text)); value != package.variant.cend())
                    requirement.spec = withWildcard((item.text + ' ' + *value).trimmed());
            }
            specs.append(requirement);
        }
        return specs;
    }

    /// A script is a file if it is one line that names one, with or without its ending.
    QString scriptOf(const Part& part) const
    {
        const RecipeNode& script = part.whole[u"build"][u"script"];
        const bool isMap = script.kind == RecipeNode::Kind::Map;
        QStringList names = (isMap ? script[u"file"] : script).texts();
        if (names.isEmpty() && (isMap ? script[u"content"] : script).isMissing() &&
            (!m_recipe.isSplit() || part.isStaging))
            names = QStringList{"build"};
        if (names.size() != 1 || names.first().contains(u'\n') || names.first().size() > 200)
            return {};
        const bool hasEnding = names.first().section(u'/', -1).contains(u'.');
        const QString path =
            m_job.inRecipeFolder(names.first() + (hasEnding                                       ? ""
                                                  : m_job.config.buildPlatform.startsWith(u"win") ? ".bat"
                                                                                                  : ".sh"));
        return m_job.request.files.isFile(path) ? path : QString();
    }

    RenderedOutput outputOf(const PartBuild& package, const PartBuild* onCi) const
    {
        const Part& part = *package.part;
        const PartBuild& published = onCi ? *onCi : package;
        const auto section = [&](QStringView name) { return sectionOf(name, package, published); };
        RenderedOutput output{
            .name = part.name.toLower(),
            .version = part.version,
            .subdir = part.noarch.isEmpty() ? m_job.config.targetPlatform : QString("noarch"),
            .buildString = package.buildString,
            .predictedBuildString = published.buildString,
            .variant = package.variant,
            .hashedKeys = package.variant.keys(),
            .requirements = {section(u"build"), section(u"host"), section(u"run"), section(u"run_constraints")},
            .script = scriptOf(part),
            .line = part.line,
            .stage = part.stage.toLower()};
        if (!onCi)
            output.nameDoubts.append("The recipe renders differently with the keys that CI appends.");
        else if (published.buildString != package.buildString)
            output.nameDoubts = m_doubts;
        if (package.differsByRelease && m_job.config.path.isEmpty())
            output.nameDoubts.append(
                "Later releases than rattler-build 0.63 give an output that inherits from a stage the keys of that stage, and the build number and string of the top level.");
        output.contents =
            Deferred<PartContents>([whole = part.whole, pins = published.pins,
                                    file = output.script.mid(m_job.request.feedstock.recipeFolder.size() + 1)] {
                return PartContents::read(finished(whole, {.pins = pins}), RecipeFormat::RecipeYaml, file);
            });
        return output;
    }

    const RenderJob& m_job;
    const RecipeTemplate& m_recipe;
    Run m_here;
    QList<PartBuild> m_packages;
    QList<PartBuild> m_published;
    std::optional<Run> m_onCi;
    QStringList m_doubts;
};

} // namespace

std::shared_ptr<const RecipeTemplate> recipeTemplateOf(const RenderJob& job, const QString& text)
{
    return job.cache.recipeTemplates.get(job.recipeFile() + u'\0' + text,
                                         [&] { return RecipeTemplate(job.recipeFile(), text); });
}

RenderResult renderRecipeYaml(const RenderJob& job)
{
    const auto recipe = recipeTemplateOf(job, job.request.files.read(job.recipeFile()));
    RenderResult failure{{job.emptyVariant()}, recipe->findings()};
    failure.variants.first().failed = true;
    try {
        return recipe->root().isMissing() ? failure : RecipeYamlRenderer(job, *recipe).render();
    } catch (const RecipeFault& fault) {
        failure.findings.append(fault.finding());
    } catch (const jinja::Error& error) {
        failure.findings.append(RecipeFault("limit", error.message(), {job.recipeFile()}).finding());
    }
    return failure;
}

} // namespace feedbench
