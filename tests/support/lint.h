#pragma once

#include "models/checks/lint/lint.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// The findings of the check `id`, or of all, on the feedstock or recipe at `path`. Slow checks run only by their id.
QList<Finding> lintAt(const QString& path, const QString& id = {});

/// The text that a finding underlines.
QString underlined(const Finding& finding);

/// Writes a finding's first fix that has edits. Throws where it has none.
void applyFirstFix(const Finding& finding);

/// One "rule: title" a line, for a failed test to print.
QByteArray describe(const QList<Finding>& findings);

} // namespace feedbench::test
