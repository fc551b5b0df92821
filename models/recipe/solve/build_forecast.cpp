#include "models/recipe/solve/build_forecast.h"

#include "models/recipe/solve/recipe_solver.h"

namespace feedbench {

QList<Finding> conflictsAheadOfBuild(const RenderRequest& request, const QStringList& channels,
                                     const Cancellation& cancellation)
{
    ChannelClient client(Reach::Network, cancellation);
    const RecipeSolver solver(client, {.channels = channels, .findsFixes = false});
    QList<Finding> findings = solver.solve(request, solver.renderer().render(request, cancellation).variants).findings;
    findings.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
    return findings;
}

} // namespace feedbench
