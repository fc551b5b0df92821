#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench {

/// One thing on both sides of a change. A side that lacks it is null.
template <typename Item>
struct Pair {
    const Item* before = nullptr;
    const Item* after = nullptr;
};

/// The major version of CUDA; empty for a CPU build.
QString cudaGeneration(const VariantValues& values);

/// By name and, since a rerender spells new values into a config's name, then by likeness. A build of one flavour,
/// such as for the CPU or for one MPI, never stands in for another. Points into the lists.
QList<Pair<RenderedVariant>> pairUp(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after);
QList<Pair<RenderedOutput>> pairUp(const QList<RenderedOutput>& before, const QList<RenderedOutput>& after);

} // namespace feedbench
