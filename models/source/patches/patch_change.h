#pragma once

#include "models/recipe/rerender/rerender_files.h"
#include "models/source/patches/patched_source.h"

namespace feedbench {

/// What is to be written for a recipe's patches. The functions that plan one write nothing. They throw InputError, also
/// where a patch would no longer apply in some variant.
struct PatchChange {
    Fix recipe;              ///< Without edits where its lists stay.
    QList<FileUpdate> files; ///< Named from the feedstock's root.

    /// Nothing deletes the patch.
    void addFile(const Feedstock& feedstock, const QString& path, const std::optional<QByteArray>& bytes);
    /// Takes these out of the recipe, and deletes the files that nothing else in the recipe folder names.
    void drop(const RenderRequest& request, const QStringList& patches);
    /// Writes the patches' files, all or none. `unsaved` are the paths that an editor has changed.
    UpdatedFiles writeFiles(const Feedstock& feedstock, const QStringList& unsaved = {}) const;
};

/// A new patch at the end of the series, which makes `edited` files of the patched source as they are given.
PatchChange planNewPatch(const RenderRequest& request, const PatchedSource& source, const SourceFiles& edited,
                         const QString& title, const QString& condition);

/// The same change as a part of an existing patch.
PatchChange planAmendment(const RenderRequest& request, const PatchedSource& source, const SourceFiles& edited,
                          const QString& patch);

/// Moves a patch one place up (-1) or down (1). Refused where that gives another source.
PatchChange planPatchMove(const RenderRequest& request, const PatchedSource& source, const QString& patch, int step);

PatchChange planPatchDrop(const RenderRequest& request, const PatchedSource& source, const QString& patch);

/// The files below a folder that differ from the patched source's, or that it lacks.
SourceFiles editedFilesIn(const QString& folder, const PatchedSource& source);

} // namespace feedbench
