#pragma once

#include "models/jinja/runtime.h"

namespace feedbench::jinja {

/// Python's `datetime`, as far as it reads and writes given dates. What needs the clock is unresolved.
Value datetimeModule(Runtime& runtime);

} // namespace feedbench::jinja
