#pragma once

#include "models/packages/environment.h"

namespace feedbench {

/// What one form of package list makes of a text.
struct Reading {
    Environment environment;
    qsizetype lines = 0;   ///< How many lines it accounts for.
    bool isMarked = false; ///< The text has this form's header, and so is a list even without packages.
};

} // namespace feedbench
