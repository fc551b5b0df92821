#pragma once

#include "models/packages/environment.h"

namespace feedbench {

/// How many lines of the text, blank ones and comments aside, are an environment.yml; 0 where there is none.
qsizetype environmentFileLines(const QString& text);

/// The environment.yml that stands in the text. Nothing where it names no package. Throws InputError.
std::optional<Environment> readEnvironmentFile(const QString& text, const QString& name);

/// Whether text, which may be only the start of a file, is a conda-lock.yml or a pixi.lock.
bool isLockFile(const QString& text);

/// The packages for this machine's platform, else for the first; of pixi's environments "default", else the first.
/// Throws InputError.
Environment readLockFile(const QString& text, const QString& name);

} // namespace feedbench
