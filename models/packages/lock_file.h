#pragma once

#include "models/packages/environment.h"
#include "models/packages/pasted_yaml.h"

namespace feedbench {

/// The conda-lock.yml or pixi.lock with which a text starts. The text may be only the start of a file.
std::optional<PastedYaml> findLockFile(const QString& text);

/// One for each of its environments and platforms; conda-lock's only environment is "default". Throws InputError.
QList<Environment> readLockFile(const PastedYaml& document, const QString& name);

} // namespace feedbench
