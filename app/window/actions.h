#pragma once

#include <QCoreApplication>
#include <QList>

class QAction;
class QMainWindow;
class QMenu;

namespace feedbench {

class VariantBox;

/// Every command of the window, once, shared by its menu entry, its button and its shortcut.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// Also gives the window its menus and its tool bar.
    explicit Actions(QMainWindow* window);

    QAction* newRecipe;
    QAction* newFile;
    QAction* openFeedstock;
    QAction* openFile;
    QAction* goToFile;
    QAction* triageLog;
    QAction* triageClipboard;
    QAction* openLink;
    QAction* review;
    QAction* compare;
    QAction* examine;
    QAction* openExample;
    QAction* openPythonExample;
    QMenu* recent;
    QAction* save;
    QAction* saveAll;
    QAction* closeTab;
    QAction* closeFeedstock;
    QAction* settings;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* selectAll;
    QAction* find;
    QAction* findNext;
    QAction* findPrevious;
    QAction* replace;
    QAction* findInFiles;
    QAction* goToLine;
    QAction* toggleComment;
    QAction* moveLinesUp;
    QAction* moveLinesDown;
    QAction* complete;
    QAction* quickFix;
    QAction* fixAll;

    QList<QAction*> panes; ///< In the order of Workbench::Pane.
    QAction* focusEditor;
    QAction* split;
    QAction* sideBySide;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* resetZoom;
    QAction* form;
    QAction* outputGraph;
    QAction* matrix;
    QAction* impact;
    QAction* usePinning;
    QAction* explainLine;
    QAction* showHints;
    QAction* showAnswer;
    QAction* nextIssue;
    QAction* previousIssue;
    QAction* commandPalette;
    QAction* fold;
    QAction* unfold;
    QAction* foldAll;
    QAction* unfoldAll;

    QAction* goToDefinition;
    QAction* goToSymbol;
    QAction* goBack;
    QAction* goForward;

    QAction* bumpVersion;
    QAction* raiseBuildNumber;
    QAction* fetchSources;
    QAction* showSource;
    QAction* checkPatches;
    QAction* rebasePatches;
    QAction* saveAsPatch;
    QAction* solve;
    QAction* solveAutomatically;
    QAction* findProvider;
    QAction* variantFiles;
    QAction* migrations;
    QAction* rerender;
    QAction* convert;

    QAction* build;
    QAction* buildVariants;
    QAction* buildMachines;
    QAction* repair;
    QAction* lastRepair;
    QAction* stop;
    QAction* rerunScript;
    QAction* rerunTests;
    QAction* openTerminal;

    QAction* showChanges;
    QAction* stageAll;
    QAction* commit;
    QAction* push;
    QAction* createBranch;
    QAction* showOldText;
    QAction* revertHunk;
    QAction* blameLine;

    QAction* manual;
    QAction* glossary;
    QAction* about;

    VariantBox* variantBox; ///< Beside Build.

private:
    void addFileMenu(QMenu* menu);
    void addEditMenu(QMenu* menu);
    void addViewMenu(QMenu* menu);
    void addFoldingMenu(QMenu* menu);
    void addGoMenu(QMenu* menu);
    void addRecipeMenu(QMenu* menu);
    void addBuildMenu(QMenu* menu);
    void addGitMenu(QMenu* menu);
    void addHelpMenu(QMenu* menu);
    void addToolBar(QMainWindow* window);
};

} // namespace feedbench
