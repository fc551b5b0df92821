#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/findings/doctor_view.h"
#include "widgets/findings/findings_pane.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray buildLog(const QByteArray& stamp, const QByteArray& host, const QByteArray& script)
{
    const QByteArray folder = "/b/app_17000000000" + stamp;
    return "BUILD START: ['app-1.0-0.conda']\n\n## Package Plan ##\n\n  environment location: " + folder +
           "/_h_env_placehold_placehold\n\n\nThe following NEW packages will be INSTALLED:\n\n" + host +
           "    libpng: 1.6.50-h1_0 conda-forge\n\nsource tree in: " + folder + "/work\n+ mkdir " + folder +
           "/work/out\n" + script;
}

const QByteArray succeeds = "+ make install\nTEST END: /b/app-1.0-0.conda\nResource usage summary:\n";

QStringList conclusionsIn(const CommandResult& result)
{
    return result.json()["conclusions"].toVariant().toStringList();
}

QString feedstockIn(const Sandbox& box)
{
    box.write("f/recipe/meta.yaml", "package:\n  name: app\n  version: 1\nrequirements:\n  host:\n    - python\n"
                                    "    - cudnn  # [cuda_compiler_version != \"None\"]\n");
    for (const QByteArray cuda : {"None", "12.9"}) {
        for (const QByteArray python : {"3.11", "3.12", "3.13"})
            box.write("f/.ci_support/linux_64_cuda_compiler_version" + cuda + "python" + python + ".yaml",
                      "target_platform:\n- linux-64\ncuda_compiler_version:\n- '" + cuda + "'\npython:\n- '" + python +
                          "'\n");
    }
    return box.path("f");
}

} // namespace

class ConclusionsTest : public QObject {
    Q_OBJECT

private slots:
    void linksALostPackageToTheNewError()
    {
        const Sandbox box;
        const QString good = box.write("good.log", buildLog("01", "    zlib: 1.3.1-h1_0 conda-forge\n",
                                                            "+ ./configure --shared\n+ make\n" + succeeds));
        const QString bad = box.write(
            "bad.log",
            buildLog(
                "02", "",
                "+ ./configure --shared --fast\n+ make\na.c:1:10: fatal error: zlib.h: No such file or directory\n"));
        const CommandResult result = runFeedbench({"diff", good, bad, "--json"});
        QCOMPARE(conclusionsIn(result).value(1), "`zlib` left host, and `zlib.h` is now missing.");
        // Neither the other build folder nor the step that was not reached is a change.
        QCOMPARE(result.json()["commands"].toArray().size(), 1);
        QCOMPARE(result.json()["commands"][0]["added"].toArray(), QJsonArray{"--fast"});
        QVERIFY(runFeedbench({"diff", good, bad}).output.startsWith("The new error: "));
        QCOMPARE(conclusionsIn(runFeedbench({"diff", good, good, "--json"})), QStringList());
    }

    void blamesAFlagOnlyWhereTheErrorNamesIt()
    {
        const Sandbox box;
        const QString good = box.write("good.log", buildLog("01", "", "gcc -O2 -c a.c\n" + succeeds));
        const auto failing = [&](const QByteArray& error) {
            const QString bad = box.write("bad.log", buildLog("02", "", "gcc -O2 -mquick -c a.c\n" + error));
            return conclusionsIn(runFeedbench({"diff", good, bad, "--json"})).value(1);
        };
        QCOMPARE(failing("gcc: error: unrecognized command-line option '-mquick'\n"),
                 "`compiling a.c` now gets `-mquick`, which the error names.");
        QCOMPARE(failing("a.c:1:10: fatal error: zlib.h: No such file or directory\n"),
                 "The error names none of the changes.");
    }

    void readsCpuAndCudaAsSiblingsAndGroupsManyVariants()
    {
        const Sandbox box;
        const QString feedstock = feedstockIn(box);
        const QStringList two = conclusionsIn(
            runFeedbench({"diff", feedstock + "#*12.9python3.12", feedstock + "#*Nonepython3.12", "--json"}));
        QCOMPARE(two.value(0), "These are 2 variants of one recipe, built side by side.");
        QVERIFY(two.contains("Only the first needs `cudnn`."));

        const QStringList rows = runFeedbench({"diff", feedstock, feedstock}).output.split(u'\n').filter("host  cudnn");
        QCOMPARE(rows.size(), 1);
        QVERIFY2(rows.first().simplified().endsWith("12.9 (3) cudnn"), qPrintable(rows.first()));
        QCOMPARE(
            runFeedbench({"diff", feedstock, feedstock, "--json"}).json().value("variants")["columns"].toArray().size(),
            6);
    }

    void aNewVariantChangesNothingOfTheOthers()
    {
        const Sandbox box;
        const QString feedstock = feedstockIn(box);
        box.commit();
        box.write("f/.ci_support/osx_64_.yaml",
                  "target_platform:\n- osx-64\ncuda_compiler_version:\n- None\npython:\n- '3.12'\n");
        QCOMPARE(conclusionsIn(runFeedbench({"diff", feedstock + "@HEAD", feedstock, "--json"})),
                 {"New variants: `osx-64`."});
    }

    void aTraceWithinAnActivationHidesNoVariable()
    {
        const Sandbox box;
        const auto logWith = [&](const char* name, const QByteArray& trace) {
            return box.write(
                name, buildLog("01", "",
                               " │ │ INFO: activate-gcc.sh made the following environmental changes:\n │ │ +AR=ar\n" +
                                   trace + " │ │ +CC=cc\n" + succeeds));
        };
        QCOMPARE(runFeedbench({"diff", logWith("a.log", ""), logWith("b.log", " │ │ + export X=\n"), "--json"})
                     .json()["variables"]
                     .toArray(),
                 QJsonArray());
    }

    void theDoctorExaminesAList()
    {
        const QByteArray list = "# packages in environment at /e:\n#\n# Name  Version  Build  Channel\n"
                                "cudatoolkit  11.2.0  h1_9  conda-forge\ntensorflow  2.10.0  pypi_0  pypi\n";
        const CommandResult result = runFeedbench({"doctor", "-", "--json"}, list);
        QCOMPARE(result.json()["findings"][0]["rule"], "doctor.no-ptxas");
        QCOMPARE(result.status, 1);
        QVERIFY(!result.json()["not_checked"].toArray().isEmpty());
        QCOMPARE(runFeedbench({"doctor", "-"}, list + "cuda-nvcc  11.8.89  0  conda-forge\n").status, 0);

        Window window;
        window.action("examine")->trigger();
        QApplication::clipboard()->setText(list);
        window.click("pasteList");
        QTRY_COMPARE(window.part<DoctorView>()->findChild<FindingsPane*>()->findings().value(0).rule,
                     "doctor.no-ptxas");
    }

    void theDoctorListsKnownEnvironments()
    {
        const Sandbox box;
        box.write("one/conda-meta/history", "");
        box.write(".conda/environments.txt", QString(box.path("gone") + '\n' + box.path("one") + "\r\n").toUtf8());
        const auto home = setVariable("HOME", box.path());
        const QJsonArray known = runFeedbench({"doctor", "--list", "--json"}).json()["environments"].toArray();
        QVERIFY(known.contains(box.path("one")) && !known.contains(box.path("gone")));
    }
};

FEEDBENCH_SUITE(ConclusionsTest)
#include "conclusions_test.moc"
