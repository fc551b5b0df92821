#pragma once

#include "models/compare/side.h"

namespace feedbench {

/// Solves the variants that readVariants() chooses, on the network. Their packages get their final dependencies. Of a
/// single variant, the environments are those that a build of it would have. Throws InputError where some answer is a
/// conflict or unknown, and Cancelled.
Side readSolvedSide(const QString& path, const QString& choice, const QString& revision,
                    const Cancellation& cancellation);

} // namespace feedbench
