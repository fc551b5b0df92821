#pragma once

#include <QString>

namespace feedbench {

/// The subdir of this machine, such as "linux-64".
QString nativePlatform();

} // namespace feedbench
