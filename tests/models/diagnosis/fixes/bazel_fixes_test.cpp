#include "models/diagnosis/facts.h"
#include "tests/models/diagnosis/fixes/fix_support.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray zlibInHost = "requirements:\n  host:\n    - zlib\n";

Finding underBazel(const QString& kind, const QString& id, const QString& subject,
                   const QString& configuration = fact::targetConfiguration)
{
    return {.kind = kind,
            .rule = id,
            .subjects = {subject},
            .facts = {{fact::underBazel, "yes"}, {fact::bazelConfiguration, configuration}}};
}

Finding toolLacks(const QString& library)
{
    return underBazel("link.library-not-found", rule::libraryNotFoundInBazelTool, library, fact::toolConfiguration);
}

} // namespace

class BazelFixesTest : public QObject {
    Q_OBJECT

private slots:
    void mendsTheExample()
    {
        const FixBench bench;
        bench.copy(sourcePath("resources/examples/missing-lz"), "recipe");
        QCOMPARE(bench.applyFirstFix(toolLacks("z")), "+  --host_linkopt=-L${PREFIX}/lib \\\n");
    }

    void putsTheHostFlagWhereTheRecipeKeepsItsFlags_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("added");
        const auto row = [](const char* name, const QByteArray& script, const QString& added) {
            QTest::newRow(name) << script << added.arg("--host_linkopt=-L${PREFIX}/lib");
        };
        row("inline", "bazel build --linkopt \"-L$PREFIX/lib\" //:a",
            "bazel build --linkopt \"-L$PREFIX/lib\" %1 //:a");
        row("variable", "F=\"--linkopt=-L$PREFIX/lib -s\"\nbazel build $F //:a", "F=\"--linkopt=-L$PREFIX/lib %1 -s\"");
        row("bare variable", "F=--linkopt=-L$PREFIX/lib\nbazel build $F //:a", "F=--linkopt=-L$PREFIX/lib\" %1\"");
        row("array", "F=(\n  --linkopt=\"-L$PREFIX/lib\"\n)\nbazelisk build \"${F[@]}\" //:a", "%1");
        row("heredoc", "cat >> .bazelrc <<E\nbuild --linkopt=-L$PREFIX/lib\nE\nbazel build //:a", "build %1");
        row("echo", "echo \"build --linkopt=-L$PREFIX/lib\" >> .bazelrc\npython setup.py build",
            "echo \"build --linkopt=-L$PREFIX/lib %1\" >> .bazelrc");
        row("heredoc without variables", "cat > .bazelrc <<'E'\nbuild --linkopt=-L/opt\nE\nbazel build //:a",
            "bazel build %1 //:a");
        row("other platform",
            "if [[ $target_platform == win-* ]]; then F=--host_linkopt=-L$PREFIX/lib; fi\n"
            "bazel build $F --linkopt=-L$PREFIX/lib //:a",
            "bazel build $F --linkopt=-L$PREFIX/lib %1 //:a");
        row("no flags yet", "bazel --batch build -c opt -- //:a",
            "bazel --batch build -c opt --linkopt=-L${PREFIX}/lib %1 -- //:a");
    }

    void putsTheHostFlagWhereTheRecipeKeepsItsFlags()
    {
        QFETCH(QByteArray, script);
        const FixBench bench;
        bench.writeRecipe(zlibInHost, script + '\n');
        QTEST(bench.applyFirstFix(toolLacks("z")).section('+', 1).trimmed(), "added");
    }

    void editsTheScriptThatAnOutputSources()
    {
        const FixBench bench;
        bench.writeRecipe("outputs:\n  - name: docs\n    script: docs.sh\n  - name: lib\n    script: lib.sh\n"
                          "    requirements:\n      host:\n        - zlib\n");
        bench.write("recipe/docs.sh", "make\n");
        bench.write("recipe/lib.sh", "source $RECIPE_DIR/flags.sh\nbazel build $F //:a\n");
        bench.write("recipe/flags.sh", "F='--linkopt=-L/opt'\n");
        QCOMPARE(bench.applyFirstFix(toolLacks("z")),
                 "-F='--linkopt=-L/opt'\n+F='--linkopt=-L/opt --host_linkopt=-L'\"${PREFIX}\"'/lib'\n");
    }

    void editsAScriptInsideTheRecipe()
    {
        const FixBench bench;
        bench.writeRecipe("build:\n  script: bazel build //:a\n");
        QCOMPARE(bench.applyFirstFix(underBazel("link.library-not-found", rule::libraryNotFoundInBazelTarget, "png")),
                 "-  script: bazel build //:a\n"
                 "+  script: bazel build --linkopt=-L${PREFIX}/lib --host_linkopt=-L${PREFIX}/lib //:a\n"
                 "+requirements:\n+  host:\n+    - libpng\n");
    }

    void letsTheToolFindItsLibraryWhenItRuns()
    {
        const FixBench bench;
        bench.writeRecipe("requirements:\n  host:\n    - snappy\n", "bazel build --linkopt=-L$PREFIX/lib //:a\n");
        QVERIFY(bench.applyFirstFix(toolLacks("snappy")).endsWith("--host_linkopt=-Wl,-rpath,${PREFIX}/lib //:a\n"));
    }

    void linksAToolAgainstTheBuildPlatformWhenCrossCompiling()
    {
        const FixBench bench;
        bench.writeRecipe(zlibInHost, "bazel build //:a\n");
        bench.writeConfig("linux_aarch64_", "target_platform:\n- linux-aarch64\n");
        bench.write("conda-forge.yml", "build_platform:\n  linux_aarch64: linux_64\n");
        QCOMPARE(bench.applyFirstFix(toolLacks("z")),
                 "-bazel build //:a\n+bazel build --host_linkopt=-L${BUILD_PREFIX}/lib //:a\n"
                 "+  build:\n+    - zlib  # [build_platform != target_platform]\n");
    }

    void blamesThePackageWhereTheFlagsAreThere()
    {
        const FixBench bench;
        bench.writeRecipe(zlibInHost, "L=$PREFIX/lib\nbazel build --host_linkopt=-L$L //:a\n");
        QCOMPARE(bench.applyFirstFix(toolLacks("zstd")), "+    - zstd\n");
    }

    void repeatsAnOverriddenToolchain()
    {
        const FixBench bench;
        bench.writeRecipe(zlibInHost, "bazel build --crosstool_top=//t --config=cuda //:a\n");
        const Finding finding = underBazel("link.library-not-found", rule::libraryNotFoundAfterToolchainOverride, "z");
        QVERIFY(bench.applyFirstFix(finding).endsWith("--config=cuda --crosstool_top=//t //:a\n"));
    }

    void joinsAbsoluteIncludeFoldersIntoOneVariable()
    {
        const FixBench bench;
        bench.writeRecipe(
            zlibInHost,
            "F=\"--copt=-I$PREFIX/include --copt=-Isrc --cxxopt=-isystem --cxxopt=/opt/a\"\nbazel build $F //:a\n");
        QVERIFY(
            bench.applyFirstFix(underBazel("bazel.include-outside-execroot", rule::includeOutsideExecroot, "/opt/a"))
                .endsWith("+F=\"--action_env=CPLUS_INCLUDE_PATH=${PREFIX}/include:/opt/a "
                          "--action_env=C_INCLUDE_PATH=${PREFIX}/include:/opt/a --copt=-Isrc\"\n"));
    }

    void givesAnIncludeFolderToTheCompilationsThatHadIt()
    {
        const Finding finding = underBazel("bazel.include-outside-execroot", rule::includeOutsideExecroot, "/a");
        const FixBench bench;
        bench.writeRecipe(zlibInHost, "bazel build --cxxopt=-I/a //:a\n");
        QVERIFY(bench.applyFirstFix(finding).endsWith("+bazel build --action_env=CPLUS_INCLUDE_PATH=/a //:a\n"));
        bench.writeRecipe(zlibInHost, "bazel build --conlyopt=-I/a --host_conlyopt=-I/a //:a\n");
        QVERIFY(bench.applyFirstFix(finding).endsWith(
            "+bazel build --action_env=C_INCLUDE_PATH=/a --host_action_env=C_INCLUDE_PATH=/a //:a\n"));
    }

    void declaresTheIncludeFolderInAWrittenToolchain()
    {
        const FixBench bench;
        bench.copy(sourcePath("tests/fixtures/lab/v1-bazel-array"), "recipe");
        QVERIFY(bench.applyFirstFix(underBazel("bazel.include-outside-execroot", rule::includeOutsideExecroot, "/a"))
                    .endsWith("+BUILTIN_INCLUDE_DIRS = [\"${PREFIX}\", \"${BUILD_PREFIX}\"]\n"
                              "+    --action_env=CPLUS_INCLUDE_PATH=${PREFIX}/include\n"
                              "+    --action_env=C_INCLUDE_PATH=${PREFIX}/include\n"));
    }

    void mendsTheCudaRecipes()
    {
        const FixBench cicc;
        cicc.copy(sourcePath("tests/fixtures/lab/cicc-not-found"), "recipe");
        QCOMPARE(cicc.applyFirstFix(underBazel("tool.not-found", rule::ciccNotFound, "cicc")),
                 "+export PATH=\"${PATH}:${BUILD_PREFIX}/nvvm/bin\"\n");

        const FixBench headers;
        headers.copy(sourcePath("tests/fixtures/lab/undeclared-inclusion"), "recipe");
        const Finding finding = underBazel("bazel.undeclared-inclusion", rule::undeclaredCudaHeaders,
                                           "/h/targets/x86_64-linux/include/cuda.h");
        QVERIFY(
            headers.fixesFor(finding).value(1).edits.value(0).edited().contains(R"(["${PREFIX}", "${BUILD_PREFIX}"])"));
        QCOMPARE(headers.applyFirstFix(finding),
                 "-cp -r \"${BUILD_PREFIX}/targets/x86_64-linux/include\" \"${PREFIX}/targets/x86_64-linux/\"\n");

        const FixBench merged;
        merged.writeRecipe("requirements:\n  host:\n    - cuda-cudart-dev\n", "bazel build //:a\n");
        QVERIFY(merged.applyFirstFix(finding).endsWith("\"${BUILD_PREFIX}/targets/x86_64-linux/include/\"; fi\n"));
    }
};

FEEDBENCH_SUITE(BazelFixesTest)
#include "bazel_fixes_test.moc"
