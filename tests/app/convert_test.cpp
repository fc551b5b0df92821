#include "models/recipe/model/render_result.h"
#include "tests/support/rattler_render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/maintenance/conversion_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QJsonArray>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray convertedHead = "{% set version = \"1.10.2\" %}\npackage:\n  name: demo\n  version: {{ version }}\n";

void layOutRecipe(const Sandbox& box, const QByteArray& recipe)
{
    box.write("recipe/meta.yaml", recipe);
    box.write("conda-forge.yml", "# Kept.\ntest: native\n");
    for (const QByteArray platform : {"linux", "win"}) {
        box.write(".ci_support/" + platform + "_64_.yaml", "target_platform:\n- " + platform +
                                                               "-64\ncuda:\n- None\n- '12.9'\nzlib:\n- '1.3'\n"
                                                               "python:\n- 3.10.* *_cpython\n- 3.12.* *_cpython\n");
    }
}

CommandResult runConvert(const Sandbox& box, const QStringList& options = {})
{
    return runFeedbench(QStringList{"convert", box.path()} + options);
}

} // namespace

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void provesWhatItWrites_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QByteArray>("written");
        const auto row = [](const char* name, const QByteArray& rest, const QByteArray& written) {
            QTest::newRow(name) << rest << written;
        };
        row("selectors", "requirements:\n  host:\n    - python\n    # Why.\n    - tomli  # [py<311]\n",
            "    # Why.\n    - if: match(python, \"<3.11\")\n      then: tomli\n");
        row("opposites", "requirements:\n  run:\n    - a  # [unix]\n    - b  # [win]\n", "then: a\n      else: b\n");
        row("skip", "build:\n  skip: true  # [win]\n", "skip:\n    - win\n");
        row("a key twice",
            "outputs:\n  - name: a\n    build:\n      string: gpu  # [cuda != 'None']\n"
            "      string: cpu  # [cuda == 'None']\n      noarch: generic\n",
            R"("cpu" if cuda == "None" else "gpu")");
        row("loop", "requirements:\n  run:\n{% for name in ['a', 'b'] %}\n    - lib{{ name }}\n{% endfor %}\n",
            "- liba\n    - libb\n");
        row("methods", "requirements:\n  run:\n    - a {{ version.split('.')[0] }}\n", "split(\".\")");
        row("a counter",
            "{% set n = 5 %}\n{% if cuda != 'None' %}\n{% set n = n + 100 %}\n{% endif %}\nbuild:\n  number: {{ n }}\n",
            "  n_base: 5\n  n: ${{ n_base + (100 if cuda != \"None\" else 0) }}\n");
        row("a name of the build's", "{% set ARCH = 'own' %}\ntest:\n  commands:\n    - echo {{ ARCH }}\n",
            "echo ${{ own_arch }}");
        row("a list in a command", "{% set flags = ['-a'] %}\ntest:\n  commands:\n    - run \"{{ flags }}\"\n",
            "replace(");
        row("a list under a condition",
            "test:\n  commands:\n{% for n in ['a'] + win * ['b'] %}\n    - run {{ n }}\n{% endfor %}\n",
            "- if: win\n        then: run b\n");
        row("rpartition", "requirements:\n  run:\n    - a >={{ version.rpartition('.')[0] }}\n", "[:-1] | join(\".\")");
        row("a secret", "build:\n  script: make\n  script_env:\n    - TOKEN\n", "secrets:\n      - TOKEN\n");
        row("run exports", "build:\n  run_exports:\n    - {{ pin_subpackage('demo', max_pin='x.x') }}\n",
            "requirements:\n  run_exports:\n    - ${{ pin_subpackage(\"demo\", upper_bound=\"x.x\") }}\n");
        row("tests", "test:\n  imports:\n    - demo\n  requires:\n    - pip\n  commands:\n    - pip check\n",
            "tests:\n  - python:\n      imports:\n        - demo\n");
        row("licence", "about:\n  home: https://example.org\n  license: Apache 2.0\n", "license: Apache-2.0\n");
        row("a stage",
            "build:\n  script: make\nrequirements:\n  host:\n    - zlib\noutputs:\n  - name: lib\n    files:\n      - lib\n",
            "inherit:\n      from: demo-build\n");
        row("no stage for one package",
            "build:\n  script: make\noutputs:\n  - name: demo\n  - name: alias\n    requirements:\n      run:\n        - demo\n",
            "      name: demo\n    build:\n      script: make\n");
        row("a circle of pins",
            "outputs:\n  - name: a\n    requirements:\n      run_constrained:\n        - {{ pin_subpackage('b', max_pin='x.x') }}\n"
            "  - name: b\n    requirements:\n      run:\n        - {{ pin_subpackage('a', exact=True) }}\n",
            "- b >=${{ version }},<");
    }

    void provesWhatItWrites()
    {
        QFETCH(const QByteArray, rest);
        QFETCH(const QByteArray, written);
        const Sandbox box;
        layOutRecipe(box, convertedHead + rest);
        const CommandResult result = runConvert(box);
        QVERIFY2(result.status == 0, qPrintable(result.output + result.errors + box.read("recipe/recipe.yaml")));
        QVERIFY2(box.read("recipe/recipe.yaml").contains(written), box.read("recipe/recipe.yaml"));
        box.write("recipe/variants.yaml", box.read(".ci_support/linux_64_.yaml"));
        QVERIFY(!rattlerRender(box.path("recipe")).isEmpty());
    }

    void keepsTheKeysThatOnlyAScriptReads()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead);
        box.write("recipe/build.sh", "source \"$RECIPE_DIR/common.sh\"\n");
        box.write("recipe/common.sh", "echo \"$zlib\" python\n");
        QCOMPARE(runConvert(box).status, 0);
        QVERIFY2(box.read("recipe/recipe.yaml").endsWith("use_keys:\n      - zlib\n"), box.read("recipe/recipe.yaml"));
    }

    void losesNoFile()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead);
        QVERIFY(runConvert(box, {"--dry-run"}).output.contains("version: ${{ version }}"));
        QVERIFY(!QFile::exists(box.path("recipe/recipe.yaml")));

        box.write("recipe/meta.yaml.orig", "older");
        QCOMPARE(runConvert(box, {"--json"}).json()["kept_as"], "recipe/meta.yaml.orig-2");
        QCOMPARE(box.read("recipe/meta.yaml.orig-2"), convertedHead);
        QCOMPARE(box.read("conda-forge.yml"), "# Kept.\ntest: native\nconda_build_tool: rattler-build\n");
        QCOMPARE(runConvert(box).status, 2);

        const Sandbox committed;
        layOutRecipe(committed, convertedHead);
        committed.commit();
        QVERIFY(runConvert(committed, {"--json"}).json()["kept_as"].isNull());
        QVERIFY(!QFile::exists(committed.path("recipe/meta.yaml")));
    }

    void namesWhatItCannotCarryOver()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead + "build:\n  disable_pip: true\napp:\n  entry: demo\n");
        const CommandResult result = runConvert(box, {"--dry-run", "--json"});
        QCOMPARE(result.status, 1);
        const QJsonArray lost = result.json()["not_carried"].toArray();
        QCOMPARE(lost.size(), 2);
        QCOMPARE(lost.at(0)["line"], 6);
        QVERIFY(lost.at(1)["text"].toString().contains("`app`"));
    }

    void namesFilesThatRattlerBuildIgnores()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead);
        box.write("recipe/recipe_append.yaml", "requirements:\n  run:\n    - appended\n");
        box.write("recipe/post-link.sh", "true\n");
        const CommandResult result = runConvert(box, {"--dry-run"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.contains("does not package post-link.sh"));
        QVERIFY2(result.output.contains("does not read recipe_append.yaml"), qPrintable(result.output));
    }

    void writesWhatDoesNotRenderOnlyByForce()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead + "requirements:\n  run:\n    - a >={{ cuda.zfill(5) }}\n");
        QVERIFY(runConvert(box).output.contains("Nothing was written"));
        QVERIFY(!QFile::exists(box.path("recipe/recipe.yaml")));
        QCOMPARE(runConvert(box, {"--force"}).status, 1);
        QVERIFY(QFile::exists(box.path("recipe/recipe.yaml")));
    }

    void refusesARecipeThatDoesNotRender()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead + "build:\n  number: {{ 1 + }}\n");
        const CommandResult result = runConvert(box);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("meta.yaml:6"), qPrintable(result.errors));
        QVERIFY(!QFile::exists(box.path("recipe/recipe.yaml")));
    }

    void convertsInTheWindow()
    {
        const Sandbox box;
        layOutRecipe(box, convertedHead + "app:\n  entry: demo\n");
        Window window;
        window.open({box.path()});
        QTRY_VERIFY(window.variant());
        window.action("convert")->trigger();
        QTRY_VERIFY(window.button("writeConversion")->isEnabled());
        QVERIFY(window.part<ConversionView>()->banner()->text().contains("the same packages"));
        QCOMPARE(window.findChild<QTreeWidget*>("conversionRemarks")->topLevelItem(0)->text(0), "meta.yaml:5");
        QVERIFY(!QFile::exists(box.path("recipe/recipe.yaml")));

        window.click("writeConversion");
        QTRY_VERIFY(!window.action("convert")->isEnabled());
        QTRY_VERIFY2(window.message().contains("Rerender") && window.message().contains("counterpart of app"),
                     qPrintable(window.message()));
        QTRY_VERIFY(window.editor() && window.editor()->toPlainText().startsWith("schema_version"));
        QTRY_VERIFY(window.variant() && !window.variant()->outputs.isEmpty());
        QCOMPARE(window.variant()->outputs.first().version, "1.10.2");
    }
};

FEEDBENCH_SUITE(ConvertTest)
#include "convert_test.moc"
