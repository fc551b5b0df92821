#include "tests/support/dialogs.h"
#include "tests/support/git_output.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/git/changes_view.h"
#include "widgets/git/line_popup.h"

#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray recipe = "{% set version = \"1.0\" %}\npackage:\n  name: tiny\n  version: {{ version }}\n" +
                          QByteArray("#\n").repeated(8) + "about:\n  summary: old\n";

QByteArray bumped()
{
    return QByteArray(recipe).replace("1.0", "1.1");
}

QByteArray status(const Sandbox& box)
{
    // Without the lock that a status would take, and that the window would then meet.
    return gitOutput(box, {"--no-optional-locks", "status", "--porcelain"});
}

QString bannerText(const Window& window)
{
    const Banner* banner = window.part<ChangesView>()->banner();
    return banner->isVisible() ? banner->text() : QString();
}

QString popupText()
{
    const auto* popup = qobject_cast<LinePopup*>(QApplication::activePopupWidget());
    return popup ? popup->findChild<QTextEdit*>()->toPlainText() : QString();
}

} // namespace

class GitWindowTest : public QObject {
    Q_OBJECT

private slots:
    void stagesOneHunkRevertsAnotherAndCommitsOnABranch()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", recipe);
        box.commit();
        setGitAuthor(box);
        const QByteArray edited = bumped().replace("old", "new");
        box.write("recipe/meta.yaml", edited);
        Window window;
        window.open({box.path()});
        window.action("showChanges")->trigger();
        QTRY_COMPARE(window.findChild<QPlainTextEdit*>("commitMessage")->toPlainText(), "Update to 1.1");
        QVERIFY(window.findChild<QLabel*>("commitNotes")->text().contains("create a branch"));
        window.click("commit");
        QTRY_COMPARE(bannerText(window), "Nothing is staged.");

        QTRY_VERIFY(window.button("stageHunk"));
        window.click("stageHunk");
        QTRY_COMPARE(status(box), "MM recipe/meta.yaml\n");
        QTRY_COMPARE(window.findChildren<QPushButton*>("revertHunk").size(), 1);
        window.click("revertHunk");
        QCOMPARE(box.read("recipe/meta.yaml"), bumped());
        QTRY_VERIFY(window.button("Undo"));
        window.click("Undo");
        QCOMPARE(box.read("recipe/meta.yaml"), edited);

        window.click("createBranch");
        window.part<QInputDialog>()->accept();
        window.click("commit");
        QTRY_VERIFY(bannerText(window).startsWith("Committed"));
        QCOMPARE(gitOutput(box, {"log", "-1", "--format=%s %D"}), "Update to 1.1 HEAD -> update-1.1\n");
        QCOMPARE(gitOutput(box, {"show", "HEAD:recipe/meta.yaml"}), bumped());
        QCOMPARE(window.findChild<QPlainTextEdit*>("commitMessage")->toPlainText(), "");
    }

    void leadsFromNoRepositoryToAFirstCommit()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe);
        box.write("notes", "");
        Window window;
        window.open({box.path()});
        window.editor()->appendPlainText("# typed");
        window.action("showChanges")->trigger();
        QTRY_VERIFY(window.button("Create a Repository"));
        window.click("Create a Repository");
        auto* message = window.findChild<QPlainTextEdit*>("commitMessage");
        QTRY_COMPARE(message->toPlainText(), "Add tiny");
        setGitAuthor(box, "");
        window.action("showChanges")->trigger();
        auto* name = window.findChild<QLineEdit*>("authorName");
        QTRY_VERIFY(name->isVisible());
        name->clear();
        window.click("commit");
        QVERIFY(bannerText(window).contains("author"));
        QTest::keyClicks(name, "Typed");

        auto* files = window.findChild<QTreeWidget*>("changedFiles");
        QTest::keyClick(files, Qt::Key_Down);
        QTest::keyClick(files, Qt::Key_Space);
        QTRY_COMPARE(status(box), "A  notes\n?? meta.yaml\n");
        answerNextQuestion(QMessageBox::Save);
        window.click("commit");
        QTRY_COMPARE(gitOutput(box, {"log", "--format=%an: %s"}), "Typed: Add tiny\n");
        QVERIFY(gitOutput(box, {"show", "HEAD:meta.yaml"}).endsWith("# typed"));
        QCOMPARE(status(box), "");
    }

    void answersAboutTheLineAtTheCursor()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe);
        box.commit("Add <b>tiny</b>");
        Window window;
        window.open({box.path()});
        CodeEditor* editor = window.editor();
        editor->showText(bumped());
        editor->goTo(1);
        emit window.part<EditorTabs>()->changeMarkClicked(1);
        QTRY_VERIFY(popupText().contains("-{% set version = \"1.0\" %}"));
        window.click("Revert Hunk");
        QTRY_COMPARE(editor->toPlainText(), recipe);
        editor->undo();
        QCOMPARE(editor->toPlainText(), bumped());

        editor->goTo(3);
        window.action("blameLine")->trigger();
        QTRY_VERIFY(popupText().startsWith("Add <b>tiny</b>"));
        window.click("Show Commit");
        QTRY_VERIFY(window.findChild<CodeEditor*>("commitView"));
        QVERIFY(window.findChild<CodeEditor*>("commitView")->toPlainText().contains("+  name: tiny"));
    }
};

FEEDBENCH_SUITE(GitWindowTest)
#include "git_window_test.moc"
