#include "models/source/earlier_recipe.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/repository.h"

#include <QFileInfo>

namespace feedbench {
namespace {

constexpr auto cacheKind = "before-bump";

QSet<QString> identitiesOf(const RecipeSources& sources)
{
    QSet<QString> all;
    for (const SourceLayout& layout : sources.layouts) {
        for (const Source& source : layout.sources)
            all.insert(source.location() + ' ' + source.revision);
    }
    return all;
}

} // namespace

void rememberBeforeBump(const QString& recipeFile, const QString& text)
{
    pruneCache(cacheKind);
    writeCacheEntry(cacheEntryPath(cacheKind, recipeFile), text.toUtf8());
}

std::optional<RecipeSources> earlierSources(const RenderRequest& request, const RecipeSources& current,
                                            const QString& revision, const Cancellation& cancellation)
{
    const QString& file = request.feedstock.recipeFile;
    QSet<QString> seen{request.files.read(file)};
    // Today's configs serve, since only the sources are wanted.
    const auto sourcesWith = [&](const QString& text) {
        RenderRequest then = request;
        then.files = then.files.withText(file, text);
        return sourcesOf(then, {}, cancellation);
    };
    const auto others = [&](const QString& text) -> std::optional<RecipeSources> {
        if (seen.contains(text))
            return std::nullopt;
        seen.insert(text);
        const RecipeSources sources = sourcesWith(text);
        const bool differs = !sources.layouts.isEmpty() && !identitiesOf(sources).contains(identitiesOf(current));
        return differs ? std::optional(sources) : std::nullopt;
    };
    if (!revision.isEmpty()) {
        const std::optional<GitRepository> repository = GitRepository::containing(request.feedstock.root);
        if (!repository)
            throw InputError(revision, "is no file, and the recipe is in no git repository");
        const RecipeSources sources = sourcesWith(repository->filesAt(revision).read(file));
        return sources.layouts.isEmpty() ? std::nullopt : std::optional(sources);
    }
    try {
        const QString kept = cacheEntryPath(cacheKind, file);
        std::optional<RecipeSources> found =
            QFileInfo::exists(kept) ? others(TextFile::read(kept).text()) : std::nullopt;
        const std::optional<GitRepository> repository =
            found ? std::nullopt : GitRepository::containing(request.feedstock.root);
        for (int age = 0; repository && !found && age < 30; ++age)
            found = others(repository->filesAt(QString("HEAD~%1").arg(age)).read(file));
        return found;
    } catch (const InputError&) {
        return std::nullopt; // The history ends, or the recipe did not render then.
    }
}

const SourceLayout& counterpartOf(const SourceLayout& layout, const RecipeSources& current,
                                  const RecipeSources& earlier)
{
    QSet<QString> labels;
    for (const qsizetype index : layout.variants)
        labels.insert(current.variants[index].label);
    return *std::ranges::max_element(earlier.layouts, {}, [&](const SourceLayout& each) {
        const auto isShared = [&](qsizetype index) { return labels.contains(earlier.variants[index].label); };
        return std::tuple(std::ranges::any_of(each.variants, isShared),
                          each.sources.first().patches == layout.sources.first().patches,
                          each.sources.first().folder == layout.sources.first().folder);
    });
}

} // namespace feedbench
