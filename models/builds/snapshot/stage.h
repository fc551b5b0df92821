#pragma once

#include "models/builds/snapshot/snapshot.h"

/// A run's stage is the copy of its snapshot that the tool builds. It lies in the work folder, at the end of a path
/// that ends as the original's does, and may be changed and written to while the snapshot stays as it was.
namespace feedbench {

/// Chooses the stage of a new build, deep enough for every `..` in the snapshot.
BuildStage planStage(const Feedstock& feedstock, const BuildRun& run);

/// Fills the run's stage from its snapshot. Throws InputError.
void fillStage(const BuildRun& run);

/// Points what the staged recipe reads from outside the snapshot at its original place, and lists that in the run's
/// `notFrozen`. Throws InputError.
void connectStage(const Feedstock& feedstock, const SnapshotGaps& gaps, BuildRun& run);

/// While this lives, the folders above the staged recipe hold links to what those above the original hold. Then the
/// stage is deleted, unless it holds the output.
class OpenStage {
public:
    explicit OpenStage(const BuildRun& run);
    ~OpenStage();
    Q_DISABLE_COPY_MOVE(OpenStage)

private:
    QString m_folder;
};

/// Puts a link to the user's own files in the place of a stage that has been deleted.
void linkStageToOriginal(const BuildRun& run);

/// The user's own path for each of the run's copies.
QMap<QString, QString> originalPaths(const BuildRun& run);

/// The run's command line, for the user's own files.
QString originalCommand(const BuildRun& run);

} // namespace feedbench
