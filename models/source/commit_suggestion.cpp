#include "models/source/commit_suggestion.h"

#include "models/core/input_error.h"
#include "models/git/repository.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render.h"
#include "models/recipe/rerender/migrations.h"

namespace feedbench {
namespace {

/// Those of the first config that is not skipped.
QList<RenderedOutput> someOutputs(const QString& root, const FileSet& files, const Cancellation& cancellation)
{
    RenderRequest request{Feedstock::open(root, files)};
    request.files = withOutsideVariantFiles(files, request.feedstock);
    const Renderer renderer;
    const QList<CiConfig> configs = request.feedstock.configs;
    for (qsizetype index = 0; index == 0 || index < configs.size(); ++index) {
        if (!configs.isEmpty())
            request.configs = QStringList(configs[index].name);
        for (const RenderedVariant& variant : renderer.render(request, cancellation).variants) {
            if (variant.failed || !variant.outputs.isEmpty())
                return variant.outputs;
        }
    }
    return {};
}

CommitSuggestion ofNewMigrations(const Feedstock& feedstock, const GitRepository& repository)
{
    QList<Migration> added =
        repository.headCommit().isEmpty() ? QList<Migration>() : migrationsOf(feedstock, {}, {}, false);
    added.removeIf([&](const Migration& each) { return repository.filesAt("HEAD").isFile(each.path); });
    return added.isEmpty() ? CommitSuggestion()
                           : CommitSuggestion{migrationCommitMessage(added), "rebuild-" + added.first().name};
}

} // namespace

CommitSuggestion suggestCommit(const Feedstock& feedstock, const Cancellation& cancellation)
{
    try {
        const auto repository = GitRepository::containing(feedstock.root);
        if (!repository || !repository->changedFiles().contains(feedstock.recipeFile))
            return repository ? ofNewMigrations(feedstock, *repository) : CommitSuggestion();
        const QList<RenderedOutput> outputs = someOutputs(feedstock.root, {}, cancellation);
        if (outputs.isEmpty())
            return {};
        if (repository->headCommit().isEmpty() || !Feedstock::isAt(feedstock.root, repository->filesAt("HEAD")))
            return {"Add " + outputs.first().name, "add-" + outputs.first().name};
        for (const RenderedOutput& old : someOutputs(feedstock.root, repository->filesAt("HEAD"), cancellation)) {
            const auto now = std::ranges::find(outputs, old.name, &RenderedOutput::name);
            if (now != outputs.end() && now->version != old.version)
                return {"Update to " + now->version, "update-" + now->version};
        }
        return ofNewMigrations(feedstock, *repository);
    } catch (const InputError&) {
        return {}; // The preview reports it.
    }
}

} // namespace feedbench
