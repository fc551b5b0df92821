#pragma once

#include "models/checks/lint/lint_subject.h"

namespace feedbench {

/// One place where a check found its fault.
struct Fault {
    Location location;
    QString title;
    QList<Fix> fixes;
    QStringList subjects;
    QString detail;                   ///< What holds only here; put before the check's explanation.
    std::optional<Severity> severity; ///< Where it is not the check's own.
};

/// One thing to look for in a recipe. Equal faults are reported once, so `find` may name one for each variant.
struct Check {
    QString id; ///< Stable, since users suppress by it: lower case with dashes.
    /// "lint.FAMILY", or the kind that the diagnosis gives the failure that this check foresees.
    QString kind;
    /// Error only for what is certain to fail a build.
    Severity severity = Severity::Warning;
    QString summary;     ///< What it finds, as one line of the manual.
    QString explanation; ///< Why that matters, for a newcomer.
    QList<Fault> (*find)(const LintSubject& subject) = nullptr;
    /// Starts another program, so the window shows the other checks' findings first.
    bool isSlow = false;
    /// No comment in the feedstock turns its errors off.
    bool hasBindingErrors = false;
};

} // namespace feedbench
