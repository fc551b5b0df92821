#pragma once

#include "tests/support/built_packages.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// The files of a small conda-forge-pinning, with the migrations `zlib2`, `python315`, `cuda_only` and `other`.
Members madeUpPinning();

/// Writes those below `pinning/`, has the settings name them, and writes a feedstock without configs below `demo/`.
/// Returns that one's path.
QString writePinnedFeedstock(const Sandbox& box);

} // namespace feedbench::test
