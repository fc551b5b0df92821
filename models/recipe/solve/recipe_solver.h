#pragma once

#include "models/channel/channel_client.h"
#include "models/recipe/render/render.h"
#include "models/recipe/solve/solution.h"

namespace feedbench {

struct SolveOptions {
    QStringList channels; ///< Searched before each variant's own.
    bool findsFixes = true;
    /// Hears each variant as it is solved, and how many are left; on any thread, but one at a time.
    std::function<void(const SolvedVariant&, qsizetype left)> onVariant;
};

/// Solves the environments of a recipe's variants, and turns the conflicts into findings with fixes. For one thread.
/// Everything may throw Cancelled, and InputError as Renderer does.
class RecipeSolver {
public:
    /// The client must outlive this.
    explicit RecipeSolver(ChannelClient& client, SolveOptions options = {}, Renderer renderer = {});

    /// `variants` are those that the request renders.
    Solution solve(const RenderRequest& request, const QList<RenderedVariant>& variants) const;
    /// Without findings, and without telling `onVariant`.
    QList<SolvedVariant> solveQuietly(const RenderRequest& request, const QList<RenderedVariant>& variants) const;

    ChannelClient& client() const { return m_client; }
    const Renderer& renderer() const { return m_renderer; }

private:
    QList<SolvedVariant> solveAll(const RenderRequest& request, const QList<RenderedVariant>& variants) const;

    ChannelClient& m_client;
    SolveOptions m_options;
    Renderer m_renderer;
    std::shared_ptr<RenderCache> m_cache;
};

} // namespace feedbench
