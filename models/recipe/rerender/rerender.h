#pragma once

#include "models/core/cancellation.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/rerender/config_changes.h"
#include "models/recipe/rerender/planned_config.h"
#include "models/recipe/rerender/rerender_files.h"

#include <functional>

namespace feedbench {

struct RerenderRequest {
    Feedstock feedstock;
    /// An installed conda-forge-pinning, to work offline. Without one, conda-smithy downloads the latest.
    QString pinningFile;
    std::function<void(const QByteArray&)> onOutput;
    QList<FileUpdate> first; ///< Made in the copy before conda-smithy runs. They are part of the result.
};

/// What conda-smithy made of a copy of the feedstock.
struct RerenderResult {
    Feedstock feedstock;
    ConfigChanges configs;
    QList<FileUpdate> updates;
    QStringList written;              ///< All that conda-smithy wrote, changed or not.
    QMap<QString, QByteArray> inputs; ///< The fingerprints of the files that it renders from.

    /// The files to write or delete.
    QStringList names() const;
};

/// Runs conda-smithy on a copy of the saved feedstock, and changes nothing in the feedstock itself. Blocks.
/// Throws InputError and Cancelled.
RerenderResult rerender(const RerenderRequest& request, const Cancellation& cancellation = {});

/// The configs as conda-smithy left them, without origins.
QList<PlannedConfig> configsIn(const RerenderResult& result);

struct TakenOver {
    UpdatedFiles files;
    QStringList newerInputs; ///< Saved since the copy was made, so the result may be out of date.
    QString gitProblem;      ///< Why git could not be told of the new files that it ignores.
};

/// Brings a rerender into the feedstock, as updateFiles() does. A feedstock's `.gitignore` ignores nearly all that
/// conda-smithy writes, so git is told of those files; none is staged.
TakenOver takeOver(const RerenderResult& result, const QStringList& unsaved);
/// Takes back the files of a takeOver(), except those that have changed since.
TakenOver undoTakeOver(const QString& root, const TakenOver& taken, const QStringList& unsaved);

/// Keeps in the cache what undoTakeOver() needs, for another process.
void keepForUndo(const QString& root, const TakenOver& taken);
/// Gives that once. Throws InputError where nothing is kept.
TakenOver takeKeptForUndo(const QString& root);

/// The paths of the files that lie where conda-smithy writes. Empty without a conda-forge.yml.
QStringList generatedFiles(const QString& root);

} // namespace feedbench
