#pragma once

#include "models/channel/solving.h"

#include <QIcon>

namespace feedbench {

QIcon solveIcon(SolveState state);

} // namespace feedbench
