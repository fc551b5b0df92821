#pragma once

#include "models/core/cancellation.h"
#include "models/core/finding.h"

namespace feedbench {

struct Examination {
    QList<Finding> findings; ///< Errors first.
    QStringList unchecked;   ///< What could not be checked, a sentence each.
};

/// What is wrong with a conda environment. Runs nothing in it. Throws InputError and Cancelled.
Examination examinePrefix(const QString& folder, const Cancellation& cancellation = {});

} // namespace feedbench
