#pragma once

namespace feedbench {

struct Actions;
class EditorTabs;

/// Sends the Edit menu's commands to the view that has the focus, or else to the current tab.
void connectEditCommands(const Actions& actions, EditorTabs* tabs);

} // namespace feedbench
