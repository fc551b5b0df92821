#pragma once

#include "models/builds/record/run_store.h"
#include "models/checks/lint/known_sources.h"

namespace feedbench {

/// The sources that the latest builds of a recipe have left in their work folders, newest first.
KnownSources keptSources(const QString& recipeFile, const RunStore& store = {});

} // namespace feedbench
