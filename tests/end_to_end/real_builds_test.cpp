#include "models/builds/record/installed_packages.h"
#include "models/builds/runners/launch.h"
#include "models/builds/runners/rerun.h"
#include "models/core/text_file.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

constexpr int buildPatience = 600'000;

const QByteArray variants = "flavour:\n- mild\n- hot\nsize:\n- 1\n- 2\nfancy:\n- false\n- true\n"
                            "zip_keys:\n- - flavour\n  - size\n";

const QByteArray metaYaml = R"(package:
  name: tiny
  version: 1.0
build:
  noarch: generic
  string: {{ flavour }}_{{ size }}
  script: touch $PREFIX/tiny.txt
)";

const QByteArray recipeYaml = R"(package:
  name: tiny
  version: "1.0"
build:
  noarch: generic
  string: ${{ flavour }}${{ "_fancy" if fancy else "_2" }}
  script: touch $PREFIX/tiny.txt
)";

BuildRun waitForEnd(const QString& id)
{
    const RunStore store;
    if (!QTest::qWaitFor([&] { return !store.isSupervised(id); }, buildPatience))
        store.requestStop(id);
    return store.read(id);
}

BuildRun buildToEnd(const BuildRequest& request)
{
    return waitForEnd(launchBuild(request, {}).id);
}

/// The command lines of the processes that work in a folder.
QStringList processesIn(const QString& folder)
{
    QStringList commands;
    for (const QString& pid : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + pid + "/cmdline");
        const QString command = file.open(QIODevice::ReadOnly) ? file.readAll().replace('\0', ' ') : QByteArray();
        if (command.contains(folder) || QFile::symLinkTarget("/proc/" + pid + "/cwd").startsWith(folder))
            commands.append(command);
    }
    return commands;
}

QStringList packageNames(const BuildRun& run)
{
    QStringList names;
    for (const QString& path : run.packages)
        names.append(QFileInfo::exists(path) ? QFileInfo(path).completeBaseName() : "missing");
    return names;
}

} // namespace

class RealBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheChosenVariant_data()
    {
        QTest::addColumn<QString>("recipeFile");
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("variantFile");
        QTest::newRow("conda-build") << "meta.yaml" << metaYaml << "conda_build_config.yaml";
        QTest::newRow("rattler-build") << "recipe.yaml" << recipeYaml << "variants.yaml";
    }

    void buildsTheChosenVariant()
    {
        QFETCH(const QString, recipeFile);
        QFETCH(const QByteArray, recipe);
        QFETCH(const QString, variantFile);
        const Sandbox box;
        box.write("my recipe/" + variantFile, variants);
        const BuildRun run =
            buildToEnd({.feedstock = Feedstock::open(box.write("my recipe/" + recipeFile, recipe)),
                        .variant = {{"flavour", "hot"}, {"fancy", "false"}, {"target_platform", "noarch"}}});
        QVERIFY2(run.state == BuildRun::State::Succeeded, qPrintable(logOf(run).right(2000)));
        QCOMPARE(packageNames(run), {"tiny-1.0-hot_2"});
        QVERIFY(!run.phase.isEmpty());
    }

    void buildsEveryVariantOfAConfigWithItsChannels()
    {
        const Sandbox box;
        const QString config = nativePlatform().replace('-', '_') + '_';
        box.write("recipe/recipe.yaml", recipeYaml);
        box.write(".ci_support/" + config + ".yaml",
                  "channel_sources:\n- conda-forge\nflavour: [mild]\nfancy: [true, false]\n");
        const BuildRun run = buildToEnd({.feedstock = Feedstock::open(box.path()), .config = config});
        QVERIFY2(run.state == BuildRun::State::Succeeded, qPrintable(logOf(run).right(2000)));
        QCOMPARE(packageNames(run), QStringList({"tiny-1.0-mild_2", "tiny-1.0-mild_fancy"}));
        QCOMPARE(run.variant["flavour"], "mild");
    }

    void rerunsTheScriptWhereItFailed_data()
    {
        QTest::addColumn<QString>("recipeFile");
        QTest::newRow("conda-build") << "meta.yaml";
        QTest::newRow("rattler-build") << "recipe.yaml";
    }

    void rerunsTheScriptWhereItFailed()
    {
        QFETCH(const QString, recipeFile);
        const Sandbox box;
        box.write(recipeFile, "package:\n  name: tiny\n  version: '1'\nrequirements:\n  host:\n  - zlib\n");
        box.write("build.sh", "touch cache\nfalse\n");
        const BuildRun failed = buildToEnd({Feedstock::open(box.path())});
        QCOMPARE(failed.state, BuildRun::State::Failed);
        const LoggedEnvironment host = installedPackages(failed).value(0);
        QCOMPARE(host.role, "host");
        QCOMPARE(std::ranges::count(host.environment.packages, QString("zlib"), &Package::name), 1);

        box.write("build.sh", "ls cache $PREFIX/include/zlib.h\n");
        const BuildRun rerun = waitForEnd(launchRerun(failed, Rerun::Script, {}).id);
        QVERIFY2(rerun.state == BuildRun::State::Succeeded, qPrintable(logOf(rerun)));
    }

    void rerunsOnlyTheTests_data()
    {
        QTest::addColumn<QString>("recipeFile");
        QTest::addColumn<QByteArray>("tests");
        QTest::newRow("conda-build") << "meta.yaml" << QByteArray("test:\n  commands:\n");
        QTest::newRow("rattler-build") << "recipe.yaml" << QByteArray("tests:\n- script:\n");
    }

    void rerunsOnlyTheTests()
    {
        QFETCH(const QString, recipeFile);
        QFETCH(const QByteArray, tests);
        const Sandbox box;
        box.write("recipe/" + recipeFile, "package:\n  name: tiny\n  version: '1'\n" + tests + "  - cat '" +
                                              box.path("service").toUtf8() + "'\n");
        const BuildRun failed = buildToEnd({Feedstock::open(box.path())});
        QCOMPARE(failed.phase, "test");
        box.write("service", "the service is up\n");
        const BuildRun rerun = waitForEnd(launchRerun(failed, Rerun::Tests, {}).id);
        QVERIFY2(rerun.state == BuildRun::State::Succeeded && logOf(rerun).contains("the service is up"),
                 qPrintable(logOf(rerun)));
    }

    void buildsAProjectFromAboveItsRecipe_data()
    {
        QTest::addColumn<QString>("recipeFile");
        QTest::addColumn<QByteArray>("recipe");
        QTest::newRow("conda-build") << "meta.yaml" << QByteArray(R"(
{% set version = load_file_regex(load_file="../VERSION", regex_pattern="\d+", from_recipe_dir=True).group(0) %}
package: {name: tiny, version: "{{ version }}"}
source:
  path: ..
about:
  license_file: ../VERSION
test:
  commands:
  - test -f $PREFIX/data/table
)");
        QTest::newRow("rattler-build") << "recipe.yaml" << QByteArray(R"(
context: {above: ".."}
package: {name: tiny, version: "7"}
source:
  path: ${{ above }}
tests:
- script: test -f $PREFIX/data/table
)");
    }

    void buildsAProjectFromAboveItsRecipe()
    {
        QFETCH(const QString, recipeFile);
        QFETCH(const QByteArray, recipe);
        const Sandbox box;
        box.write("VERSION", "7\n");
        box.write("data/table", "1\n");
        box.write("recipe/" + recipeFile, recipe);
        box.write("recipe/build.sh", "touch data/made\ncp -r $RECIPE_DIR/../data $PREFIX\ntest ! -L $PREFIX/data\n");
        const BuildRun run = buildToEnd({Feedstock::open(box.path())});
        QVERIFY2(run.state == BuildRun::State::Succeeded && run.tested, qPrintable(logOf(run).right(2000)));
        QVERIFY(packageNames(run).value(0).startsWith("tiny-7-"));
        QVERIFY(run.notFrozen.contains(normalPath(box.path())) && !QFile::exists(box.path("data/made")));
    }

    void aBareRecipeGetsItsPreviewedName()
    {
        const Sandbox box;
        const QString recipe = box.write("recipe.yaml", "package:\n  name: tiny\n  version: '1'\n");
        const BuildRun run = buildToEnd({Feedstock::open(recipe)});
        const QJsonObject preview = runFeedbench({"render", recipe, "--json"}).json();
        QCOMPARE(QFileInfo(run.packages.value(0)).fileName(), preview["outputs"][0]["file_name"].toString());
        QCOMPARE(untestedName(run), "no-tests");
    }

    void stopEndsABazelServer()
    {
        const Sandbox box;
        box.copy(sourcePath("resources/examples/missing-lz/src"), "src");
        box.write("src/wait/BUILD", "genrule(name = 'wait', outs = ['never'], cmd = 'sleep 4321')\n");
        box.write("recipe.yaml", "package:\n  name: tiny\n  version: '1'\nsource:\n  path: src\n"
                                 "requirements:\n  build:\n  - bazel 6.5.0.*\n");
        box.write("build.sh", "find $BUILD_PREFIX/share/bazel/install -type f -exec touch -d '+10 years' {} +\n"
                              "BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1 bazel build --spawn_strategy=local //wait\n");
        const RunStore store;
        const BuildRun run = launchBuild({Feedstock::open(box.path())}, store);
        const auto stop = qScopeGuard([&] { store.requestStop(run.id); });
        const QString workRoot = QFileInfo(run.workFolder).path(); // The build works in a stable folder there.
        const auto has = [&](const char* text) { return !processesIn(workRoot).filter(text).isEmpty(); };
        QTRY_VERIFY_WITH_TIMEOUT(has("sleep 4321") || !store.isSupervised(run.id), buildPatience);
        QVERIFY2(has("A-server.jar"), qPrintable(logOf(run).right(2000)));

        store.requestStop(run.id);
        QCOMPARE(waitForEnd(run.id).state, BuildRun::State::Stopped);
        QTRY_COMPARE(processesIn(workRoot), QStringList());
    }
};

FEEDBENCH_SUITE(RealBuildsTest)
#include "real_builds_test.moc"
