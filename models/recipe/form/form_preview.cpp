#include "models/recipe/form/form_preview.h"

#include "models/core/input_error.h"
#include "models/recipe/explain/trace.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/written/conditions.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline_queries.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

QString renderedValue(const FormField& field, const Trace& trace)
{
    QString text;
    qsizetype copied = 0;
    for (const JinjaTag& tag : jinjaTags(field.written, field.place.format)) {
        if (tag.kind != JinjaTag::Kind::Print)
            continue;
        const auto end = trace.expressions.lowerBound({field.line + 1, 0});
        const auto found = std::find_if(trace.expressions.lowerBound({field.line, 0}), end,
                                        [&](const ExpressionValue& each) { return each.source == tag.code; });
        if (found == end)
            return {};
        text += field.written.sliced(copied, tag.range.start - copied) + found->values.join(" | ");
        copied = tag.range.end;
    }
    return copied == 0 ? QString() : text + field.written.sliced(copied);
}

QString specOf(const FormField& field, const Trace& trace)
{
    static const QRegularExpression pin(R"(pin_subpackage\(\s*["'](?<name>[^"']+)["']\s*[,)])");
    static const QRegularExpression exact(R"(exact\s*=\s*[tT]rue)");
    if (const QRegularExpressionMatch match = pin.match(field.written); match.hasMatch())
        return match.captured("name") + (field.written.contains(exact) ? " VERSION BUILD" : "");
    const QString rendered = renderedValue(field, trace);
    return rendered.isEmpty() ? field.written : rendered;
}

std::optional<bool> holdsIn(const QString& condition, const VariantCases& origin, const VariantValues& values)
{
    if (origin.job.request.feedstock.format == RecipeFormat::MetaYaml)
        return ConditionContext{origin.job.config.buildPlatform, values}.decide(condition);
    return holdsInRecipeYaml(origin, values, condition);
}

Verdict judge(const QString& condition, const VariantCases& origin)
{
    qsizetype count = 0;
    for (const VariantValues& values : origin.cases) {
        const std::optional<bool> holds = holdsIn(condition, origin, values);
        if (!holds)
            return Verdict::Unknown;
        count += *holds ? 1 : 0;
    }
    return count == 0 ? Verdict::No : count == origin.cases.size() ? Verdict::Yes : Verdict::Partly;
}

QStringList keyTests(const QString& key, const QString& value, bool isMeta)
{
    if (key == "python") {
        QString version = majorMinor(value);
        return {isMeta ? "py >= " + version.remove('.') : "match(python, \">=" + version + "\")"};
    }
    if (value.compare(u"true", Qt::CaseInsensitive) == 0 || value.compare(u"false", Qt::CaseInsensitive) == 0)
        return {key, "not " + key};
    bool isNumber = false;
    value.toLongLong(&isNumber); // conda-build's selectors see whole numbers as numbers.
    const QString literal = isNumber && isMeta ? value : writeLiteral(value, {});
    if (value == "None")
        return {key + " != " + literal, key + " == " + literal};
    return {key + " == " + literal};
}

} // namespace

QHash<QString, FieldPreview> previewFields(const QList<FormGroup>& groups, const Trace& trace)
{
    QHash<QString, FieldPreview> previews;
    for (const FormGroup& group : groups) {
        for (const FormField& field : group.fields) {
            if (field.isPresent())
                previews.insert(field.id, {field.isMultiline ? QString() : renderedValue(field, trace),
                                           trace.leftOut.contains(field.line)});
        }
    }
    return previews;
}

QList<RenderedOutput> writtenOutputs(const RecipeForm& form, const Trace& trace)
{
    QList<RenderedOutput> outputs;
    for (qsizetype scope = 1; scope < form.scopes().size(); ++scope) {
        RenderedOutput output{.line = form.scopes()[scope].line};
        Requirements& all = output.requirements;
        const QHash<QString, QList<Requirement>*> sections{{"build", &all.build},
                                                           {"host", &all.host},
                                                           {"run", &all.run},
                                                           {"requirements", &all.run},
                                                           {"run_constrained", &all.runConstrained},
                                                           {"run_constraints", &all.runConstrained}};
        for (const FormGroup& group :
             form.groups(scope, FormSection::Package) + form.groups(scope, FormSection::Requirements)) {
            for (const FormField& field : group.fields) {
                if (!field.isPresent() || trace.leftOut.contains(field.line))
                    continue;
                if (field.label == "name")
                    output.name = specOf(field, trace);
                else if (QList<Requirement>* section = sections.value(group.title))
                    section->append(Requirement{specOf(field, trace), field.line});
            }
        }
        if (!output.name.isEmpty())
            outputs.append(output);
    }
    return outputs;
}

QList<Verdict> judgeCondition(const QString& condition, const RenderRequest& request,
                              const QList<RenderedVariant>& variants, const Cancellation& cancellation)
{
    if (condition.isEmpty())
        return QList<Verdict>(variants.size(), Verdict::Yes);
    RenderCache cache;
    QList<Verdict> verdicts;
    for (const RenderedVariant& variant : variants) {
        cancellation.throwIfCancelled();
        try {
            verdicts.append(judge(condition, VariantCases(request, variant, cache, cancellation)));
        } catch (const RecipeFault&) {
            verdicts.append(Verdict::Unknown);
        } catch (const InputError&) {
            verdicts.append(Verdict::Unknown);
        }
    }
    return verdicts;
}

QStringList conditionChoices(const RecipeForm& form, const QList<RenderedVariant>& variants)
{
    QStringList choices{"linux",
                        "osx",
                        "win",
                        "unix",
                        "not win",
                        "linux and x86_64",
                        "linux and aarch64",
                        "osx and arm64",
                        "build_platform != target_platform",
                        "build_platform == target_platform"};
    const bool isMeta = form.format() == RecipeFormat::MetaYaml;
    forEachNode(form.editor().root(), [&](const OutlineNode& node) {
        if (isMeta ? !node.selector.isEmpty() : node.key == "if")
            choices.append(isMeta ? node.selector : readScalar(node, form.format()).simplified());
    });

    QMap<QString, QStringList> values;
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.outputs) {
            for (const auto& [key, value] : output.variant.asKeyValueRange()) {
                if (!values[key].contains(value))
                    values[key].append(value);
            }
        }
    }
    // Keys that tell variants apart come before those with one value.
    for (const bool varies : {true, false}) {
        for (const auto& [key, all] : values.asKeyValueRange()) {
            if ((all.size() > 1) != varies || key.startsWith("channel_") || key.startsWith("__") || key.contains('-'))
                continue;
            for (const QString& value : std::as_const(all))
                choices += keyTests(key, value, isMeta);
        }
    }
    choices.removeDuplicates();
    return choices;
}

} // namespace feedbench
