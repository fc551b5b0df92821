#include "models/builds/runners/kept_sources.h"

#include "models/builds/runners/kept_work.h"
#include "models/core/input_error.h"
#include "models/source/source_cache.h"

namespace feedbench {

namespace {

QStringList keptFolders(const QString& recipeFile, const RunStore& store)
{
    constexpr qsizetype mostRuns = 50; // This runs after every edit.
    const QStringList ids = store.ids();
    QStringList folders;
    for (qsizetype age = 1; age <= std::min(ids.size(), mostRuns); ++age) {
        try {
            if (const BuildRun run = store.read(ids[ids.size() - age]); run.recipeFile == recipeFile)
                folders.append(keptWork(run).sourceFolder);
        } catch (const InputError&) {
            continue; // It kept nothing.
        }
    }
    return folders;
}

} // namespace

KnownSources keptSources(const QString& recipeFile, const RunStore& store)
{
    return {.folders = [recipeFile, store] { return keptFolders(recipeFile, store); },
            .bazelVersion = fetchedBazelVersion};
}

} // namespace feedbench
