#pragma once

#include "models/core/finding.h"

namespace feedbench {

/// Findings as Markdown that is fit to post: secrets and home folders are redacted, and their text is inert.
/// The paths in a fix's diff are relative to `recipeFolder`.
QString bugReport(const QList<Finding>& findings, const QString& recipeFolder = {});

/// Findings of a log, without the values of the variables that are not known to shape a build.
QList<Finding> withoutPrivateValues(QList<Finding> findings);

} // namespace feedbench
