#pragma once

#include "app/window/panes.h"

namespace feedbench {

struct Actions;

/// Wires the commands that change how things are shown: the split, the zoom, the layout of diffs, and the manual.
void connectViewCommands(const Actions& actions, const Panes& panes);

} // namespace feedbench
