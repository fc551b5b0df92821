#pragma once

#include "models/core/finding.h"

#include <QMap>

namespace feedbench {

/// What rattler-build printed on refusing a recipe. `originals` gives the real path of each file that it was handed.
Finding readRattlerError(const QString& errors, const QString& recipeFile, const QMap<QString, QString>& originals);

} // namespace feedbench
