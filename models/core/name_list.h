#pragma once

#include <QStringList>

namespace feedbench {

/// "`a`, `b`, `c` and 4 more": each in backticks, and after the first `most` only their number.
QString someOf(const QStringList& names, qsizetype most = 5);

} // namespace feedbench
