#pragma once

#include "models/packages/reading.h"

namespace feedbench {

/// The lines as the form of plain-text list that finds most packages in them: conda's tables, `--export`,
/// `--explicit`, `--canonical` and `search --info`, or pip's lists.
Reading bestReading(const QStringList& lines);

} // namespace feedbench
