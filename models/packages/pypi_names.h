#pragma once

#include "models/packages/environment.h"

namespace feedbench {

/// PyPI's name for a conda package that is known to have another, such as "torch" for "pytorch". Otherwise empty.
QString wellKnownPypiName(const QString& condaName);
/// The reverse, for a normalised name, which is returned as it is unless it is known to differ.
QString condaNameOfPypi(const QString& pypiName);

struct PipView {
    QList<Package> distributions; ///< Under PyPI's names.
    QStringList others;           ///< The packages that pip does not see.
};

/// A prefix records which packages are Python distributions. In a list they are told by their build strings, and by
/// the names in `pipList`.
PipView asPipSeesIt(const Environment& environment, const Environment& pipList);

} // namespace feedbench
