#pragma once

#include <QString>

namespace feedbench {

/// A log line with a build's long folders named as a recipe names them: `$PREFIX`, `$BUILD_PREFIX` and `$SRC_DIR`.
QString withShortBuildPaths(const QString& line);

} // namespace feedbench
