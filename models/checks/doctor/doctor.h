#pragma once

#include "models/core/cancellation.h"
#include "models/core/finding.h"
#include "models/packages/environment.h"

namespace feedbench {

struct Examination {
    QList<Finding> findings; ///< Errors first.
    QStringList unchecked;   ///< What could not be checked, a sentence each.
};

/// What is wrong with a conda environment. Runs nothing in it. Throws InputError and Cancelled.
Examination examinePrefix(const QString& folder, const Cancellation& cancellation = {});

/// The same, as far as names, versions and channels tell.
Examination examineList(const Environment& list);

/// The folders of the environments that conda, mamba or micromamba know, the active one first.
QStringList knownEnvironments();

} // namespace feedbench
