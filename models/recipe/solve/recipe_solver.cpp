#include "models/recipe/solve/recipe_solver.h"

#include "models/recipe/render/render_cache.h"
#include "models/recipe/solve/conflict_fixes.h"
#include "models/recipe/solve/variant_solver.h"

#include <QThread>

#include <future>

namespace feedbench {

RecipeSolver::RecipeSolver(ChannelClient& client, SolveOptions options, Renderer renderer)
    : m_client(client), m_options(std::move(options)), m_renderer(std::move(renderer)),
      m_cache(std::make_shared<RenderCache>())
{
}

QList<SolvedVariant> RecipeSolver::solveQuietly(const RenderRequest& request,
                                                const QList<RenderedVariant>& variants) const
{
    QList<SolvedVariant> solved;
    for (const RenderedVariant& variant : variants)
        solved.append(solveVariant(variant, solveSetupOf(request, variant, m_options.channels, *m_cache), m_client));
    return solved;
}

QList<SolvedVariant> RecipeSolver::solveAll(const RenderRequest& request, const QList<RenderedVariant>& variants) const
{
    std::vector<SolvedVariant> solved(variants.size());
    std::atomic<qsizetype> next = 0;
    qsizetype left = variants.size();
    std::mutex telling;
    const auto solveNext = [&](ChannelClient& client) {
        const qsizetype index = next++;
        if (index >= variants.size())
            return false;
        solved[index] =
            solveVariant(variants[index], solveSetupOf(request, variants[index], m_options.channels, *m_cache), client);
        const std::scoped_lock lock(telling);
        if (m_options.onVariant)
            m_options.onVariant(solved[index], --left);
        return true;
    };
    // The first goes alone, so that the others find its channels and its build environment in the cache.
    solveNext(m_client);
    const bool isSlow =
        m_client.reach() != Reach::Remembered && !solved.empty() && solved.front().state() != SolveState::Unknown;
    // Each worker holds its own copy of the records.
    const qsizetype workers = isSlow ? std::min<qsizetype>({QThread::idealThreadCount(), 4, variants.size() - 1}) : 1;
    std::vector<std::future<QList<ChannelState>>> helpers;
    for (qsizetype count = 1; count < workers; ++count) {
        helpers.push_back(std::async(std::launch::async, [&] {
            ChannelClient client(m_client.reach(), m_client.cancellation(), m_client.progressListener());
            while (solveNext(client)) {
            }
            return client.channels();
        }));
    }
    while (solveNext(m_client)) {
    }
    for (auto& helper : helpers)
        m_client.addChannels(helper.get());
    return {solved.begin(), solved.end()};
}

Solution RecipeSolver::solve(const RenderRequest& request, const QList<RenderedVariant>& variants) const
{
    // Each fix costs several solves, and with many conflicts the cause lies elsewhere.
    constexpr qsizetype mostWithFixes = 6;
    Solution solution{solveAll(request, variants)};
    solution.channels = m_client.channels();
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    const QString& path = request.feedstock.recipeFile;
    const QString text = request.files.read(path);
    for (const Conflict& conflict : conflictsIn(solution.variants)) {
        const bool wantsFixes = m_options.findsFixes && solution.findings.size() < mostWithFixes;
        const ConflictRemedies remedies =
            wantsFixes ? remediesFor(conflict, solution.variants, request, *this, deadline) : ConflictRemedies();
        solution.findings.append(findingOf(conflict, solution.variants, path, text, remedies.remark));
        solution.findings.last().fixes = remedies.fixes;
    }
    solution.findings += otherFindings(solution.variants, path, text);
    return solution;
}

} // namespace feedbench
