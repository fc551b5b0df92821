#include "models/process/tools.h"
#include "tests/support/git_output.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/builds/repair_view.h"
#include "widgets/compare/compare_view.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/answer_view.h"
#include "widgets/forge/review_view.h"
#include "widgets/git/changes_view.h"
#include "widgets/variants/matrix_view.h"
#include "widgets/variants/variant_table.h"

#include <QAction>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

constexpr int buildMilliseconds = 400'000;

/// `./dev screenshots` names the folder.
void photograph(Window& window, const QString& name)
{
    const QString folder = qEnvironmentVariable("FEEDBENCH_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    window.showNormal();
    window.resize(1366, 740);
    QTest::qWait(1500);
    QVERIFY(window.grab().save(folder + '/' + name + ".png"));
}

void writeFeedstock(const Sandbox& box)
{
    box.copy(sourcePath("tests/fixtures/tour"), "wavelet-feedstock");
    for (const QByteArray platform : {"linux-64", "linux-aarch64", "osx-arm64"}) {
        for (const QByteArray cuda : {"None", "12.9"}) {
            for (const QByteArray python : {"3.12", "3.13"}) {
                if (platform == "osx-arm64" && cuda != "None")
                    continue;
                box.write(
                    QString("wavelet-feedstock/.ci_support/%1_cuda_compiler_version%2python%3.yaml")
                        .arg(QString(platform).replace('-', '_'), cuda, python),
                    "target_platform:\n- " + platform + "\ncuda_compiler_version:\n- '" + cuda + "'\npython:\n- '" +
                        python +
                        "'\ncuda_compiler:\n- cuda-nvcc\nfftw:\n- '3'\nc_stdlib:\n- sysroot\nc_stdlib_version:\n- '2.17'\n");
            }
        }
    }
}

} // namespace

/// The steps of the guides, in the real window. They also give the manual's screenshots.
class GuidedTourTest : public QObject {
    Q_OBJECT

private slots:
    void installsTheToolAndRepairsThePythonExample()
    {
        const Sandbox box;
        QStringList folders = qEnvironmentVariable("PATH").split(u':');
        folders.removeIf([](const QString& folder) { return QFileInfo::exists(folder + "/rattler-build"); });
        QFile::link(findTool("conda"), box.path("conda")); // It lies beside rattler-build.
        const auto path = setVariable("PATH", folders.join(u':') + ':' + box.path());
        const auto online = setVariable("MAMBA_OFFLINE", "false");
        Window window;
        photograph(window, "welcome");
        window.click("openPythonExample");
        QTRY_VERIFY(window.action("build")->isEnabled());
        window.click("Build");
        QTRY_VERIFY(window.button("Install rattler-build"));
        window.click("Install rattler-build");
        QVERIFY2(QTest::qWaitFor([&] { return !window.message().startsWith("Installing"); }, buildMilliseconds) &&
                     window.message().contains("is installed"),
                 qPrintable(window.message()));

        window.action("build")->trigger();
        QVERIFY(QTest::qWaitFor([&] { return window.part<AnswerView>() != nullptr; }, buildMilliseconds));
        QTRY_VERIFY(textOf(window.part<AnswerView>()).contains("pyyaml"));
        photograph(window, "answer");
        window.action("repair")->trigger();
        QVERIFY(QTest::qWaitFor([&] { return window.button("undoRepair") != nullptr; }, buildMilliseconds));
        photograph(window, "repair");
        window.part<EditorTabs>()->setCurrentIndex(0);
        QTRY_VERIFY(window.editor()->toPlainText().contains("    - pyyaml\n"));
        QSettings().remove("tools");
    }

    void editsAndReviewsAFeedstock()
    {
        const Sandbox box;
        writeFeedstock(box);
        box.commit();
        setGitAuthor(box);
        box.git({"checkout", "-b", "update"});
        Window window;
        window.open({box.path("wavelet-feedstock")});
        const QAbstractItemModel* table = window.part<VariantTable>()->model();
        QTRY_COMPARE(table->rowCount(), 10);
        QCOMPARE(table->index(0, 0).data(), "linux-64");
        QCOMPARE(table->headerData(4, Qt::Horizontal), "cuda");
        QCOMPARE(table->index(2, 4).data(), "CPU");
        photograph(window, "editor");

        window.editor()->showText(window.editor()
                                      ->toPlainText()
                                      .replace("\"2.0\"", "\"2.1\"")
                                      .replace("- fftw", "- fftw >=3.3.10")
                                      .replace("number: 3", "number: 0"));
        window.action("save")->trigger();
        window.action("impact")->trigger();
        photograph(window, "impact");
        window.action("matrix")->trigger();
        QTRY_COMPARE(window.part<MatrixView>()->findChild<QTableView*>()->model()->rowCount(), 10);
        photograph(window, "matrix");
        window.action("review")->trigger();
        QTRY_VERIFY(textOf(window.part<ReviewView>()).contains("checksum"));
        photograph(window, "review");
        window.action("sideBySide")->trigger();
        window.action("showChanges")->trigger();
        QTRY_VERIFY(textOf(window.part<ChangesView>()).contains("+    - fftw >=3.3.10"));
        photograph(window, "changes");
        window.action("sideBySide")->trigger();

        QDir::setCurrent(box.path("wavelet-feedstock"));
        window.action("compare")->trigger();
        window.part<CompareView>()->setSides(".#linux_64_cuda_compiler_versionNonepython3.12",
                                             ".#linux_64_cuda_compiler_version12.9python3.12");
        QTRY_VERIFY(window.part<CompareView>()->findChild<QTreeView*>());
        photograph(window, "compare");
    }
};

FEEDBENCH_SUITE(GuidedTourTest)
#include "guided_tour_test.moc"
