#include "app/window/actions.h"

#include "widgets/common/mnemonic.h"
#include "widgets/common/theme.h"
#include "widgets/variants/variant_box.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace feedbench {
namespace {

/// `name` is the action's object name, by which tests and accessibility tools find it.
QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut = {},
             const QIcon& icon = {}, const QString& tip = {})
{
    QAction* action = menu->addAction(icon, text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setStatusTip(tip);
    action->setIconText(withoutMnemonic(text).remove(u'…'));
    action->setToolTip(QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

Actions::Actions(QMainWindow* window)
{
    QMenuBar* bar = window->menuBar();
    addFileMenu(bar->addMenu(tr("&File")));
    addEditMenu(bar->addMenu(tr("&Edit")));
    addViewMenu(bar->addMenu(tr("&View")));
    addGoMenu(bar->addMenu(tr("&Go")));
    addRecipeMenu(bar->addMenu(tr("&Recipe")));
    addBuildMenu(bar->addMenu(tr("&Build")));
    addGitMenu(bar->addMenu(tr("G&it")));
    addHelpMenu(bar->addMenu(tr("&Help")));
    addToolBar(window);
}

void Actions::addFileMenu(QMenu* menu)
{
    using theme::icon;
    newRecipe = add(menu, "newRecipe", tr("&New Recipe…"), QKeySequence::New, icon("file"),
                    tr("Start a recipe for a Python, CMake or Bazel project"));
    newFile = add(menu, "newFile", tr("New F&ile…"), Qt::CTRL | Qt::ALT | Qt::Key_N);
    openFeedstock = add(menu, "openFeedstock", tr("&Open a Feedstock…"), QKeySequence::Open, icon("folder"),
                        tr("Edit a recipe and see all its variants as you type"));
    openFile = add(menu, "openFile", tr("Open a &File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, icon("file"));
    recent = menu->addMenu(tr("&Recent"));
    menu->addSeparator();
    triageLog = add(menu, "triageLog", tr("&Triage a Log…"), Qt::CTRL | Qt::Key_L, icon("log"),
                    tr("Learn what broke a build, why, and what to do about it"));
    triageClipboard = add(menu, "triageClipboard", tr("Triage a &Pasted Log"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                          icon("paste"), tr("The same, for the text on the clipboard"));
    openLink = add(menu, "openLink", tr("Open &a Link…"), {}, icon("branch"),
                   tr("See a pull request's failed jobs, check it out and review it"));
    review = add(menu, "review", tr("Revie&w the Change"), {}, icon("compare"),
                 tr("See what this branch changes for those who install the packages"));
    compare = add(menu, "compare", tr("Co&mpare…"), Qt::CTRL | Qt::Key_D, icon("compare"),
                  tr("See how environments, variants, packages or builds differ"));
    examine = add(menu, "examine", tr("Examine an En&vironment…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, icon("search"),
                  tr("Find broken dependencies, libraries and CUDA tools"));
    menu->addSeparator();
    save = add(menu, "save", tr("&Save"), QKeySequence::Save, icon("save"));
    saveAll = add(menu, "saveAll", tr("Save A&ll"), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    menu->addSeparator();
    closeTab = add(menu, "closeTab", tr("&Close Tab"), Qt::CTRL | Qt::Key_W);
    closeFeedstock = add(menu, "closeFeedstock", tr("Close Feedstoc&k"), Qt::CTRL | Qt::SHIFT | Qt::Key_W);
    menu->addSeparator();
    settings = add(menu, "settings", tr("Settin&gs…"), Qt::CTRL | Qt::Key_Comma);
    quit = add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
}

void Actions::addEditMenu(QMenu* menu)
{
    undo = add(menu, "undo", tr("&Undo"), Qt::CTRL | Qt::Key_Z);
    redo = add(menu, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    menu->addSeparator();
    cut = add(menu, "cut", tr("Cu&t"), Qt::CTRL | Qt::Key_X);
    copy = add(menu, "copy", tr("&Copy"), Qt::CTRL | Qt::Key_C, theme::icon("copy"));
    paste = add(menu, "paste", tr("&Paste"), Qt::CTRL | Qt::Key_V, theme::icon("paste"));
    selectAll = add(menu, "selectAll", tr("Select &All"), Qt::CTRL | Qt::Key_A);
    menu->addSeparator();
    find = add(menu, "find", tr("&Find…"), Qt::CTRL | Qt::Key_F, theme::icon("search"));
    findNext = add(menu, "findNext", tr("Find &Next"), Qt::Key_F3);
    findPrevious = add(menu, "findPrevious", tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3);
    replace = add(menu, "replace", tr("R&eplace…"), Qt::CTRL | Qt::Key_H);
    findInFiles = add(menu, "findInFiles", tr("Find in F&iles…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    menu->addSeparator();
    toggleComment = add(menu, "toggleComment", tr("Toggle Co&mment"), Qt::CTRL | Qt::Key_Slash);
    moveLinesUp = add(menu, "moveLinesUp", tr("Move &Lines Up"), Qt::ALT | Qt::Key_Up);
    moveLinesDown = add(menu, "moveLinesDown", tr("Move Lines &Down"), Qt::ALT | Qt::Key_Down);
    complete = add(menu, "complete", tr("Complete &Word"), Qt::CTRL | Qt::Key_Space);
    menu->addSeparator();
    quickFix = add(menu, "quickFix", tr("&Quick Fix…"), Qt::ALT | Qt::Key_Return, theme::icon("fix"),
                   tr("Fix or ignore the issue at the cursor"));
    fixAll = add(menu, "fixAll", tr("Apply &Safe Fixes"), Qt::ALT | Qt::SHIFT | Qt::Key_Return, {},
                 tr("Make every fix that leaves the packages as they are"));
}

void Actions::addViewMenu(QMenu* menu)
{
    commandPalette = add(menu, "commandPalette", tr("C&ommand Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    menu->addSeparator();
    panes = {add(menu, "filesPane", tr("&Files"), Qt::ALT | Qt::Key_0),
             add(menu, "variantsPane", tr("&Variants"), Qt::ALT | Qt::Key_9),
             add(menu, "issuesPane", tr("&Issues"), Qt::ALT | Qt::Key_1),
             add(menu, "buildsPane", tr("&Builds"), Qt::ALT | Qt::Key_2),
             add(menu, "logPane", tr("&Log"), Qt::ALT | Qt::Key_3)};
    focusEditor = add(menu, "focusEditor", tr("&Editor"), Qt::CTRL | Qt::Key_E);
    menu->addSeparator();
    form = add(menu, "form", tr("Fo&rm"), Qt::ALT | Qt::Key_8, theme::icon("form"),
               tr("Edit the recipe in a form beside its text"));
    form->setCheckable(true);
    outputGraph = add(menu, "outputGraph", tr("Output &Graph"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, theme::icon("graph"),
                      tr("See how the outputs depend on each other"));
    matrix = add(menu, "matrix", tr("&Matrix"), Qt::CTRL | Qt::Key_M, theme::icon("table"),
                 tr("See every variant by every output, with file names and skips"));
    impact = add(menu, "impact", tr("Impac&t"), Qt::CTRL | Qt::Key_I, theme::icon("branch"),
                 tr("See what your edits change against a revision, or what another variant value would"));
    explainLine = add(menu, "explainLine", tr("E&xplain This Line"), Qt::Key_F1);
    menu->addSeparator();
    split = add(menu, "split", tr("&Split"), Qt::CTRL | Qt::Key_Backslash, {},
                tr("Keep this file in view beside the other tabs"));
    split->setCheckable(true);
    sideBySide = add(menu, "sideBySide", tr("Diffs Side b&y Side"));
    sideBySide->setCheckable(true);
    QMenu* zoom = menu->addMenu(tr("&Zoom"));
    zoomIn = add(zoom, "zoomIn", tr("Zoom &In"));
    zoomIn->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    zoomOut = add(zoom, "zoomOut", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus);
    resetZoom = add(zoom, "resetZoom", tr("&Reset the Zoom"), Qt::CTRL | Qt::Key_0);
    addFoldingMenu(menu->addMenu(tr("Fol&ding")));
    usePinning = add(menu, "usePinning", tr("Preview on &conda-forge-pinning"), {}, {},
                     tr("Lay a recipe that has no .ci_support over the installed conda-forge-pinning"));
    usePinning->setCheckable(true);
    showHints = add(menu, "showHints", tr("Show &Hints"), {}, {}, tr("List and underline matters of style too"));
    showHints->setCheckable(true);
}

void Actions::addFoldingMenu(QMenu* menu)
{
    fold = add(menu, "fold", tr("&Fold"), Qt::CTRL | Qt::Key_BracketLeft);
    unfold = add(menu, "unfold", tr("&Unfold"), Qt::CTRL | Qt::Key_BracketRight);
    foldAll = add(menu, "foldAll", tr("Fold &All"), Qt::CTRL | Qt::ALT | Qt::Key_BracketLeft);
    unfoldAll = add(menu, "unfoldAll", tr("Unfold A&ll"), Qt::CTRL | Qt::ALT | Qt::Key_BracketRight);
}

void Actions::addGoMenu(QMenu* menu)
{
    goToFile = add(menu, "goToFile", tr("Go to F&ile…"), Qt::CTRL | Qt::Key_K, theme::icon("search"));
    goToLine = add(menu, "goToLine", tr("&Go to Line…"), Qt::CTRL | Qt::Key_G);
    goToDefinition = add(menu, "goToDefinition", tr("Go to &Definition"), Qt::Key_F12);
    goToDefinition->setShortcuts({QKeySequence(Qt::Key_F12), QKeySequence(Qt::Key_F2)});
    goToSymbol = add(menu, "goToSymbol", tr("Go to &Symbol…"), Qt::CTRL | Qt::Key_J, {},
                     tr("Show the file's outline: sections, outputs and functions"));
    menu->addSeparator();
    showAnswer = add(menu, "showAnswer", tr("Ans&wer"), Qt::ALT | Qt::Key_4, {},
                     tr("Show why the build failed, and what to try"));
    nextIssue = add(menu, "nextIssue", tr("&Next Issue"), Qt::Key_F6, theme::icon("down"));
    previousIssue = add(menu, "previousIssue", tr("&Previous Issue"), Qt::SHIFT | Qt::Key_F6, theme::icon("up"));
    menu->addSeparator();
    goBack = add(menu, "goBack", tr("&Back"), Qt::ALT | Qt::Key_Left);
    goForward = add(menu, "goForward", tr("&Forward"), Qt::ALT | Qt::Key_Right);
}

void Actions::addRecipeMenu(QMenu* menu)
{
    bumpVersion = add(menu, "bumpVersion", tr("&Bump the Version…"), Qt::CTRL | Qt::Key_U, theme::icon("up"),
                      tr("Set a new version and reset the build number"));
    raiseBuildNumber = add(menu, "raiseBuildNumber", tr("Raise the Build &Number"), Qt::CTRL | Qt::SHIFT | Qt::Key_U,
                           {}, tr("Publish the same version again"));
    fetchSources = add(menu, "fetchSources", tr("&Fetch and Hash Sources"), Qt::CTRL | Qt::ALT | Qt::Key_U,
                       theme::icon("package"), tr("Download the sources and compare their checksums"));
    menu->addSeparator();
    showSource = add(menu, "showSource", tr("Show the S&ource"), Qt::CTRL | Qt::ALT | Qt::Key_O, theme::icon("folder"),
                     tr("Fetch the source, and browse it as the patches leave it"));
    saveAsPatch =
        add(menu, "saveAsPatch", tr("Save &as Patch…"), {}, {}, tr("Turn your edits of source files into a patch"));
    checkPatches = add(menu, "checkPatches", tr("Check &Patches"), {}, {},
                       tr("Download the patched sources and try each variant's patches"));
    rebasePatches = add(menu, "rebasePatches", tr("R&ebase the Patches"), {}, {},
                        tr("Merge the patches with the new source, and settle any conflicts"));
    menu->addSeparator();
    solve = add(menu, "solve", tr("&Solve"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, theme::icon("search"),
                tr("Ask the channels whether every environment solves, and show the final dependencies"));
    solveAutomatically = add(menu, "solveAutomatically", tr("Solve &While Typing"), {}, {},
                             tr("Solve after each pause in typing. This uses the network."));
    solveAutomatically->setCheckable(true);
    findProvider = add(menu, "findProvider", tr("Which Package &Has a File…"), {}, {},
                       tr("Find the package for a header, a library, a program or a module"));
    variantFiles = add(menu, "variantFiles", tr("&Variant Files…"), {}, {},
                       tr("See the variant files that apply, and add others"));
    menu->addSeparator();
    migrations = add(menu, "migrations", tr("Pins and &Migrations"), {}, {},
                     tr("Preview a rerender, see where each pin comes from, and join a migration"));
    rerender = add(menu, "rerender", tr("&Rerender…"), {}, theme::icon("reload"),
                   tr("Run conda-smithy, and see the jobs and pins that change"));
    convert = add(menu, "convert", tr("&Convert to recipe.yaml…"), {}, {},
                  tr("See this meta.yaml as a recipe.yaml, with proof that the packages stay the same"));
}

void Actions::addBuildMenu(QMenu* menu)
{
    build = add(menu, "build", tr("&Build"), Qt::CTRL | Qt::Key_B, theme::icon("run", theme::Tone::Good),
                tr("Save all files and build the chosen variant"));
    buildVariants = add(menu, "buildVariants", tr("Build &Variants…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, {},
                        tr("Queue several variants, here or in Docker, and set the limits of builds"));
    buildMachines = add(menu, "buildMachines", tr("Build &Machines…"), {}, {}, tr("Add a server or a Slurm cluster"));
    repair = add(menu, "repair", tr("Re&pair"), Qt::CTRL | Qt::ALT | Qt::Key_B, theme::icon("fix"),
                 tr("Save all files, and try edits on a copy until the chosen variant builds"));
    lastRepair = add(menu, "lastRepair", tr("Show the &Last Repair"), {});
    stop = add(menu, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, theme::icon("stop", theme::Tone::Error),
               tr("End the running build and everything that it started"));
    menu->addSeparator();
    rerunScript = add(menu, "rerunScript", tr("&Re-run Script"), Qt::CTRL | Qt::Key_R, theme::icon("reload"),
                      tr("Save all files and run only the build script, in the failed build's work folder"));
    rerunTests = add(menu, "rerunTests", tr("Re-run &Tests"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, theme::icon("package"),
                     tr("Test the build's packages again, without building them"));
    openTerminal = add(menu, "openTerminal", tr("Open T&erminal"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                       theme::icon("terminal"), tr("Open a shell in the failed build's work folder and environments"));
}

void Actions::addGitMenu(QMenu* menu)
{
    showChanges = add(menu, "showChanges", tr("C&hanges"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, theme::icon("branch"),
                      tr("Review, stage and commit what you changed"));
    stageAll = add(menu, "stageAll", tr("&Stage All"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, {},
                   tr("Save all files, and stage every change in the feedstock"));
    commit = add(menu, "commit", tr("&Commit"), Qt::CTRL | Qt::Key_Return, {}, tr("Commit what is staged"));
    push = add(menu, "push", tr("&Push…"), {}, {}, tr("Send the branch's commits, through your own git"));
    createBranch = add(menu, "createBranch", tr("&New Branch…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    menu->addSeparator();
    showOldText = add(menu, "showOldText", tr("Show &Old Text"), Qt::ALT | Qt::SHIFT | Qt::Key_D, {},
                      tr("See what the last commit has in place of the changed lines at the cursor"));
    revertHunk = add(menu, "revertHunk", tr("&Revert Hunk"), Qt::CTRL | Qt::ALT | Qt::Key_Z, {},
                     tr("Put the last commit's text in place of the changed lines at the cursor"));
    blameLine = add(menu, "blameLine", tr("&Blame This Line"), Qt::ALT | Qt::SHIFT | Qt::Key_B, theme::icon("log"),
                    tr("See the commit that last changed this line"));
}

void Actions::addHelpMenu(QMenu* menu)
{
    manual = add(menu, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, theme::icon("hint"),
                 tr("Short guides, one for each task"));
    glossary = add(menu, "glossary", tr("&Glossary"));
    menu->addSeparator();
    openPythonExample = add(menu, "openPythonExample", tr("Try the &Python Example"), {}, theme::icon("example"),
                            tr("A small recipe that lacks a dependency, repaired in seconds"));
    openExample = add(menu, "openExample", tr("Try the &Bazel Example"), {}, theme::icon("example"),
                      tr("A small Bazel recipe that really fails: build it, then fix it"));
    menu->addSeparator();
    about = add(menu, "about", tr("&About Feedbench"));
}

void Actions::addToolBar(QMainWindow* window)
{
    QToolBar* bar = window->addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions({openFeedstock, save});
    bar->addSeparator();
    bar->addActions({form, matrix, impact});
    bar->addSeparator();
    variantBox = new VariantBox;
    variantBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    variantBox->setMaximumWidth(400);
    bar->addWidget(variantBox);
    bar->addActions({build, repair, stop});
    bar->addSeparator();
    bar->addActions({triageLog, compare});
}

} // namespace feedbench
