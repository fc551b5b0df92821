#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"

#include <QAbstractButton>
#include <QAction>
#include <QJsonArray>
#include <QLabel>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray wholeMetaYaml = R"({% set number = 3 %}
package: {name: whole, version: "1.2"}
source:
  path: ../src
  patches:
    - fix.patch
build:
  number: {{ number }}
requirements:
  host:
    - cublas
    - zlib
outputs:
  - name: lib
    files:
      - lib
    build:
      run_exports:
        - {{ pin_subpackage("lib", max_pin="x.x") }}
    test:
      commands:
        - check one
  - name: app
    requirements:
      run:
        - {{ pin_subpackage("lib", exact=True) }}
about: {license: MIT}
)";

const QByteArray wholeRecipeYaml = R"(context:
  number: 3
recipe: {name: whole, version: "1.2"}
source:
  path: ../src
  patches:
    - fix.patch
build:
  number: ${{ number }}
outputs:
  - staging: {name: all}
    requirements:
      host:
        - cublas
        - zlib
  - package: {name: lib}
    inherit: all
    build:
      number: ${{ number }}
    requirements:
      run_exports:
        - ${{ pin_subpackage("lib", upper_bound="x.x") }}
    tests:
      - script: [check one]
  - package: {name: app}
    requirements:
      run:
        - ${{ pin_subpackage("lib", exact=True) }}
about: {license: MIT}
)";

/// Returns the name of the recipe file.
QString layOut(const Sandbox& box)
{
    QFETCH_GLOBAL(const bool, isMetaYaml);
    const QString file = isMetaYaml ? "recipe/meta.yaml" : "recipe/recipe.yaml";
    box.write(file, isMetaYaml ? wholeMetaYaml : wholeRecipeYaml);
    box.write("recipe/build.sh", "make\ncp $RECIPE_DIR/data/* .\n");
    box.write("recipe/data/note", "one\n");
    box.write("recipe/conda_build_config.yaml", "zlib:\n- '1.3'\n");
    box.write("recipe/fix.patch", "one\n");
    box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\nzlib:\n- '1.3'\n");
    box.commit();
    return file;
}

void replaceIn(const Sandbox& box, const QString& file, const QByteArray& before, const QByteArray& after)
{
    box.write(file, box.read(file).replace(before, after));
}

QString impactText(const Sandbox& box)
{
    return runFeedbench({"render", box.path(), "--rev", "HEAD"}).output;
}

} // namespace

class WholeRecipeImpactTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isMetaYaml");
        QTest::newRow("meta.yaml") << true;
        QTest::newRow("recipe.yaml") << false;
    }

    void seesEveryPart_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("told");
        QTest::addColumn<bool>("needsNumber");
        const auto row = [](const char* name, const QString& file, const QByteArray& before, const QByteArray& after,
                            const QString& told, bool needsNumber) {
            QTest::newRow(name) << file << before << after << told << needsNumber;
        };
        row("shared build", {}, "- cublas", "", "- cublas", true);
        row("run export", {}, "\"x.x\"", "\"x\"", "<2.0a0", true);
        row("source", {}, "../src", "../other", "../other", true);
        row("source option", {}, "../src", "../src\n  sha256: " + QByteArray(64, 'a'), "+ sha256", true);
        row("copied folder", "recipe/data/note", "one", "two", "data/note", true);
        row("variant file", "recipe/conda_build_config.yaml", "1.3", "1.4", "after a rerender", false);
        row("patch dropped", {}, "patches:\n    - fix.patch", "", "- fix.patch", true);
        row("patch edited", "recipe/fix.patch", "one", "two", "fix.patch", true);
        row("script", "recipe/build.sh", "make", "make all", "build.sh", true);
        row("test", {}, "check one", "check two", "+ check two", false);
        row("licence", {}, "MIT", "Zlib", "MIT → Zlib", true);
        row("comment", {},
            "outputs:", "# Note.\noutputs:", "Nothing changes in what was compared.\nThe files of a path source",
            false);
    }

    void seesEveryPart()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QFETCH(const QString, told);
        const Sandbox box;
        const QString recipe = layOut(box);
        replaceIn(box, file.isEmpty() ? recipe : file, before, after);
        const QString text = impactText(box);
        QVERIFY2(text.contains(told), qPrintable(text));
        QTEST(text.contains("raise the build number"), "needsNumber");
    }

    void seesADeletedFolder()
    {
        const Sandbox box;
        layOut(box);
        QVERIFY(QDir(box.path("recipe/data")).removeRecursively());
        QVERIFY2(impactText(box).contains("- data/note"), qPrintable(impactText(box)));
    }

    void namesTheValueThatIsLost()
    {
        const Sandbox box;
        const QString file = layOut(box);
        replaceIn(box, file, "      run:\n", "      host:\n        - zlib\n      run:\n");
        replaceIn(box, ".ci_support/linux_64_.yaml", "- '1.3'", "- '1.2'\n- '1.3'");
        box.commit();
        replaceIn(box, ".ci_support/linux_64_.yaml", "- '1.2'\n", "");
        QVERIFY2(impactText(box).contains("app\n  for zlib 1.2\n"), qPrintable(impactText(box)));
    }

    void leadsWithTheVersionAndFoldsPinsThatFollow()
    {
        const Sandbox box;
        replaceIn(box, layOut(box), "\"1.2\"", "\"1.2.1\"");
        const QString text = impactText(box);
        QVERIFY2(text.first(text.indexOf("Packages:")).contains("Version 1.2 → 1.2.1."), qPrintable(text));
        QVERIFY2(text.contains("only follow a sibling") && !text.contains("app: run") && !text.contains("lib 1.2"),
                 qPrintable(text));
    }

    void raisesTheBuildNumberAtItsSource()
    {
        const Sandbox box;
        const QString file = layOut(box);
        const QByteArray before = box.read(file);
        QCOMPARE(runFeedbench({"bump", box.path(), "--build-number", "--dry-run"}).status, 0);
        QCOMPARE(box.read(file), before);
        QCOMPARE(runFeedbench({"bump", box.path(), "--build-number"}).status, 0);
        QCOMPARE(box.read(file), QByteArray(before).replace(" 3", " 4"));
    }

    void offersToRaiseItInTheWindow()
    {
        const Sandbox box;
        replaceIn(box, layOut(box), "- cublas", "");
        Window window;
        window.open({box.path()});
        const CodeEditor* editor = window.editor();
        window.action("impact")->trigger();
        QTRY_VERIFY(window.button("impactRaise"));
        window.click("impactRaise");
        QTRY_VERIFY(editor->toPlainText().first(25).contains(" 4"));
        window.action("impact")->trigger();
        QTRY_VERIFY(window.findChild<QLabel*>("impactSummary")->text().contains("2 renamed"));
        QVERIFY(!window.button("impactRaise"));
    }
};

FEEDBENCH_SUITE(WholeRecipeImpactTest)
#include "whole_recipe_impact_test.moc"
