#pragma once

#include "models/checks/lint/check.h"
#include "models/checks/lint/safe_fixes.h"

namespace feedbench {

/// Every check, by family.
const QList<Check>& allChecks();
/// Null for the rule of a finding that no check made.
const Check* findCheck(const QString& id);
/// Whether a check expects a build to fail, rather than finding fault with its style.
bool foreseesFailure(const Finding& finding);
/// Whether a comment in the feedstock can turn the finding off.
bool canBeSuppressed(const Finding& finding);
/// The gravest first, foreseen failures before matters of style, then by file and line.
void sortFindings(QList<Finding>& findings, const QString& recipeFile);

struct LintOptions {
    QStringList ignored; ///< Ids, besides those that the feedstock itself suppresses.
    /// Without them no fix is safe either, since the proof is slow too.
    bool withSlowChecks = true;
    bool provesFixes = true; ///< Without the proof, no fix is safe.
    KnownSources sources;
};

/// The findings of all checks, sorted, with the safety that they only propose for their fixes. Throws Cancelled.
QList<Finding> lint(const LintSubject& subject, const LintOptions& options = {});

struct LintReport {
    QList<Finding> findings; ///< With the renderer's own.
    QList<NotChecked> notChecked;
    ProvenFixes safeFixes; ///< Those to make first; the safe fixes that meet them must wait.
};

/// Renders all variants and lints them. Throws as Renderer does.
LintReport lintReport(const RenderRequest& request, const LintOptions& options = {}, const Renderer& renderer = {},
                      const Cancellation& cancellation = {});
/// Only the report's findings.
QList<Finding> lintRecipe(const RenderRequest& request, const LintOptions& options = {}, const Renderer& renderer = {},
                          const Cancellation& cancellation = {});

struct FixedRecipe {
    QList<FileEdit> edits;
    QList<Finding> fixed;
    LintReport remaining; ///< Of the edited text.
};

/// Applies the safe fixes in memory, again and again until none is left.
FixedRecipe fixSafely(const RenderRequest& request, const LintOptions& options = {},
                      const Cancellation& cancellation = {});

} // namespace feedbench
