#include "models/recipe/render/render.h"
#include "tests/support/lint.h"
#include "tests/support/rattler_render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray yamlHead = "package:\n  name: demo\n  version: \"1.10\"\n";
const QByteArray split = "recipe:\n  name: demo\n  version: \"1.10.2\"\noutputs:\n";
const QByteArray variants = R"(python: ["3.10.* *_cpython", "3.12.* *_cpython"]
numpy: ["1.26", "2"]
zip_keys: [[python, numpy]]
zlib: ["1.2", "1.3"]
mpi: [nompi, mpich]
mpich: ["4", "5"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.17"]
level: [1, 3]
)";

RenderResult renderedYaml(const Sandbox& box, const QByteArray& recipe, const QString& platform = "linux-64")
{
    box.write("recipe.yaml", recipe);
    box.write("variants.yaml", variants);
    return Renderer().render({.feedstock = Feedstock::open(box.path()), .platform = platform});
}

QByteArray withHost(const QByteArray& items)
{
    return yamlHead + "requirements:\n  host:\n" + items;
}

QByteArray output(const QByteArray& name, const QByteArray& rest = {})
{
    return "  - package: {name: " + name + "}\n" + rest;
}

} // namespace

class RecipeYamlTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithRattlerBuild_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        const auto row = [](const char* name, const QByteArray& recipe) { QTest::newRow(name) << recipe; };
        row("no keys", yamlHead);
        row("zipped keys", withHost("    - python\n    - numpy\n"));
        row("a bound hides a key", withHost("    - zlib >=1\n"));
        row("toolchain", yamlHead + "requirements:\n  build:\n    - ${{ compiler('c') }}\n    - ${{ stdlib('c') }}\n");
        row("conditions", withHost("    - if: match(python, '<3.11')\n      then: [tomli]\n      else:\n"
                                   "        - if: unix and level > 1\n          then: zlib\n"));
        row("a key that Jinja spells", withHost("    - ${{ mpi if mpi != 'nompi' }}\n"));
        row("noarch python", withHost("    - python\n    - zlib\n") + "build: {noarch: python}\n");
        row("skip", withHost("    - python\n") + "build:\n  skip: [win, 'match(python, \">=3.12\")']\n");
        row("build string", yamlHead + "build:\n  number: ${{ 100 * level }}\n"
                                       "  string: ${{ mpi }}_h${{ hash }}_${{ build_number }}\n");
        row("use and ignore", withHost("    - zlib\n") + "build:\n  variant: {use_keys: [mpi], ignore_keys: [zlib]}\n");
        row("virtual package", yamlHead + "requirements:\n  run: [__cuda >=12]\n");
        row("exact pins", split +
                              output("app", "    requirements:\n      host: [python]\n      run:\n"
                                            "        - ${{ pin_subpackage('lib', exact=True) }}\n") +
                              output("lib", "    requirements: {host: [zlib]}\n"));
        row("one output spells another's key",
            split + output("a", "    requirements:\n      host:\n        - ${{ 'zl' ~ 'ib' }}\n") +
                output("b", "    requirements: {host: [zlib]}\n") + output("c"));
        row("staging", split + "  - staging: {name: all}\n    requirements: {host: [zlib]}\n" +
                           output("lib", "    inherit: all\n") + output("doc", "    build: {noarch: generic}\n"));
    }

    void agreesWithRattlerBuild()
    {
        QFETCH(const QByteArray, recipe);
        const Sandbox box;
        for (const QString platform : {"linux-64", "win-64"}) {
            const RenderResult result = renderedYaml(box, recipe, platform);
            QVERIFY2(!hasError(result.findings), describe(result.findings));
            QCOMPARE(packagesOf(result), packagesOf(rattlerRender(box.path(), platform)));
        }
    }

    void evaluatesAsMiniJinjaDoes()
    {
        const QStringList expressions{"true",
                                      "none",
                                      "7 // 2 ~ 7 / 2",
                                      "-7 % 3",
                                      "[1, 'a']",
                                      "'x' if false",
                                      "'1.2.3' | split('.') | list | length",
                                      "('1.2.3' | split('.'))[:2] | join('_')",
                                      "'3.12.1' | version_to_buildstring",
                                      "missing | default('other')",
                                      "missing is defined",
                                      "'abc' is startingwith('a')",
                                      "'Ab' | upper ~ 'Ab' | lower",
                                      "'12' | int + 1",
                                      "'1' == 1",
                                      "'b' in ['a', 'b']",
                                      "match('3.12.* *_cpython', '>=3.11,<4')",
                                      "target_platform ~ linux ~ x86_64"};
        QByteArray recipe = yamlHead + "about:\n  description: |\n";
        for (const QString& expression : expressions)
            recipe += "    <${{ " + expression.toUtf8() + " }}>\n";
        const Sandbox box;
        const RenderResult result = renderedYaml(box, recipe);
        QVERIFY2(!hasError(result.findings), describe(result.findings));
        const QStringList ours = (*result.variants.first().tree)[u"about"][u"description"].text.trimmed().split(u'\n');
        QCOMPARE(ours.size(), expressions.size());
        const QJsonValue theirs = rattlerRender(box.path()).at(0)["recipe"]["about"]["description"];
        QCOMPARE(ours, theirs.toString().trimmed().split(u'\n'));
    }

    void publishesAnHeirUnderTheKeysOfItsStage()
    {
        const auto outputOf = [](const QByteArray& outputs) {
            const Sandbox box;
            box.write("recipe/recipe.yaml", split + outputs);
            box.write(".ci_support/linux_64_.yaml", "c_compiler: [gcc]\n");
            return Renderer().render({.feedstock = Feedstock::open(box.path())}).variants.first().outputs.first();
        };
        const QByteArray compiles = "    requirements:\n      build:\n        - ${{ compiler('c') }}\n";
        const RenderedOutput heir =
            outputOf("  - staging: {name: all}\n" + compiles + output("lib", "    inherit: all\n"));
        QCOMPARE(heir.buildString, outputOf(output("lib")).buildString);
        QCOMPARE(heir.predictedBuildString, outputOf(output("lib", compiles)).buildString);
    }

    void fillsInPinsAndVariantValues()
    {
        const Sandbox box;
        const RenderResult result = renderedYaml(box, split + output("lib") + output("app", R"(    requirements:
      host: [zlib]
      run:
        - ${{ pin_subpackage('lib') }}
        - ${{ pin_subpackage('lib', lower_bound='x.x', upper_bound='x.x.x.x') }}
        - ${{ pin_subpackage('lib', exact=True) }}
)"));
        const QList<RenderedOutput>& outputs = result.variants.first().outputs;
        QCOMPARE(outputs.last().requirements.host, QList<Requirement>({{"zlib 1.2.*", 8}}));
        QCOMPARE(outputs.last().requirements.run,
                 QList<Requirement>({{"lib >=1.10.2,<2.0a0", 10},
                                     {"lib >=1.10,<1.10.2.1.0a0", 11},
                                     {"lib ==1.10.2 " + outputs.first().buildString, 12}}));
    }

    void marksAFaultAndMendsIt_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QByteArray>("mended");
        const auto row = [](const char* name, const QByteArray& recipe, const QString& marked,
                            const QByteArray& mended) { QTest::newRow(name) << recipe << marked << mended; };
        const QByteArray context = "context:\n  version: \"1\"\npackage:\n  name: demo\n";
        row("no dollar", context + "  version: {{ version }}\n", "{{ version }}", "version: ${{ version }}");
        row("misspelt variable", context + "  version: ${{ verison }}\n", "verison", "${{ version }}");
        row("home", yamlHead + "about:\n  home: https://example.org\n", "home", "homepage:");
        row("misspelt key", yamlHead + "requirments:\n  host: [zlib]\n", "requirments", "requirements:");
        row("run_constrained", yamlHead + "requirements:\n  run_constrained: [a]\n", "run_constrained",
            "run_constraints:");
        row("max_pin", withHost("    - ${{ pin_subpackage('demo', max_pin='x') }}\n"), "max_pin", "upper_bound='x'");
        row("a colon", yamlHead + "about:\n  summary: Tool: it's small\n", "Tool: it's small", "'Tool: it''s small'");
        row("a star", yamlHead + "build:\n  files:\n    - *.so\n", "*.so", "- '*.so'");
        row("licence", yamlHead + "about:\n  license: mit\n", "mit", "license: MIT");
        row("loose version", withHost("    - python 3.12\n"), "python 3.12", "python 3.12.*");
    }

    void marksAFaultAndMendsIt()
    {
        QFETCH(const QByteArray, recipe);
        QFETCH(const QByteArray, mended);
        const Sandbox box;
        const RenderResult result = renderedYaml(box, recipe);
        QVERIFY2(result.findings.size() == 1 && hasError(result.findings), describe(result.findings));
        QTEST(underlined(result.findings.first()), "marked");
        applyFirstFix(result.findings.first());
        QVERIFY2(box.read("recipe.yaml").contains(mended), box.read("recipe.yaml"));
        QCOMPARE(packagesOf(renderedYaml(box, box.read("recipe.yaml"))), packagesOf(rattlerRender(box.path())));
    }

    void reportsAllErrorsAtOnce()
    {
        const Sandbox box;
        const RenderResult result = renderedYaml(box, R"(package:
  name: demo
  version: {{ level }}
build:
  number: many
requirements:
  host:
    - ${{ 1 + }}
    - ${{ nothing }}
about:
)" + QByteArray("  home: https://example.org\n"));
        QList<qint64> lines;
        for (const Finding& finding : result.findings)
            lines.append(finding.location.line);
        std::ranges::sort(lines);
        QCOMPARE(lines, QList<qint64>({3, 5, 8, 9, 11}));
        QVERIFY(packagesOf(result).isEmpty());
    }

    void lintRespellsWhatDoesNotRender()
    {
        const Sandbox box;
        renderedYaml(box, withHost("    - {{ mpi }}\n    - python 3.12\n") + "about:\n  home: a:b\n");
        QVERIFY(!describe(lintAt(box.path())).contains("gives no `homepage`"));
        runFeedbench({"lint", box.path(), "--fix"});
        QVERIFY2(box.read("recipe.yaml").contains("    - ${{ mpi }}\n    - python 3.12.*\nabout:\n  homepage: a:b\n"),
                 box.read("recipe.yaml"));
    }

    void lintWarnsOfAByteOrderMark()
    {
        const Sandbox box;
        renderedYaml(box, yamlHead);
        QVERIFY(lintAt(box.path(), "byte-order-mark").isEmpty());
        QVERIFY(!hasError(renderedYaml(box, "\xEF\xBB\xBF" + yamlHead).findings));
        QCOMPARE(lintAt(box.path(), "byte-order-mark").size(), 1);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rattlerRender(box.path()));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("cause");
        const auto pin = [](const QByteArray& name) {
            return "    requirements:\n      run:\n        - ${{ pin_subpackage('" + name + "', exact=True) }}\n";
        };
        QTest::newRow("circle") << split + output("a", pin("b")) + output("b", pin("a")) << "circle";
        QTest::newRow("unknown sibling") << split + output("a", pin("b")) << "not an output";
        QTest::newRow("unknown stage") << split + output("a", "    inherit: all\n") << "`all`";
        QTest::newRow("entry point") << yamlHead + "build:\n  python: {entry_points: [a = b.c]}\n" << "entry point";
        QTest::newRow("a list") << QByteArray("- a\n") << "mapping";
        QTest::newRow("huge text") << yamlHead + "about:\n  summary: ${{ 'x' * 99000000 }}\n" << "limit";
    }

    void refuses()
    {
        QFETCH(const QByteArray, recipe);
        QFETCH(const QString, cause);
        const Sandbox box;
        const RenderResult result = renderedYaml(box, recipe);
        QVERIFY2(hasError(result.findings) && describe(result.findings).contains(cause.toUtf8()),
                 describe(result.findings));
        QVERIFY(std::ranges::all_of(result.variants, &RenderedVariant::failed));
    }
};

FEEDBENCH_SUITE(RecipeYamlTest)
#include "recipe_yaml_test.moc"
