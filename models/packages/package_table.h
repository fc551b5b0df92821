#pragma once

#include "models/packages/reading.h"

namespace feedbench {

/// The "NAME VERSION BUILD [CHANNEL]" rows that conda, mamba and micromamba print, picked out of other text.
Reading readPackageTable(const QStringList& lines);

} // namespace feedbench
