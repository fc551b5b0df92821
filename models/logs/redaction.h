#pragma once

#include <QString>

namespace feedbench {

/// The text with `[REDACTED]` for tokens and passwords. Paths stay as they are.
QString withoutSecrets(const QString& text);

/// The same, with `~` for home folders.
QString redacted(const QString& text);

/// Whether a variable is known to shape a build, as paths, flags and compilers do. Any other may hold a secret that
/// neither its name nor its shape gives away.
bool shapesBuild(const QString& variable);

/// A variable's value as an export may print it: without secrets where the variable shapes a build, else `[HIDDEN]`.
QString exportedValue(const QString& variable, const QString& value);

/// Lines of a log, with `[HIDDEN]` for the value of each variable that they set and that does not shape a build.
QString withoutPrivateValues(const QString& text);

} // namespace feedbench
