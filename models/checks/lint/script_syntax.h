#pragma once

#include "models/checks/lint/check.h"

namespace feedbench {

/// Reads the recipe's shell scripts, and those inside it, by bash's grammar. Starts no program.
Check scriptSyntaxCheck();

/// The recipe's script files that bash runs.
QStringList bashScripts(const LintSubject& subject);
/// Whether the check reports this file as one that bash refuses.
bool bashRefuses(const LintSubject& subject, const QString& path);

} // namespace feedbench
