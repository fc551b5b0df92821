#pragma once

#include "models/checks/lint/lint_subject.h"

#include <functional>

namespace feedbench {

/// The first fix that may be applied unasked, or null.
const Fix* safeFixOf(const Finding& finding);

/// Safe fixes that were proven together.
struct ProvenFixes {
    QList<Finding> findings;
    QList<TextEdit> edits; ///< Of the recipe file.
};

/// The findings that a fix must not add to.
using Recheck = std::function<QList<Finding>(const LintSubject&)>;

/// A check only proposes that its fix is safe. This renders the recipe with those fixes, and leaves one safe only if
/// every variant renders as before and no error or warning is added to those of `before`.
/// The others become fixes for review.
ProvenFixes proveSafeFixes(QList<Finding>& findings, const LintSubject& subject, const Renderer& renderer,
                           const QList<Finding>& before, const Recheck& recheck);

/// Makes all safe fixes ones for review, where there is no proof. `why` is shown with each.
void withdrawSafety(QList<Finding>& findings, const QString& why = {});

} // namespace feedbench
