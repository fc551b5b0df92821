#pragma once

#include "models/recipe/convert/remark.h"
#include "models/recipe/impact/impact.h"
#include "models/recipe/render/render.h"

namespace feedbench {

/// A meta.yaml as a recipe.yaml, and how far the two are the same.
struct Conversion {
    QString metaFile;
    QString metaText;
    /// The new recipe first; then conda-forge.yml, and any variant file that rattler-build would refuse.
    QList<FileEdit> edits;
    QList<convert::Remark> remarks; ///< By line.
    QList<Finding> errors;          ///< Of the new recipe.
    Impact differences;
    int variantCount = 0; ///< Of those that were compared.
    int packageCount = 0;
    QStringList unrendered; ///< The variants in which meta.yaml itself fails, so that nothing was compared.

    QString text() const { return edits.first().edited(); }
    /// Whether every variant gives the same packages.
    bool isProven() const
    {
        return errors.isEmpty() && differences.changes.isEmpty() && unrendered.isEmpty() && packageCount > 0;
    }
    bool losesLines() const;
    /// The proof in a few sentences.
    QStringList summary() const;
};

/// Writes nothing. Throws InputError where there is no meta.yaml that renders, or a recipe.yaml already, and Cancelled.
Conversion planConversion(const Feedstock& feedstock, const FileSet& files = {}, const Cancellation& cancellation = {});

/// Writes the edits and takes meta.yaml away. Unless git has it as it is, it stays under another name, which is
/// returned. Throws InputError, before writing anything where a file has changed since the plan.
QString applyConversion(const Conversion& conversion);

} // namespace feedbench
