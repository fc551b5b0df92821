#pragma once

#include "models/checks/doctor/doctor.h"
#include "models/compare/side.h"

namespace feedbench {

/// An environment's folder, or a package list in a file or in pasted text. Throws InputError and Cancelled.
Examination examine(const SideSource& source, const Cancellation& cancellation = {});
/// The list that a side holds. Throws InputError where it has none.
Examination examine(const Side& side);

} // namespace feedbench
