#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

/// The product's whole loop in the real window, with real conda-build and real Bazel.
class ExampleLoopTest : public QObject {
    Q_OBJECT

private slots:
    void buildsFailsIsFixedAndBuilds()
    {
        constexpr int buildMilliseconds = 700'000; // The first build downloads a compiler and Bazel.
        Window window;
        const BuildManager& builds = window.builds();
        const auto hasEnded = [&builds](int count) { return builds.runs().size() == count && !builds.hasActiveRuns(); };

        window.click("openExample");
        QTRY_VERIFY(window.action("build")->isEnabled());
        window.click("Build");
        QVERIFY(QTest::qWaitFor([&] { return hasEnded(1); }, buildMilliseconds));
        QCOMPARE(builds.runs()[0].state, BuildRun::State::Failed);
        QCOMPARE(window.part<LogPane>()->path(), builds.runs()[0].logPath());

        // The warning that foresaw the failure is there already, with a fix of its own.
        QTRY_VERIFY_WITH_TIMEOUT(hasError(window.issues()) && window.button("applyAndRebuild"), 60'000);
        const Finding cause = window.issues().first();
        QCOMPARE(cause.kind, "link.library-not-found");
        QCOMPARE(cause.subjects.first(), "z");
        QVERIFY(cause.evidence.first().text.contains("cannot find -lz") ||
                cause.evidence.last().text.contains("cannot find -lz"));
        QVERIFY2(cause.title.contains("tool"), qPrintable(cause.title));

        window.click("applyFix");
        QCOMPARE(window.part<EditorTabs>()->tabText(window.part<EditorTabs>()->currentIndex()), "build.sh*");
        QVERIFY(window.editor()->toPlainText().contains("--host_linkopt=-L${PREFIX}/lib"));

        window.click("Save and Build");
        QVERIFY(QTest::qWaitFor([&] { return hasEnded(2); }, buildMilliseconds));
        const BuildRun fixed = builds.runs()[0];
        QCOMPARE(fixed.state, BuildRun::State::Succeeded);
        QCOMPARE(fixed.packages.size(), 1);
        QVERIFY(QFileInfo(fixed.packages[0]).size() > 0);
        QCOMPARE(QFileInfo(fixed.packages[0]).fileName(), window.variant()->outputs[0].fileName());
        QVERIFY(window.message().contains(window.variant()->outputs[0].fileName()));
        QVERIFY(!hasError(window.issues()));
    }
};

FEEDBENCH_SUITE(ExampleLoopTest)
#include "example_loop_test.moc"
