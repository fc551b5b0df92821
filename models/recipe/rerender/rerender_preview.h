#pragma once

#include "models/recipe/render/render.h"
#include "models/recipe/rerender/config_changes.h"
#include "models/recipe/rerender/migrations.h"
#include "models/recipe/rerender/planned_config.h"

namespace feedbench {

struct PreviewRequest {
    Feedstock feedstock;
    FileSet files;
    QString pinningFile;
    QStringList joining;             ///< Migrations of the pinning to apply as well, by name.
    bool keepsAllMigrations = false; ///< Also applies those that the pinning lacks.
};

struct RerenderPreview {
    QList<PlannedConfig> configs; ///< By name. None where `findings` has an error.
    ConfigChanges changes;        ///< Against the configs that the feedstock has.
    QList<Finding> findings;

    /// Renders the recipe with the planned configs in place of those on disk.
    RenderRequest asRenderRequest(const PreviewRequest& request) const;
};

/// Works out the configs that conda-smithy would write, without running it. Keep one across edits: it reuses the files
/// that it has read. Copies share that memory, and any number of threads may use it at once.
class RerenderPlanner {
public:
    RerenderPlanner();

    /// What would make conda-smithy fail becomes a finding. Throws InputError and Cancelled.
    RerenderPreview preview(const PreviewRequest& request, const Cancellation& cancellation = {}) const;

    /// The feedstock's own, and those of the pinning that would change its configs. Throws likewise.
    QList<Migration> migrationsFor(const PreviewRequest& request, const Cancellation& cancellation = {}) const;

private:
    std::shared_ptr<RenderCache> m_cache;
};

/// "conda-forge-pinning", "migration python314", a file's name from the feedstock's root, or "default".
QString originName(const Location& origin, const PreviewRequest& request);
/// Those of all the values of a key, each once.
QString originsOf(const PlannedConfig& config, const QString& key, const PreviewRequest& request);

/// Returns the path of conda-forge.yml. Throws InputError where there is none.
QString requireForgeSettings(const Feedstock& feedstock, const FileSet& files);

} // namespace feedbench
