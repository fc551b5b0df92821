#pragma once

#include "models/core/cancellation.h"

#include <QStringList>

namespace feedbench {

QStringList installableTools();

/// Installs a tool from conda-forge into an environment of its own in the data folder, and names it in the settings.
/// Returns its path. Throws InputError.
QString installTool(const QString& name, const Cancellation& cancellation = {});

} // namespace feedbench
