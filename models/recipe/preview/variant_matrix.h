#pragma once

#include "models/recipe/render/render.h"

namespace feedbench {

struct MatrixSkip {
    QString only; ///< Such as "python 3.9", where the config's other values are built.
    int line = 0; ///< 0 where unknown.

    bool operator==(const MatrixSkip&) const = default;
};

/// What one variant makes of one output. Empty where a selector or a condition leaves the output out.
struct MatrixCell {
    QStringList fileNames;
    QList<MatrixSkip> skips;
    int line = 0;               ///< Of the first skip, else of the output.
    QStringList uncertainNames; ///< Those of `fileNames` that may be published under another name.

    bool operator==(const MatrixCell&) const = default;
};

struct MatrixRow {
    QString config;
    QString label;
    bool failed = false;
    QMap<QString, MatrixCell> cells; ///< By output.

    /// A line for each file and each skip. `brief` leaves out of file names what the column says already.
    QStringList describe(const QString& output, bool brief = false) const;
    bool operator==(const MatrixRow&) const = default;
};

/// Variants by outputs.
struct VariantMatrix {
    QStringList outputs;
    QList<MatrixRow> rows;

    /// The rows and columns that have a cell with all these words, in its text or its headings.
    VariantMatrix filtered(const QString& words) const;
    bool operator==(const VariantMatrix&) const = default;
};

/// `variants` are what `request` renders. Where a config builds only some of its values of a key, the others are
/// rendered alone to learn what skips them. Throws Cancelled.
VariantMatrix matrixOf(const QList<RenderedVariant>& variants, const RenderRequest& request, const Renderer& renderer,
                       const Cancellation& cancellation = {});

} // namespace feedbench
