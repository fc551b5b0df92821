#include "tests/support/dialogs.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/file_tree.h"
#include "widgets/editor/search_view.h"
#include "widgets/editor/split_view.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct OpenRecipe {
    OpenRecipe()
    {
        box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: '1'\n");
        box.write("conda-forge.yml", "{}\n");
        box.write("recipe/build.sh", "one\ntwo\nthree\n");
        window.open({box.path()});
    }

    void select(const QString& name) const { window.part<FileTree>()->reveal(box.path(name)); }
    void run(const QString& action, const QString& typed) const
    {
        typeIntoNextDialog(typed);
        window.action(action)->trigger();
    }

    Sandbox box;
    Window window;
};

} // namespace

class FileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void createsRenamesAndTrashesAFile()
    {
        const OpenRecipe open;
        open.run("newFile", "recipe/patches/a.patch");
        open.window.editor()->insertPlainText("unsaved");
        open.select("recipe/patches");
        QCOMPARE(open.window.part<FileTree>()->selectedPath(), open.box.path("recipe/patches"));
        answerNextQuestion(QMessageBox::Save);
        open.run("renameFile", "recipe/fixes");
        QCOMPARE(open.window.message(), "");
        QCOMPARE(open.box.read("recipe/fixes/a.patch"), "unsaved");
        QCOMPARE(open.window.editor()->toPlainText(), "unsaved");
        QVERIFY(!QFileInfo::exists(open.box.path("recipe/patches")));

        QDir().mkpath(qEnvironmentVariable("XDG_DATA_HOME"));
        open.select("recipe/fixes/a.patch");
        answerNextQuestion(QMessageBox::Yes);
        open.window.action("deleteFile")->trigger();
        QVERIFY2(!QFileInfo::exists(open.box.path("recipe/fixes/a.patch")), qPrintable(open.window.message()));
        QCOMPARE(open.window.part<EditorTabs>()->count(), 1);
    }

    void overwritesNothingAndStaysInTheFeedstock()
    {
        const OpenRecipe open;
        open.select("recipe/build.sh");
        open.run("renameFile", "recipe/meta.yaml");
        QVERIFY(open.window.message().contains("exists already"));
        open.run("newFile", "../outside");
        QVERIFY(open.window.message().contains("outside the feedstock"));
        QCOMPARE(open.box.read("recipe/build.sh"), "one\ntwo\nthree\n");
    }

    void findsUnsavedTextAndSavesFromThere()
    {
        const OpenRecipe open;
        open.window.editor()->insertPlainText("# Two\n");
        open.window.action("findInFiles")->trigger();
        const auto* view = open.window.part<SearchView>();
        QTest::keyClicks(view->findChild<QLineEdit*>(), "two");
        auto* hits = view->findChild<QTreeWidget*>();
        QTRY_COMPARE(hits->topLevelItemCount(), 2);
        open.window.action("save")->trigger();
        QVERIFY(open.box.read("recipe/meta.yaml").startsWith("# Two"));

        hits->setCurrentItem(hits->topLevelItem(0)->child(0));
        QTest::keyClick(hits, Qt::Key_Return);
        QCOMPARE(open.window.editor()->currentLine(), 2);
        QVERIFY(open.window.editor()->toPlainText().startsWith("one"));
    }

    void movesLinesAsOneStepAndStopsAtTheEnds()
    {
        const OpenRecipe open;
        open.window.part<EditorTabs>()->edit(open.box.path("recipe/build.sh"))->setFocus();
        CodeEditor* editor = open.window.editor();
        open.window.action("moveLinesUp")->trigger();
        for (int step = 0; step < 3; ++step)
            open.window.action("moveLinesDown")->trigger();
        QCOMPARE(editor->toPlainText(), "two\nthree\none\n");
        open.window.action("moveLinesUp")->trigger();
        QCOMPARE(editor->toPlainText(), "two\none\nthree\n");
        QCOMPARE(editor->currentLine(), 2);
        editor->undo();
        QCOMPARE(editor->toPlainText(), "two\nthree\none\n");
    }

    void filesOfOneNameAreToldApartByTheirFolder()
    {
        const OpenRecipe open;
        auto* tabs = open.window.part<EditorTabs>();
        tabs->edit(open.box.write("one/recipe/build.sh", ""));
        tabs->edit(open.box.write("two/recipe/build.sh", ""));
        QCOMPARE(tabs->tabText(1) + tabs->tabText(2), "build.sh (one)build.sh (two)");
        tabs->closeTab(2);
        QCOMPARE(tabs->tabText(1), "build.sh");
    }

    void splitsAndZooms()
    {
        const OpenRecipe open;
        open.window.action("split")->trigger();
        const auto* split = open.window.part<SplitView>();
        auto* second = split->findChild<CodeEditor*>();
        QTest::keyClicks(second, "# ");
        QVERIFY(open.window.part<EditorTabs>()->pages()[0]->editor()->toPlainText().startsWith("# package"));
        open.window.action("undo")->trigger();
        QVERIFY(second->toPlainText().startsWith("package"));
        open.window.action("find")->trigger();
        QVERIFY(split->isAncestorOf(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "demo");
        QCOMPARE(second->textCursor().selectedText(), "demo");

        const qreal size = second->font().pointSizeF();
        open.window.action("zoomIn")->trigger();
        QCOMPARE(open.window.editor()->document()->defaultFont().pointSizeF(), size + 1);
        open.window.action("resetZoom")->trigger();
        QCOMPARE(second->font().pointSizeF(), size);

        open.window.action("closeTab")->trigger();
        QVERIFY(split->isHidden());
        QVERIFY(!open.window.action("split")->isChecked());

        // It goes with its file's tab.
        open.window.action("split")->trigger();
        QVERIFY(open.window.part<EditorTabs>()->closeTab(0));
        QVERIFY(split->isHidden());
    }
};

FEEDBENCH_SUITE(FileCommandsTest)
#include "file_commands_test.moc"
