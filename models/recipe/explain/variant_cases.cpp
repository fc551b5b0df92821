#include "models/recipe/explain/variant_cases.h"

namespace feedbench {
namespace {

CiConfig configOf(const Feedstock& feedstock, const RenderedVariant& variant)
{
    if (!variant.config.isEmpty())
        return feedstock.config(variant.config);
    return {.targetPlatform = variant.targetPlatform, .buildPlatform = variant.buildPlatform};
}

QList<VariantFile> filesOf(const RenderJob& job)
{
    QList<VariantFile> files;
    for (const QString& path : job.variantFilePaths())
        files.append(job.readVariantFile(path));
    return files;
}

} // namespace

VariantCases::VariantCases(const RenderRequest& request, const RenderedVariant& variant, RenderCache& cache,
                           const Cancellation& cancellation)
    : variant(variant), job{request, configOf(request.feedstock, variant), cache, cancellation},
      typedConfig(request.feedstock.format == RecipeFormat::RecipeYaml ? std::make_shared<v1::VariantConfig>(job)
                                                                       : nullptr),
      files(typedConfig ? typedConfig->files() : filesOf(job)),
      space(typedConfig ? typedConfig->space() : VariantSpace(files))
{
    for (const auto& [key, value] : request.overrides.asKeyValueRange())
        space.set(key, value);
    QSet<QString> used;
    for (const RenderedOutput& output : variant.outputs)
        used.unite({output.variant.keyBegin(), output.variant.keyEnd()});

    VariantValues shown = space.at(space.first());
    shown.insert(variant.values);
    shown.insert("target_platform", variant.targetPlatform);
    const QList<int> axes = variant.config.isEmpty() ? QList<int>() : space.varyingAxes(used);
    for (const VariantSpace::Point& point : space.expand(space.first(), axes, job.recipeFile())) {
        cases.append(shown);
        for (const int index : axes) {
            const VariantSpace::Axis& axis = space.axes()[index];
            for (qsizetype column = 0; column < axis.keys.size(); ++column)
                cases.last().insert(axis.keys[column], axis.rows[point[index]][column]);
        }
    }
}

QMap<QString, QStringList> VariantCases::values() const
{
    QMap<QString, QStringList> all;
    for (const VariantValues& each : cases) {
        for (const auto& [key, value] : each.asKeyValueRange()) {
            if (!all[key].contains(value))
                all[key].append(value);
        }
    }
    return all;
}

} // namespace feedbench
