#pragma once

class QAction;

namespace feedbench {

struct Actions;
class EditorTabs;

/// Sends the Edit menu's commands to the view that has the focus, or else to the current tab.
void connectEditCommands(const Actions& actions, EditorTabs* tabs);

/// While the user types in a field, a command for the editor's cursor belongs to that field. Returns whether a field
/// has the focus, and then hands it the action's key.
bool sendToFocusedField(QAction* action, const EditorTabs* tabs);

} // namespace feedbench
