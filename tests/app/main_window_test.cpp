#include "app/window/example.h"
#include "tests/support/dialogs.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/welcome_page.h"
#include "widgets/compare/compare_view.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/logs/log_pane.h"
#include "widgets/variants/variants_pane.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray mainRecipe = R"({% set version = "1.0" %}
package:
  name: demo
  version: {{ version }}
requirements:
  host:
    - openssl  # [linux]
)";

const QByteArray failedLog = "+ cc -c app.c\napp.c:1:10: fatal error: zlib.h: No such file or directory\n";

QString writeMainFeedstock(const Sandbox& box)
{
    box.write("recipe/meta.yaml", mainRecipe);
    box.write("recipe/build.sh", "$CC $CFLAGS -c app.c\n");
    box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
    box.write(".ci_support/osx_arm64_.yaml", "target_platform:\n- osx-arm64\n");
    return box.path();
}

void typeAt(CodeEditor* editor, int line, int column, const QString& text)
{
    editor->goTo(line, column);
    QTest::keyClicks(editor, text);
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void thePreviewFollowsTyping()
    {
        const Sandbox box;
        Window window;
        QVERIFY(window.part<WelcomePage>()->isVisible());
        const QAbstractItemModelTester tester(window.part<VariantsPane>()->findChild<QTreeView*>("variants")->model());
        window.open({writeMainFeedstock(box)});
        QTRY_VERIFY(window.variant());
        QVERIFY(window.variant()->rendered.text.contains("openssl"));

        typeAt(window.editor(), 1, 22, ".7");
        QTRY_COMPARE(window.variant()->outputs.value(0).version, "1.0.7");
        QVERIFY(window.part<VariantsPane>()->findChild<CodeEditor*>()->toPlainText().contains("version: 1.0.7"));
        QCOMPARE(box.read("recipe/meta.yaml"), mainRecipe);
    }

    void anErrorIsMarkedAndTheLastGoodPreviewStays()
    {
        const Sandbox box;
        Window window;
        const QAbstractItemModelTester tester(window.part<FindingsPane>()->findChild<QListView*>()->model());
        window.open({writeMainFeedstock(box)});
        QTRY_VERIFY(window.variant());

        typeAt(window.editor(), 4, 22, "(");
        QTRY_VERIFY(window.editor()->findingAt(4));
        QCOMPARE(window.issues().first().kind, "recipe.render-error");
        QCOMPARE(window.variant()->outputs.value(0).version, "1.0");

        window.editor()->goTo(1);
        window.action("nextIssue")->trigger();
        QCOMPARE(window.editor()->currentLine(), 4);
        window.action("undo")->trigger();
        QTRY_VERIFY(!hasError(window.issues()));
        QVERIFY(!window.editor()->findingAt(4));
    }

    void aFixIsAppliedWithOneClickAndUndoneInOneStep()
    {
        const Sandbox box;
        Window window;
        window.open({writeMainFeedstock(box), box.write("failed.txt", failedLog)});
        QTRY_VERIFY(hasError(window.issues()) && window.button("applyFix"));
        window.click("applyFix");
        QVERIFY(window.editor()->toPlainText().contains("    - zlib"));
        QTRY_VERIFY(window.variant() && window.variant()->rendered.text.contains("zlib"));
        QVERIFY(window.button("undoFix"));

        window.action("undo")->trigger();
        QCOMPARE(window.editor()->toPlainText(), QString(mainRecipe));
        QTRY_VERIFY(hasError(window.issues()) && window.button("applyFix"));
        window.click("applyFix");
        window.click("undoFix");
        QCOMPARE(window.editor()->toPlainText(), QString(mainRecipe));
    }

    void theLogOfAnotherPackageGetsNoEdit()
    {
        const Sandbox box;
        Window window;
        window.open(
            {writeMainFeedstock(box), box.write("other.txt", "BUILD START: ['other-1.0-h1_0.conda']\n" + failedLog)});
        const auto saysWhy = [](const QTextBrowser* view) {
            return view->isVisible() && view->toPlainText().contains("No edit is offered: the log is of");
        };
        QTRY_VERIFY(std::ranges::any_of(window.findChildren<QTextBrowser*>(), saysWhy));
        QVERIFY(!window.button("applyFix"));

        window.open({box.write("own.txt", "BUILD START: ['demo-1.0-h1_0.conda']\n" + failedLog)});
        QTRY_VERIFY(hasError(window.issues()) && window.button("applyFix"));
    }

    void triagesAPastedLogWithoutARecipe()
    {
        Window window;
        QApplication::clipboard()->setText(failedLog);
        window.action("paste")->trigger();
        QTRY_VERIFY(!window.issues().isEmpty());
        QCOMPARE(window.issues().first().kind, "compile.header-not-found");
        QCOMPARE(window.issues().first().location.line, 2);
        QVERIFY(!window.part<VariantsPane>()->isVisible());
        window.click("showInLog");
        QVERIFY(qobject_cast<LogPane*>(window.part<EditorTabs>()->currentWidget()));

        window.action("closeTab")->trigger();
        QVERIFY(window.issues().isEmpty());
        QTRY_VERIFY(window.part<WelcomePage>()->isVisible());
    }

    void opensDroppedFilesByContent()
    {
        const Sandbox box;
        Window window;
        QMimeData data;
        const QByteArray header = "# Name  Version  Build  Channel\n";
        data.setUrls({QUrl::fromLocalFile(box.write("old.log", header + "zlib  1.2.13  h1_0  conda-forge\n")),
                      QUrl::fromLocalFile(box.write("new.log", header + "zlib  1.3.1  h1_0  conda-forge\n"))});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        static_cast<QObject&>(window).event(&drop);
        QCOMPARE(window.part<EditorTabs>()->count(), 1);
        QVERIFY(qobject_cast<CompareView*>(window.part<EditorTabs>()->currentWidget()));
    }

    void unusablePathsAreNamed()
    {
        const Sandbox box;
        Window window;
        window.open({box.path("absent.log")});
        QVERIFY(window.message().startsWith(box.path("absent.log") + ": cannot be read"));
        window.open({box.path()});
        QVERIFY2(window.message().contains("meta.yaml"), qPrintable(window.message()));
        window.open({box.write("recipe/meta.yaml", QByteArray("\0\1\0\0\0\2", 6))});
        QVERIFY(window.message().contains("binary"));
    }

    void showsTheBranchAndChangedFiles()
    {
        const Sandbox box;
        writeMainFeedstock(box);
        box.commit();
        Window window;
        window.open({box.path()});
        const auto* git = window.findChild<QLabel*>("gitState");
        QTRY_COMPARE(git->text(), "On main");
        typeAt(window.editor(), 1, 22, ".7");
        window.action("save")->trigger();
        QTRY_COMPARE(git->text(), "On main, 1 changed");
    }

    void asksBeforeClosingAndComesBackAsItWas()
    {
        const Sandbox box;
        {
            Window window;
            window.open({writeMainFeedstock(box), box.path("recipe/build.sh")});
            QTRY_VERIFY(window.variant());
            window.session().chooseVariant("osx-arm64");
            typeAt(window.editor(), 1, 1, "my-");
            answerNextQuestion(QMessageBox::Cancel);
            QVERIFY(!window.close());
            answerNextQuestion(QMessageBox::Save);
            QVERIFY(window.close());
        }
        Window window;
        window.reopenLastSession();
        QCOMPARE(window.editor()->toPlainText(), "my-$CC $CFLAGS -c app.c\n");
        QTRY_VERIFY(window.variant());
        QCOMPARE(window.variant()->config, "osx_arm64_");
    }

    void cursorsLogsAndTheFormComeBack()
    {
        const Sandbox box;
        const QString log = box.write("job.txt", failedLog + "one\ntwo\n");
        {
            Window window;
            window.open({writeMainFeedstock(box), log});
            QTRY_COMPARE(qobject_cast<LogPane*>(window.part<EditorTabs>()->widget(1))->currentLine(), 2);
            qobject_cast<LogPane*>(window.part<EditorTabs>()->widget(1))->showLine(4);
            window.action("closeTab")->trigger(); // The answer.
            window.action("issuesPane")->trigger();
            window.action("form")->trigger();
            window.editor()->goTo(3, 5);
            window.part<EditorTabs>()->tabBar()->moveTab(0, 1);
            QVERIFY(window.close());
        }
        Window window;
        window.reopenLastSession();
        QCOMPARE(window.part<EditorTabs>()->currentIndex(), 1);
        QCOMPARE(window.editor()->currentLine(), 3);
        QCOMPARE(window.editor()->textCursor().positionInBlock(), 4);
        QVERIFY(window.action("form")->isChecked());
        QVERIFY(window.part<FindingsPane>()->isVisible());
        QTRY_COMPARE(window.issues().value(0).location.file, log);
        QCOMPARE(qobject_cast<LogPane*>(window.part<EditorTabs>()->widget(0))->currentLine(), 4);
        QSettings().remove("window");
    }

    void filesWithoutAFeedstockComeBackAfterACrash()
    {
        const Sandbox box;
        const QString script = box.write("alone.sh", "make\n");
        {
            Window window;
            window.open({script, box.write("gone.sh", "make\n")});
            QTRY_COMPARE(QSettings().value("session/files").toStringList().value(0), script);
        }
        QFile::remove(box.path("gone.sh"));
        QSettings().remove("session/cursors");
        Window window;
        window.reopenLastSession();
        QCOMPARE(window.part<EditorTabs>()->count(), 1);
        QCOMPARE(window.editor()->toPlainText(), "make\n");
        QCOMPARE(window.message(), "");
    }

    void theIssuesAreThoseOfTheLogInFront()
    {
        const Sandbox box;
        Window window;
        window.open({box.write("linux/log.txt", failedLog)});
        window.open({box.write("osx/log.txt", failedLog)});
        QCOMPARE(window.part<EditorTabs>()->tabText(1), "osx/log.txt");
        QTRY_COMPARE(window.issues().value(0).location.file, box.path("osx/log.txt"));
        window.part<EditorTabs>()->setCurrentIndex(0);
        QTRY_COMPARE(window.issues().value(0).location.file, box.path("linux/log.txt"));
    }

    void aLogsCauseIsChosenOverAnErrorInTheRecipe()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", "package: [\n");
        Window window;
        window.open({box.path("recipe")});
        QTRY_VERIFY(hasError(window.issues()));
        const QString log = box.write("failed.log", failedLog);
        window.open({log});
        QTRY_COMPARE(window.part<FindingsPane>()->currentFinding()->location.file, log);
    }

    void aChangedExampleIsNotOverwritten()
    {
        const QString first = unpackExample("missing-lz");
        QVERIFY(QFile::exists(first + "/src/.bazelrc"));
        QCOMPARE(unpackExample("missing-lz"), first);
        writeAtomically(first + "/build.sh", "mine");
        QVERIFY(unpackExample("missing-lz") != first);
        QCOMPARE(readBytes(first + "/build.sh", 100), "mine");
    }
};

FEEDBENCH_SUITE(MainWindowTest)
#include "main_window_test.moc"
