#pragma once

#include "models/packages/environment.h"

namespace feedbench {

/// PyPI's name for a conda package that is known to have another, such as "torch" for "pytorch". Otherwise empty.
QString wellKnownPypiName(const QString& condaName);
/// The reverse, for a normalised name, which is returned as it is unless it is known to differ.
QString condaNameOfPypi(const QString& pypiName);

/// The Python distributions among the packages, under PyPI's names. A prefix records them. In a list they are told
/// by their build strings, and by the names in `pipList`.
QList<Package> asPipSeesIt(const Environment& environment, const Environment& pipList);

} // namespace feedbench
