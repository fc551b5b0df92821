#include "app/cli/render.h"

#include "app/cli/arguments.h"
#include "app/cli/channel_use.h"
#include "app/cli/each_recipe.h"
#include "app/cli/output.h"
#include "app/cli/render_explanation.h"
#include "app/cli/render_impact.h"
#include "app/cli/render_matrix.h"
#include "models/core/input_error.h"
#include "models/recipe/impact/baseline.h"
#include "models/recipe/impact/impact_wording.h"

#include <algorithm>

namespace feedbench::cli {
namespace {

Syntax renderSyntax()
{
    return {
        "render",
        "Shows the packages that a recipe builds, or every recipe of a folder, without running anything. With --set, it also shows what that changes.",
        {"PATH..."},
        renderOptions("Render") +
            QList<QCommandLineOption>{
                {"rev", "Show what the working tree changes against this git revision.", "GIT_REV"},
                {"solve", "With --set or --rev: solve both sides, and compare their final dependencies."},
                {"offline", "With --solve: use only the cached channels."},
                {"matrix", "Print a table of variants by outputs, with the lines that skip any."},
                {"explain", "Also say why each key counts, and which lines each variant leaves out."},
                {"recipe", "Also print the recipe as each variant renders it."}}};
}

QJsonObject valuesJson(const VariantValues& values)
{
    QJsonObject object;
    for (const auto& [key, value] : values.asKeyValueRange())
        object.insert(key, value);
    return object;
}

QJsonObject outputJson(const RenderedOutput& output, const RenderedVariant& variant)
{
    QJsonObject requirements;
    QJsonObject finalPins;
    QJsonArray unresolved;
    for (const auto& [section, specs] : sectionsOf(output.requirements)) {
        QJsonArray list;
        for (const Requirement& requirement : specs) {
            list.append(requirement.provisionalSpec.isEmpty() ? requirement.spec : requirement.provisionalSpec);
            if (!requirement.provisionalSpec.isEmpty())
                finalPins.insert(requirement.provisionalSpec, requirement.spec);
            if (requirement.needsSolve())
                unresolved.append(requirement.spec);
        }
        requirements.insert(section, list);
    }
    return {{"config", variant.config},
            {"label", variant.label},
            {"name", output.name},
            {"version", output.version},
            {"subdir", output.subdir},
            {"build_string", output.buildString},
            {"predicted_build_string", output.predictedBuildString},
            {"file_name", output.fileName()},
            {"name_doubts", QJsonArray::fromStringList(output.nameDoubts)},
            {"variant", valuesJson(output.variant)},
            {"requirements", requirements},
            {"final_pins", finalPins},
            {"unresolved", unresolved}};
}

QString stateOf(const RenderedVariant& variant)
{
    return variant.failed ? "failed" : variant.skipped ? "skipped" : "rendered";
}

QJsonObject resultJson(const RenderResult& result, const RenderRequest& request, const Arguments& given)
{
    const RenderExplanation explanation(request);
    QJsonArray outputs;
    QJsonArray variants;
    for (const RenderedVariant& variant : result.variants) {
        for (const RenderedOutput& output : variant.outputs)
            outputs.append(outputJson(output, variant));
        QJsonObject entry{{"config", variant.config}, {"label", variant.label}, {"state", stateOf(variant)}};
        if (variant.skipLine > 0)
            entry.insert("skip_line", variant.skipLine);
        if (given.isSet("explain"))
            explanation.addTo(entry, variant);
        if (given.isSet("recipe"))
            entry.insert("recipe", variant.rendered.text);
        variants.append(entry);
    }
    return {{"outputs", outputs},
            {"variants", variants},
            {"findings", findingsJson(result.findings, request.feedstock.recipeFolder)}};
}

QString variantText(const RenderedVariant& variant, const RenderExplanation& explanation, const Arguments& given)
{
    QString text = variant.label;
    if (!variant.config.isEmpty() && variant.config != variant.label)
        text += "  (" + variant.config + ')';
    text += '\n';
    if (variant.failed)
        text += "  does not render\n";
    else if (variant.skipped)
        text += variant.skipLine > 0 ? QString("  skipped by line %1\n").arg(variant.skipLine) : "  skipped\n";
    for (const RenderedOutput& output : variant.outputs) {
        text += "  " + output.subdir + '/' + output.fileName() +
                (output.nameDoubts.isEmpty() ? "\n" : "  (name uncertain)\n");
        for (const QString& doubt : output.nameDoubts)
            text += "    " + doubt + '\n';
    }
    if (given.isSet("explain"))
        text += explanation.text(variant);
    return given.isSet("recipe") ? text + '\n' + variant.rendered.text : text;
}

/// All that was asked for.
struct Report {
    RenderRequest request;
    RenderResult result;
    std::optional<VariantMatrix> matrix;
    std::optional<Impact> impact;
};

Report reportOf(const Feedstock& feedstock, const Arguments& given)
{
    const Renderer renderer;
    Report report{.request = renderRequestOf(feedstock, given)};
    report.result = renderer.render(report.request);
    if (given.isSet("matrix"))
        report.matrix = matrixOf(report.result.variants, report.request, renderer);
    if (given.isSet("rev") || given.isSet("set")) {
        const Baseline baseline =
            given.isSet("rev") ? Baseline{Baseline::Source::Revision, given.value("rev")} : Baseline{};
        ChannelClient client(reachOf(given), {}, progressOnTerminal());
        if (given.isSet("solve"))
            requireSolver();
        report.impact = impactAgainst(baseline, report.request, report.result, renderer, {},
                                      given.isSet("solve") ? &client : nullptr);
        showProgress({});
    }
    return report;
}

QJsonObject reportJson(const Report& report, const Arguments& given)
{
    QJsonObject json = resultJson(report.result, report.request, given);
    if (report.matrix)
        json.insert("matrix", matrixJson(*report.matrix));
    if (report.impact) {
        QJsonObject impact = impactJson(*report.impact);
        impact.insert("rev", given.isSet("rev") ? QJsonValue(given.value("rev")) : QJsonValue());
        impact.insert("set", valuesJson(report.request.overrides));
        json.insert("impact", impact);
    }
    return json;
}

QString impactHeading(const Arguments& given)
{
    const QString settings = given.values("set").join(' ');
    if (!given.isSet("rev"))
        return "What if " + settings;
    return "Against " + given.value("rev") + (settings.isEmpty() ? QString() : ", with " + settings);
}

QString renderText(const Report& report, const Arguments& given)
{
    QStringList parts;
    if (report.matrix)
        parts.append(matrixText(*report.matrix));
    if (!report.matrix || given.isSet("recipe") || given.isSet("explain")) {
        const RenderExplanation explanation(report.request);
        for (const RenderedVariant& variant : report.result.variants)
            parts.append(variantText(variant, explanation, given));
    }
    if (report.impact)
        parts.append(impactHeading(given) + '\n' + ImpactWording::text(*report.impact));
    if (report.impact && report.impact->counts.changed > 0 && given.isSet("rev"))
        parts.append("`feedbench bump PATH --build-number` raises the build number.\n");
    if (!report.result.findings.isEmpty())
        parts.append(findingsText(report.result.findings, report.request.feedstock.recipeFolder));
    return parts.join('\n');
}

} // namespace

ExitStatus render(const QStringList& arguments)
{
    const Arguments given(renderSyntax(), arguments);
    if (given.isSet("solve") && !given.isSet("rev") && !given.isSet("set"))
        throw InputError({}, "--solve needs --set or --rev; `feedbench solve` solves the recipe as it is");
    return reportOnEachRecipe(given, [&](const Feedstock& feedstock) {
        const Report report = reportOf(feedstock, given);
        return RecipeReport{hasError(report.result.findings) ? ProblemFound : NothingWrong,
                            given.wantsJson() ? reportJson(report, given) : QJsonObject(),
                            given.wantsJson() ? QString() : renderText(report, given)};
    });
}

} // namespace feedbench::cli
