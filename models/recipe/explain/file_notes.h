#pragma once

#include "models/recipe/explain/explainer.h"

namespace feedbench {

/// One file as each variant of a result sees it, put into words place by place.
class FileNotes {
    Q_DECLARE_TR_FUNCTIONS(FileNotes)

public:
    /// Variants in which the file cannot be followed are not spoken of. Throws Cancelled.
    FileNotes(const Explainer& explainer, const RenderRequest& request, const QList<RenderedVariant>& variants,
              const QString& path, const Cancellation& cancellation = {});

    /// The values of the expression and of the variant key at a place, then the variants that its line applies to.
    /// `lineText` is that line, and `chosen` the label of the variant whose values come first.
    QString at(Trace::Place place, const QString& lineText, const QString& chosen) const;

private:
    using ValuesOf = std::function<QStringList(const FileExplanation&)>;

    QStringList valueLines(const QString& name, const ValuesOf& valuesOf, const QString& chosen) const;
    QString scopeOf(int line, const QString& chosen) const;

    QList<RenderedVariant> m_variants;
    QList<FileExplanation> m_files; ///< One for each variant.
};

} // namespace feedbench
