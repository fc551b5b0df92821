#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Every check, by family.
const QList<Check>& allChecks();

struct LintOptions {
    QStringList ignored; ///< Ids, besides those that the feedstock itself suppresses.
    bool withSlowChecks = true;
};

/// The findings of all checks: the gravest first, then by file and line. Throws Cancelled.
QList<Finding> lint(const LintSubject& subject, const LintOptions& options = {});

/// Renders all variants and lints them; the renderer's own findings are among the result. Throws as Renderer does.
QList<Finding> lintRecipe(const RenderRequest& request, const LintOptions& options = {}, const Renderer& renderer = {},
                          const Cancellation& cancellation = {});

/// The first fix that may be applied unasked, or null.
const Fix* safeFixOf(const Finding& finding);

struct FixedRecipe {
    QList<FileEdit> edits;
    QList<Finding> fixed;
    QList<Finding> remaining; ///< Of the edited text.
};

/// Applies the safe fixes in memory, again and again until none is left.
FixedRecipe fixSafely(const RenderRequest& request, const LintOptions& options = {},
                      const Cancellation& cancellation = {});

} // namespace feedbench
