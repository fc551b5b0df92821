#include "models/builds/runners/kept_sources.h"
#include "models/checks/lint/foresight/foresight.h"
#include "models/process/run_process.h"
#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QList<Finding> foreseenOnly(QList<Finding> findings)
{
    const QList<Check> checks = foresightChecks();
    findings.removeIf(
        [&](const Finding& finding) { return std::ranges::find(checks, finding.rule, &Check::id) == checks.end(); });
    return findings;
}

QList<Finding> foreseenAt(const QString& path)
{
    return foreseenOnly(lintAt(path));
}

/// A recipe that builds with Bazel 6 against zlib and cuBLAS.
struct Recipe : Sandbox {
    explicit Recipe(const QByteArray& script, const QByteArray& source = {})
    {
        write("recipe/meta.yaml", "package:\n  name: app\n  version: '1.0'\n" + source +
                                      "requirements:\n  build:\n    - {{ compiler('c') }}\n    - bazel 6.5.*\n"
                                      "  host:\n    - zlib\n    - libcublas-dev\n");
        write("recipe/build.sh", script + '\n');
        write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
    }

    QList<Finding> foreseen() const { return foreseenAt(path()); }
};

const QByteArray prefixLink = "bazel build --linkopt=-L$PREFIX/lib //:app";
const QByteArray cudaHome = "export CUDA_HOME=$BUILD_PREFIX/targets/x86_64-linux\n";
const QByteArray twoTrees = "A=sbsa\nexport PATH=$PATH:$BUILD_PREFIX/nvvm/bin\n"
                            "TF_CUDA_PATHS=$BUILD_PREFIX/targets/$A-linux,$PREFIX/targets/$A-linux\n";

} // namespace

class ForesightTest : public QObject {
    Q_OBJECT

private slots:
    void foreseesTheLabsFailures_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<QByteArray>("mended");
        QTest::newRow("missing-lz") << "resources/examples/missing-lz" << "link.library-not-found"
                                    << "cannot find -lz" << QByteArray("  //:app")
                                    << QByteArray("  --host_linkopt=-L${PREFIX}/lib \\\n  //:app");
        QTest::newRow("cicc") << "tests/fixtures/lab/cicc-not-found" << "tool.not-found" << "sh: 1: cicc: not found"
                              << QByteArray("\nbazel --batch")
                              << QByteArray("export PATH=\"${PATH}:${BUILD_PREFIX}/nvvm/bin\"\n\nbazel --batch");
        QTest::newRow("execroot") << "tests/fixtures/lab/include-outside-execroot" << "bazel.include-outside-execroot"
                                  << "references a path outside of the execution root" << QByteArray("--copt=-I")
                                  << QByteArray("--action_env=CPLUS_INCLUDE_PATH=");
        QTest::newRow("two trees") << "tests/fixtures/lab/undeclared-inclusion" << "bazel.undeclared-inclusion"
                                   << "undeclared inclusion(s) in rule" << QByteArray("cp -r ")
                                   << QByteArray("# cp -r ");
        QTest::newRow("recipe.yaml") << "tests/fixtures/lab/v1-bazel-array" << "bazel.include-outside-execroot"
                                     << "outside of the execution root" << QByteArray("DIRS = [")
                                     << QByteArray("DIRS = [\"${PREFIX}\", ");
    }

    void foreseesTheLabsFailures()
    {
        QFETCH(const QString, folder);
        QFETCH(const QString, kind);
        QFETCH(const QString, error);
        QFETCH(const QByteArray, broken);
        QFETCH(const QByteArray, mended);
        const Sandbox box;
        const QString recipe = box.copy(sourcePath(folder), "recipe");
        QByteArray script = box.read("recipe/build.sh");
        const QList<Finding> findings = foreseenAt(recipe);
        QVERIFY2(findings.size() == 1, describe(findings));
        QCOMPARE(findings[0].kind, kind);
        QCOMPARE(findings[0].severity, Severity::Warning);
        QVERIFY2(findings[0].explanation.contains(error), qPrintable(findings[0].explanation));
        QCOMPARE(findings[0].fixes.value(0).safety, Fix::Safety::Review);

        applyFirstFix(findings[0]);
        QCOMPARE(describe(foreseenAt(recipe)), "");
        box.write("recipe/build.sh", script.replace(broken, mended));
        QCOMPARE(describe(foreseenAt(recipe)), "");
    }

    void warnsAndMends_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QByteArray& script, const char* id, const char* place) {
            QTest::newRow(name) << script << id << place;
        };
        const char* link = "--linkopt=-L$PREFIX/lib";
        row("link flag", prefixLink, "bazel-host-linkopt", link);
        row("array", "f=(\n  --linkopt=-L$PREFIX/lib\n)\nbazel build \"${f[@]}\" //:a", "bazel-host-linkopt", link);
        row("echo", "echo \"build --linkopt=-L$PREFIX/lib\" >> .bazelrc\npip install .", "bazel-host-linkopt", link);
        row("unused toolchain", "source gen-bazel-toolchain\n" + prefixLink, "bazel-host-linkopt", link);
        row("config", "bazel build --crosstool_top=//t --config=cuda //:a", "bazel-toolchain-overridden",
            "--config=cuda");
        row("config after rc", "G=--config=cuda\necho 'build --crosstool_top=//t' >>.bazelrc\nbazel build $G //:a",
            "bazel-toolchain-overridden", "--config=cuda");
        row("variables in turn", "G=--config=cuda\nT=--crosstool_top=//t\nbazel build $T $G //:a",
            "bazel-toolchain-overridden", "--config=cuda");
        row("config in rc", "cat >>.bazelrc <<E\nbuild --crosstool_top=//t\nbuild --config=cuda\nE\npip install .",
            "bazel-toolchain-overridden", "--config=cuda");
        row("JAX", "echo 'build --crosstool_top=//t' >>.bazelrc\n$PYTHON build/build.py --wheels=jax-cuda-plugin",
            "bazel-toolchain-overridden", "--crosstool_top=//t");
        row("split include", "bazel build --copt=-isystem --copt=/opt/i //:a", "bazel-absolute-include",
            "--copt=-isystem --copt=/opt/i");
        row("passed on", "$PYTHON build.py --bazel_options=--cxxopt=-I$SRC_DIR/i", "bazel-absolute-include",
            "--bazel_options=--cxxopt=-I$SRC_DIR/i");
        row("nvcc", "$BUILD_PREFIX/targets/x86_64-linux/bin/nvcc a.cu", "cuda-cicc-unreachable",
            "$BUILD_PREFIX/targets/x86_64-linux/bin/nvcc");
        const char* home = "CUDA_HOME=$BUILD_PREFIX/targets/x86_64-linux";
        row("only a test", cudaHome + "test -x $BUILD_PREFIX/nvvm/bin/cicc\npip install .", "cuda-cicc-unreachable",
            home);
        row("strict", cudaHome + "PATH=$PATH:$BUILD_PREFIX/nvvm/bin\nbazel build --incompatible_strict_action_env //:a",
            "cuda-cicc-unreachable", home);
        row("copy to a subfolder",
            twoTrees + "cp -r $PREFIX/targets/$A-linux/include $BUILD_PREFIX/targets/$A-linux/include/third_party/",
            "cuda-two-header-trees", "TF_CUDA_PATHS=$BUILD_PREFIX/targets/$A-linux,$PREFIX/targets/$A-linux");
        row("list", "export TF_SYSTEM_LIBS=\"\n  astor_archive\n  snappy\n  zlib\n\"", "bazel-system-library-missing",
            "snappy");
        row("list in parts", "l=zlib\nl+=,png\nbazel build --repo_env TF_SYSTEM_LIBS=$l //:a",
            "bazel-system-library-missing", "png");
        row("gcc", "g++ a.cc -o a", "system-compiler", "g++");
        row("make", "make CC=gcc", "system-compiler", "gcc");
        row("linker", "cmake -DCMAKE_LINKER=/usr/bin/ld .", "system-compiler", "/usr/bin/ld");
        row("in rc", "echo \"build --action_env=CC=/usr/bin/gcc\" >>.bazelrc", "system-compiler", "/usr/bin/gcc");
    }

    void warnsAndMends()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, id);
        QFETCH(const QString, place);
        const qsizetype fixCount = Recipe(script).foreseen().value(0).fixes.size();
        for (qsizetype index = 0; index < std::max<qsizetype>(fixCount, 1); ++index) {
            const Recipe recipe(script);
            QList<Finding> findings = recipe.foreseen();
            QVERIFY2(findings.size() == 1 && findings[0].rule == id, describe(findings));
            QCOMPARE(underlined(findings[0]), place);
            findings[0].fixes = findings[0].fixes.mid(index);
            applyFirstFix(findings[0]);
            QVERIFY2(recipe.foreseen().isEmpty(), recipe.read("recipe/build.sh"));
            QCOMPARE(runProcess({.program = "bash", .arguments = {"-n", recipe.path("recipe/build.sh")}}).exitCode, 0);
        }
    }

    void knowsTheRemedies_data()
    {
        QTest::addColumn<QByteArray>("script");
        const auto row = [](const char* name, const QByteArray& script) { QTest::newRow(name) << script; };
        row("host flag in rc", "echo \"build --host_linkopt=-L$PREFIX/lib\" >>.bazelrc\n" + prefixLink);
        row("detected toolchain", "export BAZEL_LINKOPTS=-L$PREFIX/lib:-lm\n" + prefixLink);
        row("bazel-toolchain", "source gen-bazel-toolchain\n" + prefixLink +
                                   " --crosstool_top=//bazel_toolchain:toolchain --copt=-I$PREFIX/include/a");
        row("unused config", "echo \"build:other --copt=-I/opt/i --linkopt=-L$PREFIX/lib\" >>.bazelrc");
        row("other platform", "if [[ $target_platform == osx-* ]]; then gcc a.c; " + prefixLink + "; fi");
        row("toolchain last", "T=--crosstool_top=//t\nG=--config=cuda\nbazel build $G $T //:a");
        row("config in rc", "echo 'build --config=cuda' >>.bazelrc\nbazel build --crosstool_top=//t //:a");
        row("relative include", "bazel build --copt=-Ithird_party/a //:a");
        row("cicc copied", cudaHome + "cp $BUILD_PREFIX/nvvm/bin/cicc $BUILD_PREFIX/bin/cicc");
        row("all linked", cudaHome + "ln -s $BUILD_PREFIX/nvvm/bin/* $BUILD_PREFIX/bin");
        row("prefix in a subshell", "(PREFIX=$BUILD_PREFIX; true)\ngen-bazel-toolchain\n"
                                    "bazel build --crosstool_top=//bazel_toolchain:t --copt=-I$PREFIX/include //:a");
        row("set anew", cudaHome + "export CUDA_HOME=$BUILD_PREFIX");
        row("no nvcc there", "export CUDA_PATH=$PREFIX/targets/x86_64-linux");
        row("merged", twoTrees + "rsync -a $PREFIX/targets/$A-linux/include/ $BUILD_PREFIX/targets/$A-linux/include/");
        row("list unset", "export TF_SYSTEM_LIBS=snappy\nunset TF_SYSTEM_LIBS");
        row("gcc linked", "ln -s $CC $BUILD_PREFIX/bin/gcc\ngcc a.c");
        row("only named", "sed -i s,/usr/bin/ld,$LD, a\nmake -C gcc\necho CC=gcc\n./b2 toolset=gcc");
    }

    void knowsTheRemedies()
    {
        QFETCH(const QByteArray, script);
        QCOMPARE(describe(Recipe(script).foreseen()), "");
    }

    void followsBazelsVersion_data()
    {
        QTest::addColumn<QByteArray>("requirement");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char* requirement, const QByteArray& script, const char* id = "",
                            const char* fixed = "") {
            QTest::addRow("%s: %s", requirement, script.simplified().constData())
                << QByteArray(requirement) << script << id << QByteArray(fixed);
        };
        const QByteArray onPath = cudaHome + "export PATH=$PATH:$BUILD_PREFIX/nvvm/bin\nbazel build //:a";
        row("bazel 8.*", onPath);
        row("bazel >=7,<9", onPath);
        row("bazel 9.*", onPath, "cuda-cicc-unreachable", "--action_env=PATH");
        row("bazel >=7", onPath, "cuda-cicc-unreachable", "--action_env=PATH");
        row("bazel 9.*", onPath + " --noincompatible_strict_action_env");
        const QByteArray ram = "bazel build --local_ram_resources=\"$M\" //:a";
        row("bazel 7.*", ram);
        row("bazel =9.0", ram, "bazel-removed-option", "--local_resources=memory=\"$M\" //:a");
        row("bazel", "bazel build --local_cpu_resources 2 //:a", "bazel-removed-option",
            "--local_resources=cpu=2 //:a");
        row("bazel 7.*", "bazel build --nodistinct_host_configuration //:a", "bazel-removed-option", "build //:a");
        row("bazel 6.*", "bazel build --local_resources=cpu=2 //:a", "bazel-removed-option");
        const QByteArray crosstool = "bazel build --crosstool_top=//t --config=cuda //:a";
        row("bazel 8.*", crosstool, "bazel-crosstool-ignored");
        row("bazel 8.*", crosstool + " --extra_toolchains=//py_toolchain:py_toolchain", "bazel-crosstool-ignored");
        row("bazel 8.*", crosstool + " --extra_toolchains=//t:cc");
        // The project's own script runs CMake, which finds nvcc on PATH.
        row("cmake", cudaHome + "python tools/build.py --cuda_home $CUDA_HOME");
    }

    void followsBazelsVersion()
    {
        QFETCH(const QByteArray, requirement);
        QFETCH(const QByteArray, script);
        QFETCH(const QByteArray, fixed);
        const Recipe recipe(script);
        recipe.write("recipe/meta.yaml", recipe.read("recipe/meta.yaml").replace("bazel 6.5.*", requirement));
        const QList<Finding> findings = recipe.foreseen();
        QVERIFY2(findings.size() <= 1, describe(findings));
        QTEST(findings.value(0).rule, "id");
        if (fixed.isEmpty())
            return;
        applyFirstFix(findings[0]);
        QVERIFY2(recipe.read("recipe/build.sh").contains(fixed), recipe.read("recipe/build.sh"));
        QCOMPARE(describe(recipe.foreseen()), "");
    }

    void followsScriptsAndBazelrcFiles()
    {
        const Recipe recipe("source $RECIPE_DIR/set_up.sh\nbazel build //:app");
        recipe.write("recipe/set_up.sh", "sed \"s,@PREFIX@,$PREFIX,\" $RECIPE_DIR/flags.in >> .bazelrc\n");
        const QString flags = recipe.write("recipe/flags.in", "# --copt=-I/old\nbuild --cxxopt=-I@PREFIX@/include\n");
        const QList<Finding> findings = recipe.foreseen();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].location.file, flags);
        applyFirstFix(findings[0]);
        QCOMPARE(recipe.read("recipe/flags.in"),
                 "# --copt=-I/old\nbuild --action_env=CPLUS_INCLUDE_PATH=@PREFIX@/include\n");
    }

    void seesCondasFlagsHandedOn()
    {
        const Recipe recipe("for f in $CFLAGS; do O+=\" --copt=$f\"; done\nbazel build $O //:app");
        QCOMPARE(underlined(recipe.foreseen().value(0)), "--copt=$f");
    }

    void namesTheVariants()
    {
        const Recipe recipe(cudaHome + "pip install .");
        for (const char* version : {"None", "11.8", "12.9"}) {
            recipe.write(QString(".ci_support/linux_64_cuda_compiler_version%1.yaml").arg(version),
                         "target_platform:\n- linux-64\ncuda_compiler_version:\n- '" + QByteArray(version) + "'\n");
        }
        QFile::remove(recipe.path(".ci_support/linux_64_.yaml"));
        const QList<Finding> findings = recipe.foreseen();
        QCOMPARE(findings.size(), 1);
        QVERIFY2(findings[0].explanation.contains("This concerns cuda 12.9."), qPrintable(findings[0].explanation));
    }

    void comparesBazelWithAPathSource()
    {
        const Recipe recipe("bazel build //:app", "source:\n  path: ../src\n");
        for (const char* fitting : {"6.5.0\n", "6.x\n", "latest\n"}) {
            recipe.write("src/.bazelversion", fitting);
            QCOMPARE(describe(recipe.foreseen()), "");
        }
        recipe.write("src/.bazelversion", "6.1.0\n");
        QCOMPARE(recipe.foreseen().value(0).severity, Severity::Hint);
        recipe.write("src/.bazelversion", "# Keep in step with CI.\n7.4.1\n");
        const Finding finding = recipe.foreseen().value(0);
        QCOMPARE(finding.severity, Severity::Warning);
        QCOMPARE(underlined(finding), "bazel 6.5.*");
        applyFirstFix(finding);
        QVERIFY(recipe.read("recipe/meta.yaml").contains("- bazel >=7.4.1,<8\n"));
        QCOMPARE(describe(recipe.foreseen()), "");
    }

    void comparesBazelWithAKeptRunOfThisVersion()
    {
        const Recipe recipe("bazel build //:app");
        const RenderRequest request{.feedstock = Feedstock::open(recipe.path())};
        const RunStore store(recipe.path("runs"));
        BuildRun run = store.create();
        run.recipeFile = request.feedstock.recipeFile;
        run.workFolder = recipe.path("croot");
        run.state = BuildRun::State::Failed;
        store.write(run);
        recipe.write("croot/app_1/work/.bazelversion", "7.4.1\n");
        const LintOptions options{.withSlowChecks = false, .sources = keptSources(run.recipeFile, store)};

        recipe.write("croot/app_1/work/build_env_setup.sh", "export PKG_VERSION=\"1.0\"\n");
        QCOMPARE(foreseenOnly(lintRecipe(request, options)).value(0).rule, "bazel-other-version");
        QVERIFY(runFeedbench({"lint", recipe.path(), "--source", recipe.path("croot/app_1/work")})
                    .output.contains("written for Bazel 7.4.1"));
        QCOMPARE(runFeedbench({"lint", recipe.path(), "--source", recipe.path("none")}).status, 2);
        recipe.write("croot/app_1/work/build_env_setup.sh", "export PKG_VERSION=\"0.9\"\n");
        QCOMPARE(describe(foreseenOnly(lintRecipe(request, options))), "");
    }
};

FEEDBENCH_SUITE(ForesightTest)
#include "foresight_test.moc"
