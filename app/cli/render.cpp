#include "app/cli/render.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/recipe/render.h"
#include "models/text/input_error.h"

#include <algorithm>

namespace feedbench::cli {
namespace {

Syntax syntax()
{
    return {"render",
            "Shows the packages that a recipe builds, without solving, downloading or running anything.",
            {"PATH"},
            {{"config", "Render this file of .ci_support, named without .yaml. May be repeated.", "NAME"},
             {{"m", "variant-config-files"}, "Lay this variant file over the others. May be repeated.", "FILE"},
             {"platform", "Render for this platform, such as osx-arm64.", "SUBDIR"},
             {"set", "Give a variant key this value, whatever the files say. May be repeated.", "KEY=VALUE"},
             {"recipe", "Also print the recipe as each variant renders it."}}};
}

VariantValues overridesOf(const QStringList& settings)
{
    VariantValues overrides;
    for (const QString& setting : settings) {
        if (setting.indexOf('=') < 1)
            throw InputError({}, QString("--set needs KEY=VALUE, not '%1'").arg(setting));
        overrides.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }
    return overrides;
}

QList<std::pair<QString, QList<Requirement>>> sectionsOf(const Requirements& all)
{
    return {{"build", all.build}, {"host", all.host}, {"run", all.run}, {"run_constrained", all.runConstrained}};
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
            if (requirement.unresolved)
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
            {"variant", valuesJson(output.variant)},
            {"requirements", requirements},
            {"final_pins", finalPins},
            {"unresolved", unresolved}};
}

QString stateOf(const RenderedVariant& variant)
{
    return variant.failed ? "failed" : variant.skipped ? "skipped" : "rendered";
}

QJsonObject resultJson(const RenderResult& result, const Feedstock& feedstock, bool withRecipe)
{
    QJsonArray outputs;
    QJsonArray variants;
    for (const RenderedVariant& variant : result.variants) {
        for (const RenderedOutput& output : variant.outputs)
            outputs.append(outputJson(output, variant));
        QJsonObject entry{{"config", variant.config}, {"label", variant.label}, {"state", stateOf(variant)}};
        if (variant.skipLine > 0)
            entry.insert("skip_line", variant.skipLine);
        if (withRecipe)
            entry.insert("recipe", variant.rendered.text);
        variants.append(entry);
    }
    return {{"outputs", outputs},
            {"variants", variants},
            {"findings", findingsJson(result.findings, feedstock.recipeFolder)}};
}

QString variantText(const RenderedVariant& variant, bool withRecipe)
{
    QString text = variant.label;
    if (!variant.config.isEmpty() && variant.config != variant.label)
        text += "  (" + variant.config + ')';
    text += '\n';
    if (variant.failed)
        text += "  does not render\n";
    else if (variant.skipped)
        text += variant.skipLine > 0 ? QString("  skipped by line %1\n").arg(variant.skipLine) : "  skipped\n";
    for (const RenderedOutput& output : variant.outputs)
        text += "  " + output.subdir + '/' + output.fileName() + '\n';
    return withRecipe ? text + '\n' + variant.rendered.text : text;
}

} // namespace

ExitStatus render(const QStringList& arguments)
{
    const Arguments given(syntax(), arguments);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    const RenderResult result = Renderer().render({.feedstock = feedstock,
                                                   .configs = given.values("config"),
                                                   .variantFiles = given.values("m"),
                                                   .platform = given.value("platform"),
                                                   .overrides = overridesOf(given.values("set"))});
    if (given.wantsJson()) {
        printJson(resultJson(result, feedstock, given.isSet("recipe")));
    } else {
        QStringList parts;
        for (const RenderedVariant& variant : result.variants)
            parts.append(variantText(variant, given.isSet("recipe")));
        if (!result.findings.isEmpty())
            parts.append(findingsText(result.findings, feedstock.recipeFolder));
        print(parts.join('\n'));
    }
    return hasError(result.findings) ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
