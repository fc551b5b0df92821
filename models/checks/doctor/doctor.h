#pragma once

#include "models/process/cancellation.h"
#include "models/text/finding.h"

namespace feedbench {

/// What is wrong with a conda environment, errors first. Runs nothing in it. Throws InputError and Cancelled.
QList<Finding> examinePrefix(const QString& folder, const Cancellation& cancellation = {});

} // namespace feedbench
