#include "models/session/live_solve.h"

#include "models/channel/channel_wording.h"

namespace feedbench {
namespace {

/// Lines do not count: the marks should not blink while the user types elsewhere.
bool asksTheSame(const RenderedOutput& left, const RenderedOutput& right)
{
    const auto specsOf = [](const RenderedOutput& output) {
        const Requirements& all = output.requirements;
        QStringList specs{output.name, output.version};
        for (const QList<Requirement>& section : {all.build, all.host, all.run, all.runConstrained}) {
            for (const Requirement& each : section)
                specs.append(each.spec);
            specs.append(QString());
        }
        return specs;
    };
    return specsOf(left) == specsOf(right);
}

} // namespace

LiveSolve::LiveSolve(Renderer renderer, QObject* parent) : QObject(parent), m_renderer(std::move(renderer))
{
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (!isRunning())
            start(m_isAutomatic ? Reach::Network : Reach::Remembered);
    });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        m_solution = {};
        m_message = message;
        emit changed();
    });
}

void LiveSolve::update(const RenderRequest& request)
{
    if (request.feedstock.recipeFile != m_request.feedstock.recipeFile)
        clear();
    m_request = request;
    m_isDue = true;
    if (m_isAutomatic || hasSolution() || isRunning())
        m_typingPause.start(m_isAutomatic ? 1200 : 400);
}

void LiveSolve::clear()
{
    stop();
    m_request = {};
    m_solution = {};
    m_message.clear();
    emit changed();
}

void LiveSolve::solve()
{
    // Whoever asks again about the same text is waiting for news from the channel.
    start(hasSolution() && !m_isDue && m_reach != Reach::Remembered ? Reach::Fresh : Reach::Network);
}

void LiveSolve::stop()
{
    m_message = isRunning() ? tr("Stopped.") : m_message;
    m_typingPause.stop();
    m_job.cancel();
    m_progress.reset();
    m_arrivals.reset();
    emit changed();
}

void LiveSolve::setAutomatic(bool isAutomatic)
{
    m_isAutomatic = isAutomatic;
    if (isAutomatic && !m_request.feedstock.recipeFile.isEmpty() && !isRunning())
        start(Reach::Network);
}

const SolvedVariant* LiveSolve::solved(const RenderedVariant& variant) const
{
    const SolvedVariant* known = m_solution.variant(variant.label);
    const bool fits = known && !known->outputs.isEmpty() &&
                      std::ranges::equal(known->rendered.stagesAndOutputs(), variant.stagesAndOutputs(), asksTheSame);
    return fits ? known : nullptr;
}

QString LiveSolve::status() const
{
    if (!m_message.isEmpty() || !hasSolution())
        return m_message;
    QMap<SolveState, int> counts;
    int open = 0;
    for (const SolvedVariant& variant : m_solution.variants) {
        counts[variant.state()] += variant.outputs.isEmpty() ? 0 : 1;
        open += variant.outputs.isEmpty() && !variant.rendered.skipped ? 1 : 0;
    }
    QStringList sentences;
    for (const auto& [count, words] : {std::pair(counts[SolveState::Solved], tr("Solved: %1.")),
                                       {counts[SolveState::Conflict], tr("In conflict: %1.")},
                                       {counts[SolveState::Unknown], tr("Unknown: %1.")},
                                       {open, tr("Not yet solved: %1.")}}) {
        if (count > 0)
            sentences.append(words.arg(count));
    }
    return (sentences << ChannelWording::age(m_solution.channels)).join(u' ').trimmed();
}

void LiveSolve::start(Reach reach)
{
    m_reach = reach;
    m_isDue = false;
    m_typingPause.stop();
    const bool tells = reach != Reach::Remembered;
    const auto showProgress = [this](const ChannelProgress& progress) {
        m_message = ChannelWording::progress(progress);
        emit changed();
    };
    m_job.start(
        [request = m_request, renderer = m_renderer, reach, tells,
         onProgress = m_progress.emplace(showProgress).sender(),
         onSolved = m_arrivals.emplace([this](const Solved& solved) { take(solved); }).sender()](
            const Cancellation& cancellation) {
            requireSolver();
            ChannelClient client(reach, cancellation, onProgress);
            const auto tell = [&](const SolvedVariant& variant, qsizetype left) {
                if (tells)
                    onSolved({variant, left});
            };
            return RecipeSolver(client, {.onVariant = tell}, renderer)
                .solve(request, renderer.render(request, cancellation).variants);
        },
        [this](Solution solution) { finish(std::move(solution)); });
    if (tells) {
        m_message = tr("Solving…");
        emit changed();
    }
}

void LiveSolve::take(const Solved& solved)
{
    m_solution.variants.removeIf(
        [&](const SolvedVariant& each) { return each.rendered.label == solved.first.rendered.label; });
    m_solution.variants.append(solved.first);
    m_message = solved.second > 0 ? tr("Solving… Variants left: %1.").arg(solved.second) : tr("Looking for fixes…");
    emit changed();
}

void LiveSolve::finish(Solution solution)
{
    m_progress.reset();
    m_arrivals.reset();
    if (m_reach == Reach::Remembered) { // What it does not remember is no news.
        solution.findings.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
        for (SolvedVariant& variant : solution.variants)
            variant.outputs.resize(variant.state() == SolveState::Unknown ? 0 : variant.outputs.size());
    }
    m_solution = std::move(solution);
    m_message.clear();
    if (m_isDue && !m_typingPause.isActive())
        m_typingPause.start(0);
    emit changed();
    if (m_reach != Reach::Remembered)
        emit channelsRead();
}

} // namespace feedbench
