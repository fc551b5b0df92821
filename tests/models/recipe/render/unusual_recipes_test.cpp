#include "models/core/input_error.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray unusualHead = "package:\n  name: demo\n  version: 1\n";

RenderResult renderedUnusual(const QByteArray& recipe, const QByteArray& variants = {})
{
    const Sandbox box;
    box.write("meta.yaml", recipe);
    box.write("conda_build_config.yaml", variants);
    return Renderer().render({.feedstock = Feedstock::open(box.path()), .platform = "linux-64"});
}

RenderedOutput outputNamed(const RenderResult& result, const QString& name)
{
    for (const RenderedOutput& output : result.variants.value(0).outputs) {
        if (output.name == name)
            return output;
    }
    return {};
}

} // namespace

class UnusualRecipesTest : public QObject {
    Q_OBJECT

private slots:
    void passesOverUnknownRequirementSections()
    {
        const RenderResult result =
            renderedUnusual(unusualHead + "requirements:\n  run:\n    - a\n  test:\n    imports:\n      - a\n");
        QVERIFY(result.findings.isEmpty());
        QCOMPARE(outputNamed(result, "demo").requirements.run.size(), 1);
    }

    void readsCarriageReturnsAsLineEnds()
    {
        const RenderResult result =
            renderedUnusual(unusualHead + "requirements:\r  host:\r    - xz\r", "xz:\r- 5\r- 6  # [win]\r");
        QCOMPARE(outputNamed(result, "demo").requirements.host, QList<Requirement>({{"xz 5.*", 6}}));
    }

    void takesABuildStringFromAnExactPin()
    {
        const RenderResult result = renderedUnusual(unusualHead + R"(outputs:
  - name: lib
    build:
      string: own_3
  - name: alias
    build:
      string: of_{{ pin_subpackage('lib', exact=True).split(' ')[-1] }}
)");
        QCOMPARE(outputNamed(result, "alias").buildString, "of_lib");
        QCOMPARE(outputNamed(result, "alias").predictedBuildString, "of_own_3");
    }

    void oldestSysrootLeavesTheHashAlone()
    {
        const RenderedOutput output =
            outputNamed(renderedUnusual(unusualHead + "requirements:\n  build:\n    - {{ stdlib('c') }}\n",
                                        "c_stdlib: sysroot\nc_stdlib_version: 2.12"),
                        "demo");
        QVERIFY(output.buildString.startsWith('h'));
        QCOMPARE(output.predictedBuildString, output.buildString);
    }

    void undefinedNameIsAnErrorOnlyWhereItBreaksThePackage()
    {
        const RenderResult harmless = renderedUnusual(unusualHead + "about:\n  home: {{ typo }}\n");
        QCOMPARE(harmless.findings.value(0).severity, Severity::Warning);
        QCOMPARE(outputNamed(harmless, "demo").version, "1");

        const Finding fatal = renderedUnusual("package:\n  name: demo\n  version: {{ typo }}\n").findings.value(0);
        QCOMPARE(fatal.rule, "render.undefined");
        QCOMPARE(fatal.severity, Severity::Error);
    }

    void gitVariablesAreUnsetWithoutACheckout()
    {
        const QByteArray recipe = "package:\n  name: demo\n  version: {{ environ.get('GIT_DESCRIBE_TAG', 7) }}\n";
        QCOMPARE(outputNamed(renderedUnusual(recipe + "source:\n  url: a.tgz\n"), "demo").version, "7");
        QCOMPARE(outputNamed(renderedUnusual(recipe + "source:\n  git_url: ..\n"), "demo").version, "unresolved");
    }

    void warnsOfWhatStopsCondaBuild_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char* name, const char* recipe, const char* rule) {
            QTest::newRow(name) << unusualHead + recipe << QString(rule);
        };
        row("method of a key", "about:  # [cuda.startswith('12')]\n", "render.early-selector");
        row("guarded key", "about:  # [(cuda or '').startswith('12')]\n", "");
        row("looped outputs", "outputs:\n{% for n in 'ab' %}\n  - name: {{ n }}\n{% endfor %}\n", "render.output-text");
        row("unindented outputs", "outputs:\n- name: a\n", "render.output-text");
        row("plain outputs", "outputs:\n  - name: a\n  - name: b\n", "");
    }

    void warnsOfWhatStopsCondaBuild()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QString, rule);
        const RenderResult result = renderedUnusual(recipe, "cuda: 12.9");
        QCOMPARE(result.findings.value(0).rule, rule);
        QVERIFY(!hasError(result.findings));
    }

    void namesTheLimitThatItRefuses_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("variants");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const QByteArray& recipe, const QByteArray& variants, const char* limit) {
            QTest::newRow(name) << unusualHead + recipe << variants << QString(limit);
        };
        const QByteArray huge = QByteArray(6'000'000, '#');
        const QByteArray deep = "extra:\n  " + QByteArray("- ").repeated(300) + "a\n";
        QByteArray aliases = "extra:\n  a0: &a0 x\n";
        for (int i = 1; i < 40; ++i)
            aliases += QString("  a%1: &a%1\n  - *a%2\n  - *a%2\n").arg(i).arg(i - 1).toUtf8();
        row("recipe size", huge, "", "5 MB");
        row("config size", "", huge, "5 MB");
        row("recipe nesting", deep, "", "limit of 200");
        row("config nesting", "", deep, "limit of 200");
        row("selector nesting", "about:  # [" + QByteArray(300, '(') + "linux]\n", "", "limit of 200");
        row("aliases", aliases, "", "1,000,000");
        row("steps", "{{ range(10 ** 9) }}", "", "10 million steps");
        row("output", "{{ 'x' * 10 ** 8 }}", "", "50 MB");
    }

    void namesTheLimitThatItRefuses()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QByteArray, variants);
        QFETCH(QString, limit);
        QString refusal;
        try {
            refusal = renderedUnusual(recipe, variants).findings.value(0).title;
        } catch (const InputError& error) {
            refusal = error.message();
        }
        QVERIFY2(refusal.contains(limit), qPrintable(refusal));
    }

    void anySelectorHoldsOrIsReportedAtItsLine()
    {
        const QList<QByteArray> pieces =
            QByteArray("linux win py 310 'a' \" ( ) not and or in is == < . , % * - int os environ get #").split(' ');
        const Sandbox box;
        const QString file = box.write("meta.yaml", unusualHead);
        RenderRequest request{.feedstock = Feedstock::open(box.path()), .platform = "linux-64"};
        box.write("conda_build_config.yaml", "python: 3.12");
        const Renderer renderer;
        QRandomGenerator random(5);
        for (int round = 0; round < 1000; ++round) {
            QByteArray selector;
            for (int count = random.bounded(1, 6); count > 0; --count)
                selector += pieces[random.bounded(pieces.size())] + ' ';
            request.files = FileSet().withText(file, unusualHead + "about:  # [" + selector + "]\n");
            const RenderResult result = renderer.render(request);
            const bool reported = hasError(result.findings) && result.findings[0].rule == u"render.selector" &&
                                  result.findings[0].location.line == 4;
            QVERIFY2(reported != (outputNamed(result, "demo").version == u"1"), selector);
        }
    }
};

FEEDBENCH_SUITE(UnusualRecipesTest)
#include "unusual_recipes_test.moc"
