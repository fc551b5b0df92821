#include "models/builds/queue/build_manager.h"
#include "tests/support/lint.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"

#include <QLabel>
#include <QMenu>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray lintedRecipe =
    "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 0\nrequirements:\n  run:\n    - zlib\n";

const Finding* findingOn(const Window& window, int line)
{
    return window.editor()->findingAt(line);
}

/// Picks the entry of the quick-fix menu whose text starts so.
void quickFix(const Window& window, const QString& start)
{
    window.action("quickFix")->trigger();
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto chosen = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->isEnabled() && action->text().startsWith(start); });
    QVERIFY(chosen != actions.end());
    menu->setActiveAction(*chosen);
    QTest::keyClick(menu, Qt::Key_Return);
}

} // namespace

class LintWindowTest : public QObject {
    Q_OBJECT

private slots:
    void marksWhatIsTypedAndFixesItInOneUndoStep()
    {
        const Sandbox box;
        Window window;
        window.open({box.write("meta.yaml", lintedRecipe)});
        CodeEditor* editor = window.editor();
        editor->goTo(8, 11);
        QTest::keyClicks(editor, " #[unix]");
        QTRY_VERIFY(findingOn(window, 8));

        // The mark moves with its line before the checks have run again.
        editor->goTo(3, 15);
        QTest::keyClick(editor, Qt::Key_Return);
        QVERIFY(findingOn(window, 9) && !findingOn(window, 8));

        QTRY_COMPARE(findingOn(window, 9)->fixes.value(0).edits.value(0).original, editor->toPlainText());
        editor->goTo(9, 12);
        quickFix(window, {});
        QVERIFY(editor->toPlainText().endsWith("- zlib  # [unix]\n"));
        QTRY_VERIFY(!findingOn(window, 9));
        window.action("undo")->trigger();
        QVERIFY(editor->toPlainText().endsWith("- zlib #[unix]\n"));
    }

    void appliesAllSafeFixes()
    {
        const Sandbox box;
        Window window;
        window.open({box.write("meta.yaml", lintedRecipe + "    - a #[unix]\n    - b #[unix]\n")});
        QTRY_VERIFY(window.action("fixAll")->isEnabled());
        window.action("fixAll")->trigger();
        QTRY_COMPARE(window.editor()->toPlainText(), QString(lintedRecipe + "    - a  # [unix]\n    - b  # [unix]\n"));
        QTRY_VERIFY(!window.action("fixAll")->isEnabled());
        window.action("undo")->trigger();
        QCOMPARE(window.editor()->toPlainText(), QString(box.read("meta.yaml")));
    }

    void leavesAFixThatChangesAPackage()
    {
        const Sandbox box;
        Window window;
        const QByteArray harmful = "{% set text %}\nx: 1.5\n{% endset %}\n" + lintedRecipe + "    - a{{ text|length }}";
        window.open({box.write("meta.yaml", harmful + " #[unix]\n")});
        QTRY_VERIFY(window.action("fixAll")->isEnabled());
        window.action("fixAll")->trigger();
        QTRY_COMPARE(window.editor()->toPlainText(), QString(harmful + "  # [unix]\n"));
        QTRY_VERIFY(!window.action("fixAll")->isEnabled());
    }

    void namesWhatWasNotChecked()
    {
        const Sandbox box;
        Window window;
        box.write("bld.bat", "nmake\n");
        window.open({box.write("meta.yaml", lintedRecipe)});
        const auto* label = window.editor()->window()->findChild<QLabel*>("notChecked");
        QTRY_COMPARE(label->text(), "Not checked: the Windows commands in bld.bat");
        QVERIFY(!label->isHidden());
    }

    void foreseesTheExamplesFailureUntilItIsIgnored()
    {
        const Sandbox box;
        Window window;
        window.open({box.copy(sourcePath("resources/examples/missing-lz"), "recipe")});
        QTRY_VERIFY(!window.issues().isEmpty());
        QVERIFY2(window.issues().first().title.contains("cannot find -lz"), describe(window.issues()));
        window.action("previousIssue")->trigger();
        QCOMPARE(window.part<EditorTabs>()->currentPage()->document()->name(), "build.sh");
        quickFix(window, "Ignore this here");
        QVERIFY(window.editor()->toPlainText().contains("# feedbench: ignore=bazel-host-linkopt\nbazel"));
        QTRY_COMPARE(describe(window.issues()), "");
    }

    void warnsOfAForeseenFailureWhileTheBuildRuns()
    {
        const StandInBuilder builder("await go; exit 1");
        Window window;
        window.open({builder.box.copy(sourcePath("resources/examples/missing-lz"), "example")});
        QTRY_VERIFY(!window.issues().isEmpty() && window.action("build")->isEnabled());
        window.action("build")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("This build may fail"), 60'000);
        builder.box.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(window.message(), "", 60'000);
        QCOMPARE(window.builds().runs().value(0).state, BuildRun::State::Failed);
    }
};

FEEDBENCH_SUITE(LintWindowTest)
#include "lint_window_test.moc"
