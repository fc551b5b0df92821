#pragma once

#include <QString>

namespace feedbench {

/// Renames a damaged file or folder to NAME.damaged, or NAME.damaged-2 and so on, where nothing reads or overwrites it.
/// Returns the new path, or an empty string where it cannot be renamed.
QString setAside(const QString& path);

} // namespace feedbench
