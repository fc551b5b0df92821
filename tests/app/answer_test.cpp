#include "models/core/finding_list_model.h"
#include "models/diagnosis/answer.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "models/recipe/model/render_result.h"
#include "tests/support/loopback_forge.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/answer_view.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/logs/log_pane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonObject>
#include <QListView>
#include <QTest>
#include <QTextBrowser>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray start = "BUILD START: ['app-1.0-0.conda']\nsource tree in: /b/app_1700000000000/work\n";
const QByteArray end =
    "Traceback (most recent call last):\n  File \"/c/site-packages/conda_build/utils.py\", line 4, in run\n"
    "    raise Failure(status)\nsubprocess.CalledProcessError: Command '['bash', '/w/conda_build.sh']' returned 1.\n";
const QByteArray pngRecipe = "package:\n  name: app\n  version: '1.0'\nrequirements:\n  host:\n    - libpng\n";

Answer answerTo(const QByteArray& log)
{
    const Sandbox box;
    return Answer::of(diagnoseLog(box.write("log", log)).findings).value_or(Answer());
}

bool shows(const QWidget* page, const QString& text)
{
    return std::ranges::any_of(page->findChildren<QTextBrowser*>(), [&](const QTextBrowser* each) {
        return each->isVisible() && each->toPlainText().contains(text);
    });
}

} // namespace

class AnswerTest : public QObject {
    Q_OBJECT

private slots:
    void quotesTheFailingCommandAndSaysNoMore()
    {
        const Answer answer = answerTo(start + "+ make\nfine\n+ ./install-it --all\nthe moon is wrong\n" + end);
        QCOMPARE(answer.certainty, fact::unknown);
        QCOMPARE(answer.phase, fact::buildPhase);
        QVERIFY(!answer.action);
        QCOMPARE(answer.cause.evidence.mid(0, 2),
                 (QList<Evidence>{{5, "+ ./install-it --all"}, {6, "the moon is wrong"}}));
        QCOMPARE(answer.cause.evidence.size(), 3);
        QVERIFY(!answer.cause.facts.contains(fact::isCut));
    }

    void saysWhenALogIsCutAboveItsCause()
    {
        QVERIFY(answerTo("[ 90%] Built target b\nmake: *** [all] Error 2\n" + end).cause.facts.contains(fact::isCut));
        const QByteArray fallout = "a.cc:9:5: error: 'k' was not declared in this scope\n    9 | k = 1;\n";
        QVERIFY(answerTo(fallout.repeated(50) + end).cause.facts.contains(fact::isCut));
        QVERIFY(!answerTo(lacksZlib + end).cause.facts.contains(fact::isCut));
    }

    void offersTheCureThatTheLogPrints()
    {
        const QByteArray error = "CMake Error at a.cmake:3 (message):\n  No moon was seen.\n";
        QCOMPARE(
            answerTo(
                error +
                "  Please set MOON_DIR to the folder\n  that holds it.\n-- Configuring incomplete, errors occurred!\n" +
                end)
                .action.value_or(Fix())
                .title,
            "Follow the log's own advice: “Please set MOON_DIR to the folder that holds it.”");
        QVERIFY(!answerTo(error + "  Please run with --verbose to see more.\n" + end).action);
    }

    void saysHowSureItIs()
    {
        QCOMPARE(answerTo(start + lacksZlib + end).certainty, fact::sure);
        QCOMPARE(answerTo(start + "a.c:3:5: error: expected ';' before 'x'\n" + end).certainty, fact::symptom);
    }

    void tellsWhoseFileItIs_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QString>("owner");
        QTest::newRow("compiler") << QByteArray("$BUILD_PREFIX/x/include/c++/13/vector") << "compiler";
        QTest::newRow("sdk") << QByteArray("/opt/MacOSX11.sdk/usr/include/a.h") << "sdk";
        QTest::newRow("dependency") << QByteArray("$PREFIX/include/boost/a.hpp") << "dependency";
        QTest::newRow("system") << QByteArray("/usr/include/a.h") << "system";
        QTest::newRow("other build") << QByteArray("/b/other_1600000000000/work/a.h") << "other-build";
        QTest::newRow("own") << QByteArray("/b/app_1700000000000/work/a.h") << "own";
    }

    void tellsWhoseFileItIs()
    {
        QFETCH(const QByteArray, path);
        QTEST(answerTo(start + path + ":3:5: error: expected ';' before 'x'\n" + end).cause.facts.value(fact::owner),
              "owner");
    }

    void learnsTheSettingFromAnyLine()
    {
        const Finding cause =
            answerTo(lacksZlib + "make[2]: *** [CMakeFiles/a.dir/all] Error 2\n/x/arm64-apple-darwin20-clang\n" + end)
                .cause;
        QCOMPARE(cause.facts.value(fact::buildSystem), "cmake make");
        QCOMPARE(cause.facts.value(fact::system), "osx");
        QCOMPARE(cause.facts.value(fact::builder), "conda-build");
    }

    void warnsOfAFeatureThatAPassingBuildLost()
    {
        const Sandbox box;
        const Feedstock feedstock = Feedstock::open(box.write("meta.yaml", pngRecipe));
        const auto warnings = [&](const QByteArray& lines) {
            return withRecipeFixes(diagnoseLog(box.write("log", start + lines + "TEST END: app\n")).findings,
                                   feedstock);
        };
        const Finding loss =
            warnings("checking for png.h... no\n-- Could NOT find BZip2 (missing: BZIP2_LIBRARIES)\n").value(0);
        QCOMPARE(loss.severity, Severity::Warning);
        QCOMPARE(loss.subjects, QStringList{"libpng"});
        QCOMPARE(warnings("checking for png.h... no\nRun-time dependency libpng found: YES 1.6\n").size(), 0);
        QCOMPARE(warnings("checking for bzlib.h... no\n").size(), 0);
    }

    void theCommandLineEndsWithTheAnswer()
    {
        const QJsonObject summary =
            runFeedbench({"diagnose", "-", "--json"}, start + lacksZlib + end).json()["summary"].toObject();
        QCOMPARE(summary["package"], "app");
        QCOMPARE(summary["certainty"], "sure");
        QVERIFY(summary["action"].toString().contains("zlib"));
        QVERIFY(runFeedbench({"diagnose", "-", "--words"}, start + lacksZlib + end)
                    .output.contains("\nhost: The requirements"));
    }

    void aFailedLogOpensOnItsAnswer()
    {
        const Sandbox box;
        box.write("f/recipe/meta.yaml", pngRecipe);
        box.write("f/.ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        box.write("f/.ci_support/osx_64_.yaml", "target_platform:\n- osx-64\n");
        Window window;
        window.open({box.path("f")});
        QTRY_VERIFY(window.variant());
        window.open(
            {box.write("a.log", "Adding in variants from /f/.ci_support/osx_64_.yaml\n" + start + lacksZlib + end)});
        QTRY_VERIFY(window.button("applyFix"));
        const auto* page = window.part<AnswerView>();
        QCOMPARE(window.part<EditorTabs>()->currentWidget(), page);
        QTRY_COMPARE(window.variant()->config, "osx_64_");
        QVERIFY(shows(page, "zlib.h"));
        window.click("copyAnswer");
        QVERIFY(QGuiApplication::clipboard()->text().contains("zlib.h"));

        QVERIFY(!shows(page, "built against"));
        window.click("host");
        QVERIFY(shows(page, "built against"));

        const QAbstractItemModel* issues = window.part<FindingsPane>()->findChild<QListView*>()->model();
        QTRY_COMPARE(issues->index(1, 0).data(FindingListModel::HeadingRole), "Checks of the recipe");
        QCOMPARE(issues->index(0, 0).data(FindingListModel::HeadingRole), "Why the build failed");

        window.click("showInLog");
        QCOMPARE(qobject_cast<LogPane*>(window.part<EditorTabs>()->currentWidget())->currentLine(), 4);
    }
};

FEEDBENCH_SUITE(AnswerTest)
#include "answer_test.moc"
