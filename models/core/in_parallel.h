#pragma once

#include <QtGlobal>

#include <functional>

namespace feedbench {

/// Calls `work(0)` to `work(count - 1)` on this thread and on any cores that are free, so calls may nest. After an
/// exception no further call starts, and that of the lowest index is thrown, as a plain loop would.
void inParallel(qsizetype count, const std::function<void(qsizetype)>& work);

} // namespace feedbench
