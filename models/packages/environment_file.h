#pragma once

#include "models/packages/environment.h"
#include "models/packages/pasted_yaml.h"

namespace feedbench {

/// The first environment.yml that stands in the text.
std::optional<PastedYaml> findEnvironmentFile(const QString& text);

/// With the packages of every platform, each with its selector. Throws InputError.
Environment readEnvironmentFile(const PastedYaml& document, const QString& name);

/// Whether it comes with nearly every environment, so that a file which lists it is an export.
bool isNeverAskedFor(const Package& package);

} // namespace feedbench
