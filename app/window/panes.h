#pragma once

namespace feedbench {

class BuildsPane;
class EditorTabs;
class FileTree;
class FindingsPane;
class LogPane;
class Navigator;
class Notices;
class RecipeChooser;
class VariantsPane;
class Workbench;

/// The window's parts, as its controllers see them. The window owns them all.
struct Panes {
    Notices* notices = nullptr;
    EditorTabs* tabs = nullptr;
    FileTree* files = nullptr;
    VariantsPane* variants = nullptr;
    FindingsPane* issues = nullptr;
    BuildsPane* builds = nullptr;
    LogPane* log = nullptr;
    RecipeChooser* recipes = nullptr;
    Workbench* workbench = nullptr;
    Navigator* navigator = nullptr;
};

} // namespace feedbench
