#include "models/builds/queue/builds_model.h"
#include "models/logs/log_document.h"
#include "models/process/tools.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/logs/log_pane.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// `lack NAME` prints a compiler's complaint.
const QByteArray lack = "lack() { echo \"a.c:1:10: fatal error: $1: No such file or directory\"; }\n";

bool startBuildInWindow(Window& window, const StandInBuilder& builder)
{
    window.open({builder.request().feedstock.root});
    if (!QTest::qWaitFor([&] { return window.action("build")->isEnabled(); }, patience))
        return false;
    window.action("build")->trigger();
    return true;
}

bool hasLogIssue(const Window& window, const QString& subject)
{
    return window.issues().value(0).subjects.contains(subject);
}

} // namespace

class MonitoringTest : public QObject {
    Q_OBJECT

private slots:
    void showsProgressWarningsAndIssuesWhileItRuns()
    {
        const StandInBuilder builder(lack + "echo 'source tree in: /w'; echo '[30 / 120] Compiling a.c'; await go\n"
                                            "lack zlib.h; await never");
        QSettings().setValue("builds/lowDiskMegabytes", 1'000'000'000'000LL);
        const auto restore = qScopeGuard([] { QSettings().remove("builds/lowDiskMegabytes"); });
        Window window;
        QVERIFY(startBuildInWindow(window, builder));

        const auto* label = window.findChild<QLabel*>("buildState");
        QTRY_VERIFY_WITH_TIMEOUT(label->text().contains("Building, Bazel 30 of 120"), patience);
        QCOMPARE(window.findChild<QProgressBar*>("buildProgress")->value(), 25);
        QVERIFY(window.findChild<Banner*>("resourceBanner")->text().contains("is free on the disk"));
        const QString result = window.part<BuildsModel>()->index(0, BuildsModel::Result).data().toString();
        QVERIFY2(result.startsWith("Bazel 30 of 120") && result.contains("disk"), qPrintable(result));

        window.editor()->setFocus();
        builder.box.write("go", "");
        QTRY_VERIFY_WITH_TIMEOUT(hasLogIssue(window, "zlib.h"), patience);
        QVERIFY(window.builds().hasActiveRuns());
        QCOMPARE(QApplication::focusWidget(), window.editor());
        QVERIFY(window.part<LogPane>()->isVisible());

        window.action("stop")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(!window.builds().hasActiveRuns(), patience);
        QVERIFY(hasLogIssue(window, "zlib.h"));
        QVERIFY(label->text().isEmpty());
    }

    void notifiesOnlyWhileTheWindowIsInactive()
    {
        const StandInBuilder builder("await go; [ -e \"$BOX/pass\" ]");
        const QString tool = builder.box.write("notify", "#!/bin/bash\necho \"$*\" >>\"$0.txt\"\n");
        QFile::setPermissions(tool, QFile::permissions(tool) | QFile::ExeOwner);
        builder.box.write("notify.txt", "");
        Window window;
        QSettings().setValue(toolSettingKey("notify-send"), tool);
        builder.box.write("go", "");
        QVERIFY(startBuildInWindow(window, builder));
        QTRY_VERIFY_WITH_TIMEOUT(window.builds().runs().size() == 1 && !window.builds().hasActiveRuns(), patience);

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        builder.box.write("pass", "");
        window.action("build")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(builder.box.read("notify.txt").contains("Build succeeded my feedstock"), patience);
        QCOMPARE(builder.box.read("notify.txt").count('\n'), 1);
    }

    void aRebuildJudgesTheFix_data()
    {
        QTest::addColumn<QByteArray>("afterFix");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("gone") << QByteArray("mkdir noarch; touch noarch/{repodata.json,a-1-0.conda}; exit 0")
                              << "is gone";
        QTest::newRow("skipped") << QByteArray("exit 0") << "unproven";
        QTest::newRow("remains") << QByteArray("lack zlib.h") << "remains";
        QTest::newRow("gave way") << QByteArray("lack png.h") << "gave way";
    }

    void aRebuildJudgesTheFix()
    {
        QFETCH(QByteArray, afterFix);
        QFETCH(QString, verdict);
        const StandInBuilder builder(lack + "if grep -q zlib \"$BOX\"/my*/recipe/meta.yaml; then " + afterFix +
                                     "; else lack zlib.h; fi; exit 1");
        const QString platform = nativePlatform().replace('-', '_');
        for (const QString& config : {platform + "_a", platform + "_b"})
            builder.box.write("my feedstock/.ci_support/" + config + ".yaml", "");
        Window window;
        QVERIFY(startBuildInWindow(window, builder));
        QTRY_VERIFY_WITH_TIMEOUT(window.button("applyAndRebuild"), patience);
        window.session().chooseVariant(window.variant()->label.chopped(1) + 'b');
        QCOMPARE(window.variant()->config, platform + "_b");
        window.click("applyAndRebuild");

        // A cure is told in the banner of the successful build.
        const Banner* banner = window.part<FindingsPane>()->banner();
        const bool isCured = verdict == u"is gone";
        QTRY_VERIFY_WITH_TIMEOUT((isCured ? window.message() : banner->text()).contains(verdict), patience);
        QCOMPARE(banner->isVisible(), !isCured);
        const QAbstractItemModel* runs = window.findChild<BuildsModel*>();
        QTRY_VERIFY(runs->index(1, BuildsModel::Result).data().toString().contains("zlib.h"));
        QCOMPARE(window.builds().runs().size(), 2);
        QCOMPARE(window.builds().runs()[0].config, platform + "_a");
        const auto recipe = [&] {
            return window.session().files()->snapshot().read(builder.request().feedstock.recipeFile);
        };
        QVERIFY(recipe().contains("zlib"));
        QTRY_VERIFY(window.button("Revert the Edit"));
        window.click("Revert the Edit");
        QVERIFY(!recipe().contains("zlib"));
    }

    void saveAndBuildJudgesTheFixToo()
    {
        const StandInBuilder builder(lack + R"(grep -q zlib "$BOX"/my*/recipe/meta.yaml || { lack zlib.h; exit 1; }
            mkdir noarch; touch noarch/{repodata.json,tiny-1.0-0.conda})");
        Window window;
        QVERIFY(startBuildInWindow(window, builder));
        QTRY_VERIFY_WITH_TIMEOUT(hasError(window.issues()) && window.button("applyFix"), patience);
        window.click("applyFix");
        window.click("Save and Build");
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("is gone"), patience);
        QVERIFY(window.message().contains("tiny-1.0-0.conda"));
        QVERIFY(!hasError(window.issues()));
    }

    void aFloodLosesNoLine()
    {
        constexpr qint64 lines = 2'000'000;
        const StandInBuilder builder(lack + "seq -f '[ 42%%] Building CXX object src/file%07.0f.cpp.o ok' 2000000\n"
                                            "lack zlib.h; await go; exit 1");
        Window window;
        QVERIFY(startBuildInWindow(window, builder));
        QTRY_VERIFY_WITH_TIMEOUT(hasLogIssue(window, "zlib.h"), patience);
        QCOMPARE(window.issues().first().location.line, lines + 1);
        builder.box.write("go", "");
        QTRY_VERIFY_WITH_TIMEOUT(!window.builds().hasActiveRuns(), patience);
        QTRY_COMPARE_WITH_TIMEOUT(window.part<LogPane>()->findChild<LogDocument*>()->lineCount(), lines + 1, patience);

        QFile log(window.builds().runs().first().logPath());
        QVERIFY(log.open(QIODevice::ReadOnly) && log.size() >= 100'000'000);
        qint64 inOrder = 0;
        while (log.readLine().mid(35, 7).toLongLong() == inOrder + 1)
            ++inOrder;
        QCOMPARE(inOrder, lines);
    }
};

FEEDBENCH_SUITE(MonitoringTest)
#include "monitoring_test.moc"
