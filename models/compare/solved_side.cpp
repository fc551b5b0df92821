#include "models/compare/solved_side.h"

#include "models/compare/variant_diff.h"
#include "models/core/input_error.h"
#include "models/recipe/solve/recipe_solver.h"

namespace feedbench {
namespace {

Environment environmentOf(const SolvedEnvironment& solved)
{
    Environment environment{.recordsPipPackages = false, .platform = solved.request.from.subdir};
    for (const ChannelPackage& package : solved.packages)
        environment.packages.append(Package::fromFields(package.name, package.version, package.build,
                                                        package.channel.isEmpty() ? "local" : package.channel));
    return environment;
}

} // namespace

Side readSolvedSide(const QString& path, const QString& choice, const QString& revision,
                    const Cancellation& cancellation)
{
    requireSolver();
    VariantSet set = readVariants(path, choice, revision, cancellation);
    ChannelClient client(Reach::Network, cancellation);
    const Solution solution =
        RecipeSolver(client, {.findsFixes = false}).solve(requestAt(path, revision), set.variants);
    if (!solution.findings.isEmpty())
        throw InputError(set.recipeFile, "is not solved: " + solution.findings.first().title,
                         solution.findings.first().location.line);
    for (qsizetype index = 0; index < set.variants.size(); ++index)
        set.variants[index] = withFinalDependencies(solution.variants[index]);
    Side side{.variants = set};
    if (set.variants.size() != 1)
        return side;
    side.keys = usedKeysOf(set.variants.first());
    QHash<QString, int> counts;
    for (const SolvedOutput& output : solution.variants.first().outputs) {
        for (const QString role : {"build", "host", "test"}) {
            const SolvedEnvironment* solved = output.environment(role);
            if (!solved || solved->packages.isEmpty())
                continue;
            const int count = ++counts[role];
            side.environments.append({count == 1 ? role : role + QString::number(count), environmentOf(*solved)});
            if (role == u"host" && count == 1)
                side.environment = side.environments.last().second;
        }
    }
    return side;
}

} // namespace feedbench
