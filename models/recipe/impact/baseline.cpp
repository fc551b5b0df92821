#include "models/recipe/impact/baseline.h"

#include "models/core/input_error.h"
#include "models/git/repository.h"
#include "models/recipe/impact/recipe_file_changes.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/solve/recipe_solver.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

FileSet filesOf(const Baseline& baseline, const RenderRequest& request)
{
    if (baseline.source != Baseline::Source::Revision)
        return baseline.source == Baseline::Source::SameText ? request.files : FileSet();
    const auto repository = GitRepository::containing(request.feedstock.root);
    if (!repository) {
        throw InputError(request.feedstock.root,
                         QString("is in no git repository, so it has no revision '%1'").arg(baseline.revision));
    }
    FileSet files = repository->filesAt(baseline.revision);
    // Variant files that git does not track hold for both sides.
    for (const QString& path : request.baseFiles + request.variantFiles) {
        if (!files.isFile(path))
            files = files.withText(path, request.files.read(path));
    }
    return files;
}

bool isUsed(const QString& key, const RenderedVariant& variant)
{
    return std::ranges::any_of(variant.outputs,
                               [&](const RenderedOutput& output) { return output.variant.contains(key); });
}

QStringList filesAwaitingRerender(const RenderRequest& before, const RenderRequest& after)
{
    const auto differs = [&](const QString& path) {
        static const QRegularExpression ofBot(
            R"((?m)^bot:.*\n?(?:[ #].*\n?)*|^\{\}$)"); // conda-smithy does not read it.
        const auto textIn = [&](const FileSet& files) {
            return files.isFile(path) ? files.read(path).remove(ofBot).trimmed() : QString();
        };
        return textIn(before.files) != textIn(after.files);
    };
    const QList<CiConfig>& configs = after.feedstock.configs;
    if (configs.isEmpty() || configs.size() != before.feedstock.configs.size() ||
        std::ranges::any_of(configs, differs, &CiConfig::path))
        return {};
    QStringList names;
    for (const QString& path : before.feedstock.variantFiles(before.files) + after.feedstock.variantFiles(after.files) +
                                   QStringList{after.feedstock.root + "/conda-forge.yml"}) {
        if (const QString name = path.section(u'/', -1); !names.contains(name) && differs(path))
            names.append(name);
    }
    return names;
}

bool hasPathSource(const RenderedVariant& variant)
{
    return std::ranges::any_of(variant.stagesAndOutputs(), [](const RenderedOutput& build) {
        return std::ranges::count(build.contents->sources, RenderedSource::Kind::Path, &RenderedSource::kind) > 0;
    });
}

/// Final dependencies against written ones would all look like changes, so a package has them on both sides or none.
Impact solvedImpactOf(const Solution& before, const Solution& after, RecipeFileChanges* files)
{
    QSet<QString> unsolved;
    const auto keyOf = [](const SolvedVariant& variant, const SolvedOutput& output) {
        return variant.rendered.targetPlatform + '/' + output.rendered.name;
    };
    for (const SolvedVariant& variant : before.variants + after.variants) {
        for (const SolvedOutput& output : variant.outputs) {
            if (!output.isFinal && !output.isStage)
                unsolved.insert(keyOf(variant, output));
        }
    }
    const auto variantsOf = [&](const Solution& solution) {
        QList<RenderedVariant> variants;
        for (const SolvedVariant& variant : solution.variants)
            variants.append(withFinalDependencies(
                variant, [&](const SolvedOutput& output) { return unsolved.contains(keyOf(variant, output)); }));
        return variants;
    };
    Impact impact = impactOf(variantsOf(before), variantsOf(after), files);
    impact.isSolved = true;
    for (const SolvedVariant& variant : after.variants) {
        for (const SolvedOutput& output : variant.outputs)
            impact.unsolvedPackages += !output.isStage && unsolved.contains(keyOf(variant, output)) ? 1 : 0;
    }
    for (const Finding& finding : after.findings) {
        if (finding.severity == Severity::Error &&
            std::ranges::count(before.findings, finding.title, &Finding::title) == 0)
            impact.newConflicts.append(finding.title);
    }
    return impact;
}

} // namespace

std::optional<RenderRequest> requestFor(const Baseline& baseline, RenderRequest request)
{
    request.files = filesOf(baseline, request);
    request.overrides.clear();
    // The recipe may have had another format, or another folder.
    const QStringList paths{request.feedstock.recipeFile, request.feedstock.recipeFolder, request.feedstock.root};
    const auto path =
        std::ranges::find_if(paths, [&](const QString& each) { return Feedstock::isAt(each, request.files); });
    if (path == paths.end())
        return std::nullopt;
    request.feedstock = Feedstock::open(*path, request.files);
    request.files = withOutsideVariantFiles(request.files, request.feedstock);
    if (request.feedstock.configs.isEmpty() && request.configs.isEmpty())
        return request;

    QStringList names;
    for (const CiConfig& config : std::as_const(request.feedstock.configs)) {
        if ((request.configs.isEmpty() || request.configs.contains(config.name)) &&
            (request.platform.isEmpty() || request.platform == config.targetPlatform)) {
            names.append(config.name);
        }
    }
    request.configs = names;
    return names.isEmpty() ? std::nullopt : std::optional(request);
}

Impact impactAgainst(const Baseline& baseline, const RenderRequest& request, const RenderResult& rendered,
                     const Renderer& renderer, const Cancellation& cancellation, ChannelClient* channels)
{
    const std::optional<RenderRequest> earlier = requestFor(baseline, request);
    const RenderResult before = earlier ? renderer.render(*earlier, cancellation) : RenderResult();
    std::optional<RecipeFileChanges> files;
    if (earlier && baseline.source != Baseline::Source::SameText)
        files.emplace(*earlier, request, cancellation);
    Impact impact;
    if (channels) {
        const RecipeSolver solver(*channels, {.findsFixes = false}, renderer);
        impact = solvedImpactOf(earlier ? solver.solve(*earlier, before.variants) : Solution(),
                                solver.solve(request, rendered.variants), files ? &*files : nullptr);
    } else {
        impact = impactOf(before.variants, rendered.variants, files ? &*files : nullptr);
    }
    impact.uncomparedFiles = files ? files->uncompared() : QStringList();
    impact.awaitRerender = files ? filesAwaitingRerender(*earlier, request) : QStringList();
    impact.hasPathSource =
        baseline.source == Baseline::Source::Revision && std::ranges::any_of(rendered.variants, hasPathSource);
    for (const QString& key : request.overrides.keys()) {
        const auto has = [&](const RenderedVariant& variant) { return variant.values.contains(key); };
        const auto uses = [&](const RenderedVariant& variant) { return variant.failed || isUsed(key, variant); };
        if (std::ranges::any_of(rendered.variants, uses))
            continue;
        if (std::ranges::none_of(before.variants, has))
            impact.unknownKeys.append(key);
        else if (std::ranges::none_of(before.variants, uses))
            impact.unusedKeys.append(key);
    }
    if (request.feedstock.configs.isEmpty() && !rendered.variants.isEmpty())
        impact.onlyPlatform = rendered.variants.first().targetPlatform;
    return impact;
}

} // namespace feedbench
