#include "models/builds/runners/ci_setup.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString native = nativePlatform().replace('-', '_');

CiSetup setupOf(const StandInBuilder& builder, const QString& name, const QByteArray& config, const QString& settings)
{
    builder.box.write("my feedstock/.ci_support/" + name + ".yaml", config);
    builder.box.write("my feedstock/conda-forge.yml", settings.toUtf8());
    return ciSetup({builder.request().feedstock, name});
}

} // namespace

class CiSetupTest : public QObject {
    Q_OBJECT

private slots:
    void solvesAsCiDoes()
    {
        const StandInBuilder builder("");
        CiSetup setup = setupOf(builder, native + '_', "cuda_compiler_version: ['12.9']\n", "{}");
        QCOMPARE(setup.environment, (QMap<QString, QString>{{"CI", "github_actions"},
                                                            {"CONDA_ADD_PIP_AS_PYTHON_DEPENDENCY", "false"},
                                                            {"CONDA_CHANNEL_PRIORITY", "strict"},
                                                            {"CONDA_OVERRIDE_CUDA", "12.9"}}));
        builder.box.write("my feedstock/.azure-pipelines/azure-pipelines-linux.yml",
                          "CONFIG: " + native.toUtf8() + "_\n");
        setup = setupOf(builder, native + '_', "cuda_compiler_version: [None]\n", "channel_priority: flexible");
        QCOMPARE(setup.environment.value("CONDA_OVERRIDE_CUDA"), "");
        QCOMPARE(setup.environment["CONDA_CHANNEL_PRIORITY"], "flexible");
        QCOMPARE(setup.variantKeys["CI"].toArray(), QJsonArray{"azure"});
    }

    void followsTheFeedstockOrSaysThatItDoesNot()
    {
        const StandInBuilder builder("");
        QCOMPARE(setupOf(builder, native + '_', "", "{}").condaBuildOptions.join(u' '),
                 "--no-error-overlinking --package-format 2 --zstd-compression-level 16");
        builder.box.write("my feedstock/recipe/yum_requirements.txt", "# graphics\nmesa-libGL\n\nxorg-x11\n");
        const CiSetup setup =
            setupOf(builder, native + '_', "", "conda_build: {error_overlinking: True, pkg_format: tar, odd: 1}");
        QCOMPARE(setup.condaBuildOptions.join(u' '),
                 "--error-overlinking --package-format 1 --zstd-compression-level 16");
        QVERIFY(setup.notes.value(0).contains("odd") && setup.notes.value(1).contains("mesa-libGL, xorg-x11"));
    }

    void testsACrossBuildWhereThereIsAnEmulator()
    {
        if (QFile::exists("/proc/sys/fs/binfmt_misc/qemu-s390x"))
            QSKIP("This machine has the emulator that the test does without.");
        const StandInBuilder builder("");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", builder.box.path("bin").toUtf8());
        const QString crossed = "build_platform: {linux_s390x: " + native + "}\n";
        CiSetup setup = setupOf(builder, "linux_s390x_", "", crossed);
        QVERIFY(setup.skippedTests == BuildRun::Untested::NoEmulator);
        QCOMPARE(setup.variantKeys["build_platform"].toArray(), QJsonArray{nativePlatform()});

        const QString emulator = builder.box.write("bin/qemu-s390x-static", "");
        QFile::setPermissions(emulator, QFile::ReadOwner | QFile::ExeOwner);
        setup = setupOf(builder, "linux_s390x_", "", crossed);
        QVERIFY(!setup.skippedTests);
        QCOMPARE(setup.variantKeys["CROSSCOMPILING_EMULATOR"].toArray(), QJsonArray{emulator});
        QVERIFY(setupOf(builder, "linux_s390x_", "", crossed + "test: native").skippedTests ==
                BuildRun::Untested::NativeOnly);
    }

    void saysWhetherTestsRan_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("untested");
        const QByteArray packs = "mkdir noarch; touch noarch/{repodata.json,tiny-1.0-0.conda};";
        const QByteArray passes = "echo 'TEST START: a'; echo 'TEST END: a';";
        const QByteArray findsNone = "echo 'TEST START: b'; echo 'Nothing to test for: b';";
        QTest::newRow("one of two outputs") << packs + passes + findsNone << "-q" << "";
        QTest::newRow("no tests") << packs + findsNone << "-q" << "no-tests";
        const QByteArray looks = "echo ' ╭─ Running tests for package: a';";
        QTest::newRow("none in the package") << packs + looks << "-q" << "no-tests";
        QTest::newRow("one in the package") << packs + looks + "echo ' │ ╭─ Running script test'" << "-q" << "";
        QTest::newRow("turned off") << packs << "--no-test" << "arguments";
        QTest::newRow("skipped") << QByteArray() << "-q" << "no-package";
    }

    void saysWhetherTestsRan()
    {
        QFETCH(const QByteArray, log);
        QFETCH(const QString, argument);
        QFETCH(const QString, untested);
        const StandInBuilder builder("while [ \"$1\" != --croot ]; do shift; done; cd $2; " + log);
        const QString root = builder.request().feedstock.root;
        const QJsonValue run = runFeedbench({"build", root, "--json", "--", argument}).json().value("runs")[0];
        QCOMPARE(run["runner"].toString(), "conda-build");
        QCOMPARE(run["tested"], QJsonValue(untested.isEmpty()));
        QCOMPARE(run["untested"].toString(), untested);
        const QString text = runFeedbench({"build", root, "--", argument}).output;
        QCOMPARE(text.contains("untested") || text.contains("built nothing"), !untested.isEmpty());
    }
};

FEEDBENCH_SUITE(CiSetupTest)
#include "ci_setup_test.moc"
