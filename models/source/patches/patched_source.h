#pragma once

#include "models/source/patches/patch_trial.h"
#include "models/source/source_copies.h"

namespace feedbench {

/// A patch as a recipe lists it.
struct SeriesPatch {
    QString name;   ///< As the recipe has it.
    QString folder; ///< Of its source, in the work folder.
    QString path;
    QByteArray bytes;
    PatchFile file;
    std::optional<PatchOutcome::Remark> fault; ///< Why it cannot be read.

    /// With any unsaved edits.
    static SeriesPatch read(const QString& name, const QString& folder, const RenderRequest& recipe);

    /// Of a patch that fails, the hunks that fit are kept.
    PatchOutcome applyTo(SourceTree& tree, RecipeFormat format) const;
};

QList<SeriesPatch> seriesOf(const QList<Source>& sources, const RenderRequest& recipe);

struct SourceMatch {
    QString path;
    int line = 0;
    QString text;
};

/// A variant's sources as its build script finds them.
struct PatchedSource {
    RecipeFormat format = RecipeFormat::MetaYaml;
    QString variant; ///< The label of one that has these sources and patches; empty where all do.
    QList<Source> sources;
    SourceTree pristine;
    SourceTree tree;
    QList<SeriesPatch> patches;
    QList<PatchOutcome> outcomes;
    QList<SourceFiles> states; ///< The files that any patch may touch: before the first, and after each.
    QStringList notes;

    /// `variant` is a label; without one that has a source, one for this machine is taken, with the most patches.
    /// Throws InputError and Cancelled.
    static PatchedSource fetch(const RenderRequest& recipe, const QString& variant,
                               const FetchListener& onProgress = {}, const Cancellation& cancellation = {});
    static PatchedSource of(const SourceTree& pristine, const QList<SeriesPatch>& patches, RecipeFormat format);

    /// The places in `patches` of those that change a file.
    QList<qsizetype> patchesOf(const QString& path) const;
    /// For each line of a file, from 1, the patch that last wrote it. Lines of upstream are left out.
    QMap<int, QString> blame(const QString& path) const;
    /// The first `most` lines that hold `text`, in any case unless it has a capital. Binary files are passed over.
    QList<SourceMatch> find(const QString& text, qsizetype most, const Cancellation& cancellation = {}) const;
    /// The file that a log means by a path such as `$SRC_DIR/build/../src/a.c`; empty where none or several fit.
    QString fileNamedBy(const QString& path) const;
};

/// The files and lines that a compiler's or a traceback's line names, as they are written.
QList<SourceMatch> placesNamedIn(const QString& logLine);

} // namespace feedbench
