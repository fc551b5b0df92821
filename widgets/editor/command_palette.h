#pragma once

class QMainWindow;

namespace feedbench {

/// Pops up every command of the window's menus, to be found by a few letters and run.
void showCommandPalette(QMainWindow* window);

} // namespace feedbench
