#include "models/recipe/explain/explainer.h"

#include "models/core/input_error.h"
#include "models/jinja/error.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/render_cache.h"

namespace feedbench {
namespace {

Trace traceCase(const VariantCases& origin, const VariantValues& values, const QString& path, const QString& text)
{
    origin.job.cancellation.throwIfCancelled();
    if (path != origin.job.recipeFile()) {
        return path.endsWith(".bat") ? traceBatchScript(origin, values, text)
                                     : traceShellScript(origin, values, path, text);
    }
    return origin.job.request.feedstock.format == RecipeFormat::MetaYaml ? traceMetaYaml(origin, values, text)
                                                                         : traceRecipeYaml(origin, values, text);
}

Trace traceAllCases(const VariantCases& origin, const QString& path)
{
    const QString text = origin.job.request.files.read(path);
    Trace trace = traceCase(origin, origin.cases.first(), path, text);
    for (const VariantValues& values : origin.cases.sliced(1))
        trace.join(traceCase(origin, values, path, text));
    return trace;
}

template <typename Work>
auto unlessBroken(Work work) -> std::optional<decltype(work())>
{
    try {
        return work();
    } catch (const RecipeFault&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    } catch (const jinja::Error&) {
        return std::nullopt;
    }
}

} // namespace

Explainer::Explainer() : m_cache(std::make_shared<RenderCache>()) {}

bool Explainer::explains(const Feedstock& feedstock, const QString& path)
{
    const bool isScript = path.endsWith(".sh") || path.endsWith(".bash") || path.endsWith(".bat");
    return path == feedstock.recipeFile || (isScript && path.startsWith(feedstock.recipeFolder + '/'));
}

std::optional<FileExplanation> Explainer::file(const RenderRequest& request, const RenderedVariant& variant,
                                               const QString& path, const Cancellation& cancellation) const
{
    return unlessBroken([&] {
        const VariantCases origin(request, variant, *m_cache, cancellation);
        FileExplanation explanation{traceAllCases(origin, path), origin.values()};
        explanation.values.insert("build_platform", {variant.buildPlatform});
        return explanation;
    });
}

std::optional<QList<KeyReason>> Explainer::keys(const RenderRequest& request, const RenderedVariant& variant,
                                                const Cancellation& cancellation) const
{
    return unlessBroken([&] {
        const VariantCases origin(request, variant, *m_cache, cancellation);
        const bool isMeta = request.feedstock.format == RecipeFormat::MetaYaml;
        return findKeyReasons(origin, (isMeta ? Trace() : traceAllCases(origin, origin.job.recipeFile())).keyLines);
    });
}

} // namespace feedbench
