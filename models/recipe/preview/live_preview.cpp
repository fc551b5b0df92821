#include "models/recipe/preview/live_preview.h"

#include "models/text/input_error.h"

namespace feedbench {
namespace {

RenderResult failure(const QString& message, const Location& location)
{
    return {.findings = {
                {.kind = "recipe.render-error", .rule = "unusable-input", .title = message, .location = location}}};
}

} // namespace

LivePreview::LivePreview(QObject* parent) : QObject(parent)
{
    connect(&m_job, &LatestJob::failed, this,
            [this](const QString& message) { take(failure(message, {m_recipeFile})); });
}

void LivePreview::update(const RenderRequest& request)
{
    if (request.feedstock.recipeFile != m_recipeFile)
        clear();
    m_recipeFile = request.feedstock.recipeFile;
    m_job.start(
        [renderer = m_renderer, request](const Cancellation& cancellation) {
            try {
                return renderer.render(request, cancellation);
            } catch (const InputError& error) {
                return failure(error.message(), {error.file(), error.line()});
            }
        },
        [this](RenderResult result) { take(std::move(result)); });
}

void LivePreview::clear()
{
    m_job.cancel();
    m_recipeFile.clear();
    take({});
}

void LivePreview::take(RenderResult result)
{
    m_findings = std::move(result.findings);
    const auto rendered = [](const RenderedVariant& variant) { return !variant.failed; };
    m_stale = hasError(m_findings) && std::ranges::none_of(result.variants, rendered) &&
              std::ranges::any_of(m_variants, rendered);
    if (!m_stale) {
        for (RenderedVariant& variant : result.variants) {
            if (!variant.failed)
                continue;
            const auto before = std::ranges::find(m_variants, variant.label, &RenderedVariant::label);
            if (before != m_variants.end() && !before->failed) {
                variant = *before;
                m_stale = true;
            }
        }
        m_variants = std::move(result.variants);
    }
    emit changed();
}

} // namespace feedbench
