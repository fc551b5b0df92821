#pragma once

#include "models/core/finding.h"

namespace feedbench {

/// Where two rules tell of one fault, keeps the finding that says more.
void dropDuplicates(QList<Finding>& findings);

} // namespace feedbench
