#pragma once

#include "models/checks/lint/lint_subject.h"

namespace feedbench {

/// Gives the renderer's findings about undefined names, unknown outputs and `zip_keys` what a check's have: the exact
/// range, an explanation and a fix.
void sharpenRenderFindings(QList<Finding>& findings, const LintSubject& subject);

} // namespace feedbench
