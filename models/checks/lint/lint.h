#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Every check, by family.
const QList<Check>& allChecks();
/// Null for the rule of a finding that no check made.
const Check* findCheck(const QString& id);
/// Whether a check expects a build to fail, rather than finding fault with its style.
bool foreseesFailure(const Finding& finding);
/// The gravest first, foreseen failures before matters of style, then by file and line.
void sortFindings(QList<Finding>& findings, const QString& recipeFile);

struct LintOptions {
    QStringList ignored; ///< Ids, besides those that the feedstock itself suppresses.
    bool withSlowChecks = true;
    KnownSources sources;
};

/// The findings of all checks, sorted. Throws Cancelled.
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
