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

const QByteArray tinyRecipe = "{% set version = \"1.0\" %}\npackage:\n  name: tiny\n  version: {{ version }}\n" +
                              QByteArray("#\n").repeated(8) + "about:\n  summary: old\n";

QByteArray bumped()
{
    return QByteArray(tinyRecipe).replace("1.0", "1.1");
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

/// With a change that is not staged.
void writeRepository(const Sandbox& box)
{
    box.write("meta.yaml", tinyRecipe);
    box.commit();
    setGitAuthor(box);
    box.write("meta.yaml", bumped());
}

void stageAndCommit(const Window& window, const QString& message)
{
    window.action("stageAll")->trigger();
    window.findChild<QPlainTextEdit*>("commitMessage")->setPlainText(message);
    window.action("commit")->trigger();
}

} // namespace

class GitWindowTest : public QObject {
    Q_OBJECT

private slots:
    void stagesOneHunkRevertsAnotherAndCommitsOnABranch()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", tinyRecipe);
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
        box.write("meta.yaml", tinyRecipe);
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
        window.findChild<QLineEdit*>("authorEmail")->setText("typed@example.org");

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

    void queuedWritesOutliveTheFeedstockAndTheWindow()
    {
        for (const QString way : {"closeFeedstock", "quit", "destroy"}) {
            const Sandbox box;
            writeRepository(box);
            {
                Window window;
                window.open({box.path()});
                stageAndCommit(window, way);
                if (QAction* action = window.action(way))
                    action->trigger();
            }
            QCOMPARE(gitOutput(box, {"log", "-1", "--format=%s"}).trimmed(), way);
            QCOMPARE(status(box), "");
        }
    }

    void theWindowWaitsForAHookAndStaysIfItRefuses()
    {
        const Sandbox box;
        writeRepository(box);
        box.writeProgram(".git/hooks/pre-commit", "until [ -e .git/verdict ]; do sleep 0.05; done; . .git/verdict");
        Window window;
        window.open({box.path()});
        stageAndCommit(window, "Bump");
        QVERIFY(!window.close());
        box.write(".git/next", "rm .git/verdict; echo Not tidy; exit 1\n");
        QFile::rename(box.path(".git/next"), box.path(".git/verdict"));
        QTRY_COMPARE(bannerText(window), "git commit failed: Not tidy.");
        QCOMPARE(window.findChild<QPlainTextEdit*>("commitMessage")->toPlainText(), "Bump");
        QCoreApplication::processEvents();
        QVERIFY(window.isVisible());

        window.action("commit")->trigger();
        QVERIFY(!window.close());
        box.write(".git/verdict", "");
        QTRY_VERIFY(!window.isVisible());
        QCOMPARE(gitOutput(box, {"log", "-1", "--format=%s"}), "Bump\n");
    }

    void signsWhereTheConfigurationAsks()
    {
        const Sandbox box;
        writeRepository(box);
        box.writeProgram(".git/signer", "cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo made-up");
        box.git({"config", "commit.gpgsign", "true"});
        box.git({"config", "gpg.format", "openpgp"});
        box.git({"config", "gpg.program", box.path(".git/signer")});
        Window window;
        window.open({box.path()});
        stageAndCommit(window, "#1 stays");
        QTRY_VERIFY(bannerText(window).startsWith("Committed"));
        QVERIFY(gitOutput(box, {"cat-file", "commit", "HEAD"}).endsWith("gpgsig made-up\n\n#1 stays\n"));
    }

    void namesWhyARepositoryCannotBeRead_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char* cause : {"sha256", "split index", "sparse index", "damaged", "missing", "another user"})
            QTest::newRow(cause) << cause;
    }

    void namesWhyARepositoryCannotBeRead()
    {
        QFETCH(QString, cause);
        const Sandbox box;
        if (cause == "sha256")
            box.git({"init", "--object-format=sha256"});
        box.write("other/file", "");
        writeRepository(box);
        if (cause == "split index")
            box.git({"update-index", "--split-index"});
        if (cause == "sparse index")
            box.git({"sparse-checkout", "set", "--cone", "--sparse-index", "none"});
        if (cause == "damaged")
            QFile::remove(box.path(".git/HEAD"));
        if (cause == "missing" && QDir(box.path(".git")).removeRecursively())
            box.write(".git", "gitdir: " + box.path("moved").toUtf8() + '\n');
        if (cause == "another user" && !runProcess({"chown", {"-R", "54321", box.path()}}).succeeded())
            QSKIP("Only root can give a folder away.");

        Window window;
        window.open({box.path()});
        window.action("showChanges")->trigger();
        QTRY_VERIFY2(bannerText(window).contains(cause), qPrintable(bannerText(window)));
        QVERIFY(!window.button("Create a Repository"));
        QTRY_VERIFY(window.findChild<QLabel*>("gitState")->toolTip().contains(cause));
        // A revision can be read without the index.
        const CommandResult result = runFeedbench({"render", box.path(), "--rev", "HEAD"});
        QVERIFY2(cause.endsWith("index") ? result.status == 0 : result.errors.contains(cause),
                 qPrintable(result.errors));
    }

    void stageAllDeletesNothingThatASparseCheckoutLeavesOut()
    {
        const Sandbox box;
        box.write("other/file", "text");
        writeRepository(box);
        box.git({"sparse-checkout", "set", "--cone", "--no-sparse-index", "none"});
        Window window;
        window.open({box.path()});
        stageAndCommit(window, "Bump");
        QTRY_VERIFY2(bannerText(window).startsWith("Committed"), qPrintable(bannerText(window)));
        QCOMPARE(gitOutput(box, {"show", "--format=", "--name-status"}), "M\tmeta.yaml\n");
    }

    void stagingAndRevertingAHunkChangeNoOtherByte_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("committed");
        const QByteArray gap = QByteArray("#\r\n").repeated(9);
        QTest::newRow("mixed") << QByteArray("* -text\n")
                               << "\xEF\xBB\xBF"
                                  "first Jos\xE9\nsame\r\nsame\n" +
                                      gap + "\xE2\x80\xA9 \xFF\r\nlast \xE9";
        QTest::newRow("converted") << QByteArray("*.sh text eol=crlf\n") << "first \xE9\r\n" + gap + "last\r\n";
    }

    void stagingAndRevertingAHunkChangeNoOtherByte()
    {
        QFETCH(QByteArray, attributes);
        QFETCH(QByteArray, committed);
        const Sandbox box;
        box.write("meta.yaml", tinyRecipe);
        box.write(".gitattributes", attributes);
        box.write("a.sh", committed);
        box.commit();
        const QByteArray stored = gitOutput(box, {"show", ":a.sh"});
        const QByteArray edited = QByteArray(committed).replace("first", "1st").replace("last", "end");
        box.write("a.sh", edited);
        Window window;
        window.open({box.path()});
        window.action("showChanges")->trigger();
        QTRY_VERIFY(window.button("revertHunk"));
        window.click("revertHunk");
        QCOMPARE(box.read("a.sh"), QByteArray(committed).replace("last", "end"));
        QTRY_COMPARE(window.findChildren<QPushButton*>("stageHunk").size(), 1);
        window.click("stageHunk");
        QTRY_COMPARE(gitOutput(box, {"show", ":a.sh"}), QByteArray(stored).replace("last", "end"));
    }

    void answersAboutTheLineAtTheCursor()
    {
        const Sandbox box;
        box.write("meta.yaml", tinyRecipe);
        box.commit("Add <b>tiny</b>");
        Window window;
        window.open({box.path()});
        CodeEditor* editor = window.editor();
        editor->showText(bumped());
        editor->goTo(1);
        emit window.part<EditorTabs>()->changeMarkClicked(1);
        QTRY_VERIFY(popupText().contains("-{% set version = \"1.0\" %}"));
        window.click("Revert Hunk");
        QTRY_COMPARE(editor->toPlainText(), tinyRecipe);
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
