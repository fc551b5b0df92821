#pragma once

#include "models/packages/package.h"

class QJsonObject;
class QJsonValue;

namespace feedbench {

/// The package of a JSON record in conda-meta or in a tool's `--json` output. Nothing without a name and a version.
std::optional<Package> packageFromRecord(const QJsonObject& record);

/// Its version, build and channel, as the exports give them; null for no package.
QJsonValue packageJson(const std::optional<Package>& package);

} // namespace feedbench
