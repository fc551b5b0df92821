#include "models/core/text_file.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "tests/models/diagnosis/fixes/fix_support.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray noHeader = "a.c:1:10: fatal error: zlib.h: No such file or directory\n";
const QByteArray needsZlib = "requirements:\n  host:\n    - zlib\n";
const QByteArray withPython = "requirements:\n  host:\n    - python\n  run:\n    - python\n";

QByteArray noModule(const QByteArray& module, const QByteArray& importer = "setup.py")
{
    return "  File \"" + importer + "\", line 3, in <module>\nModuleNotFoundError: No module named '" + module + "'\n";
}

QByteArray conflict(const QByteArray& one, const QByteArray& other)
{
    return "The following packages are incompatible\n├─ " + one + " is requested and can be installed;\n└─ " + other +
           " is not installable because it conflicts with any installable versions previously reported.\n";
}

class LogBench : public FixBench {
public:
    Finding findingOf(const QByteArray& log, const QString& config = {}) const
    {
        return withRecipeFixes(diagnoseLog(write("log", log)).findings, Feedstock::open(path()), {}, config).value(0);
    }

    /// What `--apply` would change.
    QString changesFor(const QByteArray& log, const QString& config = {}) const
    {
        const Finding finding = findingOf(log, config);
        if (finding.severity != Severity::Error || finding.kind.isEmpty())
            return "no error";
        return finding.fixes.value(0).safety == Fix::Safety::ExplicitChoice ? "" : applyFirstFix(finding, config);
    }
};

} // namespace

class HarmlessEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsOnlyWhatTheFailureCallsFor_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* name, const QByteArray& recipe, const QByteArray& log, const char* changes) {
            QTest::newRow(name) << recipe << log << QString(changes);
        };
        const QByteArray inTest = "TEST START: app-1-0.conda\n";
        row("unknown module", withPython, noModule("acme_tool"), "");
        row("removed module", withPython, noModule("imp"), "");
        row("removed part", withPython, noModule("numpy.distutils"), "");
        row("own module", withPython + "test:\n  imports: [yaml]\n", inTest + noModule("yaml"), "");
        row("module of the tests", withPython, inTest + noModule("yaml", "tests/test_a.py"),
            "+test:\n+  requires:\n+    - pyyaml\n");
        row("module of a dependency", withPython, inTest + noModule("yaml", "/e/site-packages/dask/config.py"), "");
        row("test told by its folder", withPython, noModule("yaml", "/_test_env/site-packages/app/a.py"),
            "+    - pyyaml\n");
        row("pkg_resources", withPython, noModule("pkg_resources"), "+    - setuptools <81\n");
        row("pkg_resources with a bound", "requirements:\n  host:\n    - setuptools >=61\n", noModule("pkg_resources"),
            "-    - setuptools >=61\n+    - setuptools >=61,<81\n");
        row("unknown distribution", withPython, "app 1 requires acme-tool, which is not installed.\n", "");
        row("distribution of a dependency", withPython, "dask 1 requires toolz, which is not installed.\n", "");
        row("name with a channel", "requirements:\n  host:\n    - conda-forge::zlib\n", noHeader, "");
        row("another MPI", "requirements:\n  host:\n    - openmpi\n", QByteArray(noHeader).replace("zlib", "mpi"), "");
        row("compiler for noarch", "build:\n  noarch: python\n" + withPython, "sh: 1: gcc: not found\n", "");

        const QByteArray pins =
            "requirements:\n  build:\n    - b <2\n  host:\n    - a 1\n    - own::b <2\n  run:\n    - b <2\n";
        const QByteArray blamesB = conflict("a 1.*", "b <2");
        row("host solve", pins, "Solving environment (_h_env): ...working... failed\n" + blamesB,
            "-    - own::b <2\n+    - own::b\n");
        row("pin only in run", "requirements:\n  run:\n    - b <2\n",
            "Solving environment (_h_env): ...working... failed\n" + blamesB, "");
        row("test solve", "requirements:\n  host:\n    - a 1\n  run:\n    - b <2\n", inTest + blamesB,
            "-    - b <2\n+    - b\n");
        row("bound on Python", "requirements:\n  host:\n    - python <3.9\n", conflict("python <3.9", "c 1.*"), "");
        row("lower bound", "requirements:\n  host:\n    - b >=2\n", conflict("c 1.*", "b >=2"), "");
        row("pin changed since", "requirements:\n  host:\n    - b <3\n", blamesB, "");
        row("build string", "requirements:\n  host:\n    - b * nompi_*\n", blamesB, "");
        row("pin of another variant", "requirements:\n  host:\n    - c\n{% if false %}\n    - b <2\n{% endif %}\n",
            blamesB, "");
    }

    void editsOnlyWhatTheFailureCallsFor()
    {
        QFETCH(const QByteArray, recipe);
        QFETCH(const QByteArray, log);
        const LogBench bench;
        bench.writeRecipe(recipe);
        QTEST(bench.changesFor(log), "changes");
    }

    void refusesTheLogOfAnotherPackage()
    {
        const LogBench bench;
        bench.writeRecipe("outputs:\n  - name: libapp\n", "make\n");
        for (const char* start : {"BUILD START: ['other-1.0-h1_0.conda', 'libother-1.0-h1_0.tar.bz2']\n",
                                  " ╭─ Running build for recipe: other-1.0-h1_0\n",
                                  "Attempting to finalize metadata for other\n", "/b/other_1700000000000/work/"}) {
            const Finding finding = bench.findingOf(start + noHeader);
            QVERIFY2(finding.explanation.contains("the log is of `other`"), start);
            QVERIFY(std::ranges::all_of(finding.fixes, [](const Fix& fix) { return fix.edits.isEmpty(); }));
        }
        for (const char* start : {"BUILD START: ['libapp-1-0.conda']\n", "/b/app_1700000000000/work/"}) {
            const Fix fix = bench.findingOf(start + noHeader).fixes.value(0);
            QVERIFY2(!fix.edits.isEmpty() && !fix.detail.contains("names no package"), start);
        }
        const Fix fix = bench.findingOf("/b/debug_1700000000000/work/" + noHeader).fixes.value(0);
        QVERIFY(!fix.edits.isEmpty() && fix.detail.contains("names no package"));
    }

    void tellsABuildFolderFromOneThatADependencyKept_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<bool>("isEdited");
        const auto flag = [](const QByteArray& package) {
            return "cc -I/b/" + package + "_1700000000000/work/a a.c\n";
        };
        QTest::newRow("after the error") << QByteArray(noHeader + flag("other")) << false;
        QTest::newRow("other spelling") << QByteArray(flag("app_split") + noHeader) << true;
        QTest::newRow("toolchain") << QByteArray(flag("python-split") + noHeader) << true;
        QTest::newRow("requirement") << QByteArray(flag("hdf5") + noHeader) << true;
        QTest::newRow("error in it") << QByteArray("/b/hdf5_1700000000000/work/" + noHeader) << false;
    }

    void tellsABuildFolderFromOneThatADependencyKept()
    {
        QFETCH(const QByteArray, log);
        const LogBench bench;
        bench.writeRecipe("requirements:\n  host:\n    - hdf5\n");
        QTEST(bench.changesFor(log) == "+    - zlib\n", "isEdited");
    }

    void anExcerptOfASplitBuildIsOfTheSharedScript()
    {
        const LogBench bench;
        const QByteArray outputs =
            "outputs:\n  - name: a\n    requirements:\n      host:\n        - zlib  # [unix]\n  - name: b\n";
        bench.writeRecipe("requirements:\n  host:\n    - c\n" + outputs, "make\n");
        bench.writeConfig("linux_64_", "target_platform:\n- linux-64\n");
        bench.writeConfig("win_64_", "target_platform:\n- win-64\n");
        const Fix fix = bench.findingOf("BUILD START: ['a-1-0.conda', 'b-1-0.conda']\n" + noHeader).fixes.value(0);
        QVERIFY(fix.edits.value(0).edited().endsWith("    - c\n    - zlib  # [unix]\n" + outputs));
    }

    void addsAModuleToTheOutputWhoseFilesImportIt()
    {
        const LogBench bench;
        const QByteArray core = "outputs:\n  - name: core\n    script: core.sh\n    test:\n      imports: [acme]\n";
        const QByteArray run = "    requirements:\n      run:\n        - ";
        const QByteArray full = "  - name: acme\n" + run + "core\n";
        bench.writeRecipe(core + full);
        bench.write("recipe/core.sh", "true\n");
        bench.changesFor("TEST START: acme-1-0.conda\n" + noModule("yaml", "/e/site-packages/acme/io.py"));
        bench.changesFor("TEST START: acme-1-0.conda\nacme 1 requires toolz, which is not installed.\n");
        const QString edited = bench.read("recipe/meta.yaml");
        QVERIFY2(edited.contains("pyyaml") && edited.contains("toolz") && edited.endsWith(full), qPrintable(edited));
    }

    void editsForTheVariantThatTheLogNames()
    {
        const LogBench bench;
        bench.writeRecipe("requirements:\n  host:\n    - zlib  # [mode == 'a']\n");
        bench.writeConfig("linux_64_a", "target_platform:\n- linux-64\nmode:\n- a\n");
        bench.writeConfig("linux_64_b", "target_platform:\n- linux-64\nmode:\n- b\n");
        QVERIFY(bench.findingOf(" │ target_platform ┆ \"osx-64\" │\n" + noHeader).explanation.contains("`osx-64`"));
        QCOMPARE(bench.changesFor("Adding in variants from /f/.ci_support/linux_64_b.yaml\n" + noHeader),
                 "+    - zlib  # [linux and not (mode == 'a')]\n");
    }

    void addsCudaPackagesOnlyWhereTheyExist()
    {
        const LogBench bench;
        bench.writeRecipe(needsZlib);
        for (const char* version : {"11.8", "12.6"}) {
            bench.writeConfig(QString("linux_64_") + version,
                              "target_platform:\n- linux-64\ncuda_compiler_version:\n- '" + QByteArray(version) +
                                  "'\n");
        }
        const QByteArray log = QByteArray(noHeader).replace("zlib", "cublas_v2");
        QCOMPARE(bench.changesFor(log, "linux_64_11.8"), "");
        QCOMPARE(bench.changesFor(log, "linux_64_12.6"),
                 "+    - libcublas-dev  # [cuda_compiler_version != \"11.8\"]\n");
    }

    void doesNotRepeatWhatTheVariantsBranchDoes()
    {
        const LogBench bench;
        bench.writeRecipe(
            "requirements:\n  build:\n    - cuda-version {{ cuda_compiler_version }}\n  host:\n    - cuda-cudart-dev\n",
            "if [[ $cuda_compiler_version == 12* ]]; then\n  cp -r $PREFIX/targets $BUILD_PREFIX\nfi\nbazel build //:a\n");
        bench.write("recipe/conda_build_config.yaml", "cuda_compiler_version:\n- '11.8'\n- '12.0'\n");
        QCOMPARE(bench.applyFirstFix({.kind = "bazel.undeclared-inclusion",
                                      .rule = rule::undeclaredCudaHeaders,
                                      .subjects = {"/b/_h_env/targets/x86_64-linux/include/cuda.h"}}),
                 "");
    }

    void leavesTheBranchesOfCrossBuildsAlone()
    {
        for (const char* test :
             {"\"$CONDA_BUILD_CROSS_COMPILATION\" == 1", "${CONDA_BUILD_CROSS_COMPILATION:-0} -eq 1"}) {
            const LogBench bench;
            const QByteArray cross = "if [[ " + QByteArray(test) + " ]]; then\n  CFLAGS=-O1 cmake -B n .\nfi\n";
            bench.writeRecipe(needsZlib, cross + "cmake -B b .\n");
            const Fix fix = bench.findingOf(noHeader).fixes.value(0);
            QVERIFY(fix.edits.value(0).edited().startsWith(cross + "export CPATH"));
        }
    }

    void neverRaisesTheNumberOfJobs()
    {
        const LogBench bench;
        bench.writeRecipe("", "JOBS=1\nmake -j$JOBS\nmake -j$(( CPU_COUNT / 4 ))\ncmake --build .\n");
        QCOMPARE(bench.applyFirstFix({.kind = "resource.out-of-memory"}), "");
    }

    void putsNoBashIntoAScriptOfWindows()
    {
        const LogBench bench;
        bench.writeRecipe("build:\n  script: python -m pip install .\n");
        bench.writeConfig("linux_64_", "target_platform:\n- linux-64\n");
        bench.writeConfig("win_64_", "target_platform:\n- win-64\n");
        QCOMPARE(bench.applyFirstFix(
                     {.kind = "configure.error", .fixes = {{.edit = "cmake -DCMAKE_POLICY_VERSION_MINIMUM=3.5"}}}),
                 "");
    }

    void editsOnlyTheUnixBranchOfAnInlineScript()
    {
        const LogBench bench;
        const QByteArray head =
            "package:\n  name: app\n  version: '1'\nbuild:\n  script:\n    - if: unix\n      then: cmake .";
        const QByteArray tail = "\n    - if: win\n      then: cmake .\n";
        bench.write("recipe/recipe.yaml", head + tail);
        bench.writeConfig("linux_64_", "target_platform:\n- linux-64\n");
        bench.writeConfig("win_64_", "target_platform:\n- win-64\n");
        const Fix fix =
            bench.fixesFor({.kind = "configure.error", .fixes = {{.edit = "cmake -DCMAKE_POLICY_VERSION_MINIMUM=3.5"}}})
                .value(0);
        QCOMPARE(fix.edits.value(0).edited(), QString(head + " -DCMAKE_POLICY_VERSION_MINIMUM=3.5" + tail));
    }

    void aCompilerComesWithWhatLintExpects()
    {
        const LogBench bare;
        bare.writeRecipe(needsZlib);
        writeEdits(bare.findingOf("sh: 1: gcc: not found\n").fixes.value(0).edits);
        QVERIFY(bare.read("recipe/meta.yaml").contains("- {{ compiler('c') }}\n    - {{ stdlib('c') }}\n"));
        QVERIFY(bare.read("recipe/conda_build_config.yaml").startsWith("c_stdlib:\n  - sysroot  # [linux]\n"));

        const LogBench bench;
        bench.writeRecipe(needsZlib);
        bench.writeConfig("linux_64_", "target_platform:\n- linux-64\nc_stdlib:\n- sysroot\n");
        QVERIFY(bench.changesFor("sh: 1: cargo: not found\n").contains("+    - cargo-bundle-licenses\n"));
    }

    void applyTakesTheFirstBuildOfAThreadThatIsNotMended()
    {
        const LogBench bench;
        bench.writeRecipe(needsZlib, "make\n");
        const auto applied = [&](const QByteArray& start) {
            const QByteArray failed = "make: *** [Makefile:2: all] Error 1\n";
            const QByteArray thread = start + noHeader + failed + "```\nI added zlib, and now:\n```\n" +
                                      QByteArray(noHeader).replace("zlib", "png") + failed;
            const QStringList apply{"diagnose", "-", "--recipe", bench.path(), "--apply", "--json"};
            return runFeedbench(apply, thread).json()["applied"].toString();
        };
        QCOMPARE(applied("BUILD START: ['other-1-0.conda']\n"), "");
        QVERIFY(applied("").contains("`libpng`"));
    }

    void applySaysWhyItWritesNothing()
    {
        const LogBench bench;
        bench.writeRecipe(needsZlib, "make\n");
        const QStringList apply{"diagnose", "-", "--recipe", bench.path(), "--apply"};
        QVERIFY(runFeedbench(apply, noHeader).output.contains("`--apply --fix 1`"));
        const auto whyNot = [&](const QByteArray& log) {
            return runFeedbench(apply + QStringList{"--json"}, log).json()["not_applied"].toString();
        };
        QVERIFY(whyNot(noHeader).contains("older than the recipe"));
        QVERIFY(whyNot("BUILD START: ['other-1-0.conda']\n" + noHeader).contains("`other`"));
        QCOMPARE(runFeedbench(apply + QStringList{"--fix", "9"}, noHeader).status, 2);
        QCOMPARE(bench.read("recipe/build.sh"), "make\n");
        QCOMPARE(runFeedbench(apply + QStringList{"--fix", "1"}, noHeader).status, 1);
        QVERIFY(bench.read("recipe/build.sh").contains("CPATH"));
    }
};

FEEDBENCH_SUITE(HarmlessEditsTest)
#include "harmless_edits_test.moc"
