#include "models/recipe/explain/trace.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/v1/evaluation.h"
#include "models/recipe/render/v1/pin.h"
#include "models/recipe/render/v1/v1_renderer.h"

namespace feedbench {
namespace {

using namespace v1;

VariantValues withPlatforms(const VariantCases& origin, VariantValues values)
{
    values.insert("build_platform", origin.job.config.buildPlatform);
    return values;
}

/// Watches the renderer's own evaluation, so that an explanation cannot differ from the render.
class RecipeYamlTracer {
public:
    RecipeYamlTracer(const VariantCases& origin, const RecipeTemplate& recipe)
        : m_origin(origin), m_recipe(recipe), m_lines(recipe.source().text().split(u'\n'))
    {
    }

    Trace trace(const VariantValues& values)
    {
        const Observer observer{
            [this](const TemplateNode& text, qsizetype tag, const QString& value) { addValue(text, tag, value); },
            [this](const TemplateNode& choice, bool holds) { addCondition(choice, holds); }};
        jinja::Runtime runtime(m_origin.job.cancellation, jinja::Engine::MiniJinja);
        Evaluation evaluation(m_recipe, *m_origin.typedConfig, withPlatforms(m_origin, values), runtime, &observer);
        addKeys(evaluation.context().reads);
        for (const TemplateNode& section : m_recipe.root().children) {
            if (section.key == u"context")
                continue;
            const Evaluated result = evaluation.evaluate(section);
            addKeys(result.reads);
            addKeys(result.bareNames);
        }
        return m_trace;
    }

private:
    void addKeys(const KeyPlaces& places)
    {
        for (const auto& [key, line] : places.asKeyValueRange())
            m_trace.keyLines.insert(key, std::min(line, m_trace.keyLines.value(key, line)));
    }

    QString withPinFilledIn(const QString& value) const
    {
        const std::optional<Pin> pin = Pin::parse(value);
        const QList<RenderedOutput>& outputs = m_origin.variant.outputs;
        const auto sibling =
            pin && pin->isOnSibling ? std::ranges::find(outputs, pin->name, &RenderedOutput::name) : outputs.end();
        return sibling == outputs.end() ? Pin::shown(value)
                                        : pin->applyTo(sibling->version, sibling->predictedBuildString);
    }

    void addValue(const TemplateNode& text, qsizetype index, const QString& value)
    {
        if (index == 0 || m_tagged != &text) {
            m_tagged = &text;
            m_tags = m_recipe.source().tagsOf(text.written);
            m_tags.removeIf([](const JinjaTag& tag) { return tag.kind != JinjaTag::Kind::Print; });
        }
        if (index >= m_tags.size())
            return;
        const Location place = m_recipe.source().locate(m_tags[index].range);
        m_trace.addValues(
            {static_cast<int>(place.line), place.column},
            {static_cast<int>(place.endLine), place.endColumn, m_tags[index].code, {withPinFilledIn(value)}});
    }

    void addCondition(const TemplateNode& node, bool holds)
    {
        const int end = static_cast<int>(m_lines.value(node.line - 1).size()) + 1;
        m_trace.addValues({node.line, node.column}, {node.line, end, node.written.text(), {holds ? "true" : "false"}});
        if (const TemplateNode& untaken = node[holds ? u"else" : u"then"];
            !untaken.isMissing() && untaken.line != node.line)
            m_trace.leaveOut(untaken.line, lastLineOf(untaken));
    }

    int lastLineOf(const TemplateNode& branch) const
    {
        int last = branch.line;
        for (int line = branch.line + 1; line <= m_lines.size(); ++line) {
            const QString content = m_lines[line - 1].trimmed();
            if (content.isEmpty() || content.startsWith('#'))
                continue;
            const qsizetype column = m_lines[line - 1].indexOf(content) + 1;
            if (column < branch.column || (column == branch.column && !content.startsWith('-')))
                break;
            last = line;
        }
        return last;
    }

    const VariantCases& m_origin;
    const RecipeTemplate& m_recipe;
    QStringList m_lines;
    const TemplateNode* m_tagged = nullptr;
    QList<JinjaTag> m_tags; ///< Those of `m_tagged` that print.
    Trace m_trace;
};

} // namespace

Trace traceRecipeYaml(const VariantCases& origin, const VariantValues& values, const QString& text)
{
    const auto recipe = recipeTemplateOf(origin.job, text);
    if (recipe->root().isMissing())
        throw RecipeFault(recipe->findings().first());
    return RecipeYamlTracer(origin, *recipe).trace(values);
}

std::optional<bool> holdsInRecipeYaml(const VariantCases& origin, const VariantValues& values, const QString& condition)
{
    const auto recipe = recipeTemplateOf(origin.job, origin.job.request.files.read(origin.job.recipeFile()));
    jinja::Runtime runtime(origin.job.cancellation, jinja::Engine::MiniJinja);
    Evaluation evaluation(*recipe, *origin.typedConfig, withPlatforms(origin, values), runtime);
    try {
        const jinja::Value value = runtime.use(evaluation.scope().evaluate(jinja::parseExpression(condition)));
        return evaluation.scope().takeGaps().isEmpty() ? std::optional(value.isTrue()) : std::nullopt;
    } catch (const jinja::Error&) {
        return std::nullopt;
    }
}

} // namespace feedbench
