#pragma once

#include "models/packages/package.h"

class QJsonObject;

namespace feedbench {

/// The package of a JSON record in conda-meta or in a tool's `--json` output. Nothing without a name and a version.
std::optional<Package> packageFromRecord(const QJsonObject& record);

} // namespace feedbench
