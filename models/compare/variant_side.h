#pragma once

#include "models/compare/recipe_files.h"
#include "models/core/cancellation.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

struct RenderRequest;

inline constexpr qsizetype maxComparedVariants = 500;

/// Some variants of one recipe, at one revision.
struct VariantSet {
    QString recipeFile;
    QString revision; ///< Empty for the files on disk.
    QList<RenderedVariant> variants;
    /// For each variant: the rendered recipe and the files that it uses, scripts without the lines that it never runs.
    QList<RecipeFiles> files;
    QList<LineNumbers> lineNumbers; ///< Of those.
    /// For each variant: all keys of its config, used or not.
    QList<QMap<QString, QString>> configs;
    /// The files of the recipe folder that no variant uses, and conda-forge.yml: what tells their content, if anything.
    QMap<QString, QString> otherFiles;

    bool operator==(const VariantSet&) const = default;
};

/// The whole of a recipe as it is on disk, or at a revision. Throws InputError.
RenderRequest requestAt(const QString& path, const QString& revision);

/// Renders the variants whose name or label is `choice`, in which `*` stands for any text; all for an empty one.
/// Throws InputError, also where none of them renders, and Cancelled.
VariantSet readVariants(const QString& path, const QString& choice, const QString& revision,
                        const Cancellation& cancellation = {});

} // namespace feedbench
