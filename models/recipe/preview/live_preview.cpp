#include "models/recipe/preview/live_preview.h"

#include "models/core/input_error.h"

#include <QThread>

#include <algorithm>

namespace feedbench {
namespace {

using namespace std::chrono_literals;

constexpr auto frame = 16ms;
constexpr auto betweenPartialResults = 250ms;
constexpr auto graceOfSupersededJob = 1s;

RenderResult failure(const QString& message, const Location& location)
{
    return {.findings = {
                {.kind = "recipe.render-error", .rule = "unusable-input", .title = message, .location = location}}};
}

QList<RenderResult> renderOrFail(const Renderer& renderer, const RenderRequest& request, const QList<CiConfig>& configs,
                                 const Cancellation& cancellation)
{
    RenderResult failed;
    try {
        return renderer.renderEach(request, configs, cancellation);
    } catch (const InputError& error) {
        failed = failure(error.message(), {error.file(), error.line()});
    } catch (const std::exception& error) {
        cancellation.throwIfCancelled();
        failed = failure(QString::fromUtf8(error.what()), {request.feedstock.recipeFile});
    }
    QList<RenderResult> results(configs.size(), failed);
    return results;
}

bool isSameVariant(const RenderedVariant& a, const RenderedVariant& b)
{
    return a.name() == b.name();
}

} // namespace

LivePreview::LivePreview(QObject* parent) : QObject(parent)
{
    for (Lane* lane : {&m_preferred, &m_others}) {
        lane->grace.setSingleShot(true);
        connect(&lane->grace, &QTimer::timeout, this, [this, lane] {
            lane->job.cancel();
            dispatch();
        });
    }
    m_publication.setSingleShot(true);
    connect(&m_publication, &QTimer::timeout, this, &LivePreview::publish);
}

void LivePreview::update(const RenderRequest& request)
{
    if (request.feedstock.recipeFile != m_request.feedstock.recipeFile)
        clear();
    m_request = request;
    ++m_revision;
    try {
        m_configs = chosenConfigs(request);
    } catch (const InputError& error) {
        stop();
        take(failure(error.message(), {error.file(), error.line()}));
        return;
    }
    for (Lane* lane : {&m_preferred, &m_others}) {
        if (lane->job.isRunning() && !lane->grace.isActive())
            lane->grace.start(graceOfSupersededJob);
    }
    dispatch();
    emit started();
}

void LivePreview::clear()
{
    stop();
    m_request = {};
    take({});
}

void LivePreview::setPreferredConfig(const QString& name)
{
    m_preferredConfig = name;
    dispatch();
}

bool LivePreview::isRendering() const
{
    return std::ranges::any_of(m_configs, [this](const CiConfig& config) { return revisionOf(config) < m_revision; });
}

bool LivePreview::isRendering(const QString& config) const
{
    return isRendering() && m_published.value(config) < m_revision;
}

void LivePreview::stop()
{
    for (Lane* lane : {&m_preferred, &m_others}) {
        lane->job.cancel();
        lane->grace.stop();
    }
    m_publication.stop();
    m_configs.clear();
    m_parts.clear();
}

void LivePreview::dispatch()
{
    if (m_configs.isEmpty())
        return;
    QList<CiConfig> others = m_configs;
    const auto named = std::ranges::find(others, m_preferredConfig, &CiConfig::name);
    const CiConfig preferred = others.takeAt(named == others.end() ? 0 : named - others.begin());
    if (!m_preferred.job.isRunning() && revisionOf(preferred) < m_revision)
        start(m_preferred, {preferred});

    if (m_others.job.isRunning())
        return;
    others.removeIf([this](const CiConfig& config) { return revisionOf(config) == m_revision; });
    std::ranges::stable_sort(others, {}, [this](const CiConfig& config) { return revisionOf(config); });
    constexpr int configsForEachCore = 4;
    if (!others.isEmpty())
        start(m_others, others.mid(0, qsizetype{configsForEachCore} * QThread::idealThreadCount()));
}

void LivePreview::start(Lane& lane, const QList<CiConfig>& configs)
{
    lane.job.start(
        [renderer = m_renderer, request = m_request, configs](const Cancellation& cancellation) {
            return renderOrFail(renderer, request, configs, cancellation);
        },
        [this, &lane, configs, revision = m_revision](const QList<RenderResult>& results) {
            lane.grace.stop();
            for (qsizetype i = 0; i < configs.size(); ++i)
                store(configs[i], {revision, results[i]});
            dispatch();
            publishSoon(&lane == &m_preferred);
        });
}

void LivePreview::store(const CiConfig& config, Part part)
{
    Part& stored = m_parts[config.name];
    if (part.revision < stored.revision)
        return;
    // A config that could not be tried keeps its place in the list.
    if (part.result.variants.isEmpty()) {
        part.result.variants = stored.result.variants;
        for (RenderedVariant& variant : part.result.variants)
            variant.failed = true;
    }
    stored = std::move(part);
}

/// Views redraw on every change, so a partial result waits a moment for the rest.
void LivePreview::publishSoon(bool isPreferred)
{
    if (!isRendering()) {
        publish();
        return;
    }
    const std::chrono::milliseconds wait = isPreferred && !m_variants.isEmpty() ? frame : betweenPartialResults;
    if (!m_publication.isActive() || m_publication.remainingTimeAsDuration() > wait)
        m_publication.start(wait);
}

void LivePreview::publish()
{
    m_publication.stop();
    qint64 newest = 0;
    for (const CiConfig& config : std::as_const(m_configs))
        newest = std::max(newest, revisionOf(config));
    QList<RenderResult> results;
    for (const CiConfig& config : std::as_const(m_configs)) {
        const Part part = m_parts.value(config.name);
        m_published.insert(config.name, part.revision);
        results.append({part.result.variants, part.revision == newest ? part.result.findings : QList<Finding>()});
    }
    take(joinConfigs(results));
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
            const auto before = std::ranges::find_if(
                std::as_const(m_variants), [&](const RenderedVariant& old) { return isSameVariant(old, variant); });
            if (before != m_variants.cend() && !before->failed) {
                variant = *before;
                m_stale = hasError(m_findings);
            }
        }
        m_variants = std::move(result.variants);
    }
    emit changed();
}

} // namespace feedbench
