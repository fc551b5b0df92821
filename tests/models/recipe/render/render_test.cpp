#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray head = "package:\n  name: demo\n  version: 1.10\n";

RenderRequest requestFor(const Sandbox& box)
{
    const Feedstock feedstock = Feedstock::open(box.path());
    return {.feedstock = feedstock, .platform = feedstock.configs.isEmpty() ? "linux-64" : ""};
}

RenderResult rendered(const QByteArray& recipe, const QByteArray& variants = {}, const QByteArray& script = {})
{
    const Sandbox box;
    box.write("meta.yaml", recipe);
    box.write("conda_build_config.yaml", variants);
    box.write("build.sh", script);
    return Renderer().render(requestFor(box));
}

RenderedOutput firstOutput(const RenderResult& result)
{
    return result.variants.value(0).outputs.value(0);
}

QStringList specsOf(const QList<Requirement>& requirements)
{
    QStringList specs;
    for (const Requirement& requirement : requirements)
        specs.append(requirement.spec);
    return specs;
}

QStringList labelsOf(const RenderResult& result)
{
    QStringList labels;
    for (const RenderedVariant& variant : result.variants)
        labels.append(variant.label);
    return labels;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void pinsAndHashesUsedKeys()
    {
        const RenderResult result =
            rendered(head + "requirements:\n  host:\n    - zlib\n", "zlib: 1.3\nidle:\n- 1\n- 2");
        QCOMPARE(result.variants.size(), 1);
        QCOMPARE(firstOutput(result).fileName(), "demo-1.10-hd484c15_0.conda");
        QCOMPARE(firstOutput(result).requirements.host, QList<Requirement>({{"zlib 1.3.*", 6}}));
    }

    void predictsTheSysrootsExport()
    {
        const RenderedOutput output = firstOutput(rendered(head + "requirements:\n  build:\n    - {{ stdlib('c') }}\n",
                                                           "c_stdlib: sysroot\nc_stdlib_version: 2.17"));
        QCOMPARE(output.buildString, "h41f06ac_0");
        QCOMPARE(output.predictedBuildString, "h1f94ec8_0");
    }

    void countsKeysAsCondaBuildDoes_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<bool>("used");
        const auto row = [](const char* name, const char* recipe, const char* script, bool used) {
            QTest::newRow(name) << QByteArray(recipe) << QByteArray(script) << used;
        };
        row("expression", "about:\n  summary: {{ my_key }}", "", true);
        row("not at its start", "about:\n  summary: {{ 'a' ~ my_key }}", "", false);
        row("condition", "{% if my_key == '2' %}{% endif %}", "", true);
        row("false selector", "about:  # [my_key == 2]", "", true);
        row("test import", "test:\n  imports:\n    - my-key", "", true);
        row("versioned", "requirements:\n  host:\n    - my_key >=1", "", false);
        row("run only", "requirements:\n  run:\n    - my_key", "", false);
        row("forced", "build:\n  force_use_keys: my_key", "", true);
        row("script", "", "echo ${my_key}\n", true);
        row("second on its line", "", "echo $a ${my_key}\n", false);
    }

    void countsKeysAsCondaBuildDoes()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QByteArray, script);
        QFETCH(bool, used);
        const RenderResult result = rendered(head + recipe, "my_key: 1", script);
        QCOMPARE(result.findings.size(), 0);
        QCOMPARE(firstOutput(result).variant.contains("my_key"), used);
    }

    void expandsZippedKeysAndNamesTheSkip()
    {
        const RenderResult result = rendered(
            head + "build:\n  skip: true  # [py<311]\nrequirements:\n  host:\n    - python\n  run:\n    - python\n",
            "python:\n- 3.10\n- 3.12\nnumpy:\n- 1\n- 2\nzip_keys:\n- python\n- numpy\n");
        QCOMPARE(labelsOf(result), QStringList({"linux-64, python 3.10", "linux-64, python 3.12"}));
        QVERIFY(result.variants[0].skipped);
        QCOMPARE(result.variants[0].skipLine, 5);
        QCOMPARE(result.variants[1].selection, VariantValues({{"numpy", "2"}, {"python", "3.12"}}));
        QCOMPARE(result.variants[1].outputs.value(0).buildString, "py312_0");
    }

    void ordersOutputsAndResolvesPins()
    {
        const RenderResult result = rendered(head + R"(build:
  number: 4
outputs:
  - name: app
    requirements:
      run:
        - {{ pin_subpackage('lib', exact=True) }}
        - {{ pin_subpackage('lib', max_pin='x.x') }}
        - {{ pin_compatible('zlib') }}
  # The library
  - name: lib
    build:
      string: cpu_h{{ PKG_HASH }}_{{ PKG_BUILDNUM }}
    requirements:
      host:
        - zlib
)",
                                             "zlib: 1.3");
        const RenderedVariant variant = result.variants.value(0);
        QCOMPARE(variant.outputs.value(0).name, "lib");
        const QList<Requirement> run = variant.outputs.value(1).requirements.run;
        QCOMPARE(specsOf(run), QStringList({"lib 1.10 cpu_hd484c15_4", "lib >=1.10,<1.11.0a0", "zlib"}));
        QVERIFY(run[2].needsSolve());
        QCOMPARE(variant.rendered.text.split('\n').value(variant.rendered.renderedLine(16) - 1),
                 "      string: cpu_hd484c15_4");
    }

    void keepsLabelsShort()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", head);
        box.write(".ci_support/linux_64_c_stdlib_version2.17channel_targetsconda-forge_main.yaml",
                  "c_stdlib_version:\n- '2.17'\nchannel_targets:\n- conda-forge main\ntarget_platform:\n- linux-64\n");
        box.write(".ci_support/win_64_channel_targetsconda-forge_rc.yaml",
                  "channel_targets:\n- conda-forge rc\ntarget_platform:\n- win-64\n");
        QCOMPARE(labelsOf(Renderer().render(requestFor(box))),
                 QStringList({"linux-64, c_stdlib 2.17", "win-64, channel_targets conda-forge rc"}));
    }

    void rendersConfigsAndUnsavedText()
    {
        const Sandbox box;
        const QString recipe = box.write("recipe/meta.yaml", head);
        box.write("conda-forge.yml", "build_platform: {osx_arm64: osx_64}");
        box.write(".ci_support/osx_arm64_mpinompi.yaml", "mpi:\n- nompi\ntarget_platform:\n- osx-arm64\n");
        box.write(".ci_support/win_64_.yaml", "target_platform:\n- win-64\n");
        const Renderer renderer;
        RenderRequest request = requestFor(box);
        const RenderResult saved = renderer.render(request);
        QCOMPARE(labelsOf(saved), QStringList({"osx-arm64, mpi nompi", "win-64"}));

        request.files = FileSet().withText(
            recipe,
            head + "requirements:\n  build:\n    - {{ compiler('c') }}  # [build_platform != target_platform]\n");
        const RenderResult edited = renderer.render(request);
        QCOMPARE(specsOf(firstOutput(edited).requirements.build), QStringList{"clang_osx-arm64"});
        QVERIFY(edited.variants[1].outputs.value(0).requirements.build.isEmpty());
        QVERIFY(renderer.render(requestFor(box)) == saved);
    }

    void buildOnlyPythonMakesOnePackage()
    {
        const QByteArray needs = "requirements:\n  build:\n    - python {{ python }}\n  run:\n    - python >=3\n";
        QCOMPARE(rendered(head + needs, "python:\n- 3.11\n- 3.12\n").variants.size(), 1);
    }

    void outputOfTheTopLevelsNameTakesItsKeys()
    {
        const RenderedOutput output =
            firstOutput(rendered(head + "outputs:\n  - name: demo\n    build:\n      noarch: generic\n",
                                 "channel_targets: conda-forge main"));
        QCOMPARE(output.subdir, "noarch");
        QCOMPARE(output.buildString, "ha770c72_0");
    }

    void followsAliasesAcrossSections()
    {
        const RenderResult result = rendered(head + "extra:\n  libs: &libs\n    - a\nrequirements:\n  run: *libs\n");
        QCOMPARE(specsOf(firstOutput(result).requirements.run), QStringList{"a"});
    }

    void reportsFaultsAtTheirSourceLine_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("line");
        const auto row = [](const char* rule, const char* recipe, int line) {
            QTest::newRow(rule) << head + "gone:  # [win]\n" + recipe << QString("render.") + rule << line;
        };
        row("jinja", "about:\n  home: {{ 1 + }}\n", 6);
        row("yaml", "about:\n  home: a: b\n", 6);
        row("selector", "about:  # [linux and]\n", 5);
        row("undefined", "about:\n  home: {{ verison }}\n", 6);
        row("invalid-field", "requirements:\n  run:\n    - zlib >= 1\n", 7);
        row("unknown-subpackage", "requirements:\n  run:\n    - {{ pin_subpackage('x') }}\n", 7);
        row("unresolved", "about:\n  home: {{ load_setup_py_data().get('url') }}\n", 6);
        row("environment", "about:\n  home: {{ environ['USER'] }}\n", 6);
    }

    void reportsFaultsAtTheirSourceLine()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QString, rule);
        QFETCH(int, line);
        const RenderResult result = rendered(recipe);
        QCOMPARE(result.findings.size(), 1);
        QCOMPARE(result.findings[0].rule, rule);
        QCOMPARE(result.findings[0].location.line, line);
        QCOMPARE(result.variants.value(0).failed, hasError(result.findings));
    }

    void refusesBadVariantFiles()
    {
        const Finding uneven = rendered(head, "a:\n- 1\nb:\n- 1\n- 2\nzip_keys:\n- a\n- b\n").findings.value(0);
        QVERIFY(uneven.title.contains("zipped") && uneven.location.file.endsWith("conda_build_config.yaml"));

        QByteArray recipe = head + "about:\n  summary:";
        QByteArray variants;
        for (int i = 0; i < 70; ++i) {
            recipe += " {{ k" + QByteArray::number(i) + " }}";
            variants += 'k' + QByteArray::number(i) + ":\n- a\n- b\n";
        }
        QCOMPARE(rendered(head, variants).variants.size(), 1);
        QVERIFY(rendered(recipe, variants).findings.value(0).title.contains("20,000"));
    }

    void readsNoFileOutsideTheFeedstock()
    {
        const Sandbox box;
        const QString outside = box.write("outside.txt", "hidden");
        box.write("recipe/inside.txt", "shown");
        QVERIFY(QFile::link(outside, box.path("recipe/link.txt")));
        for (const QString& name : QStringList{"inside.txt", "../outside.txt", "link.txt", outside}) {
            box.write("recipe/meta.yaml", head + "about:\n  summary: {% include '" + name.toUtf8() + "' %}\n");
            const RenderResult result = Renderer().render({Feedstock::open(box.path("recipe"))});
            QCOMPARE(result.variants[0].rendered.text.contains("shown"), name == u"inside.txt");
            QCOMPARE(result.findings.value(0).title.contains("outside the feedstock"), name != u"inside.txt");
        }
    }

    void rendersRecipeYaml()
    {
        const QByteArray text = R"(recipe:
  name: demo
  version: "1.2"
outputs:
  - package:
      name: lib
    requirements:
      host:
        - zlib
  - package:
      name: app
    requirements:
      run:
        - ${{ pin_subpackage('lib', upper_bound='x.x') }}
)";
        const Sandbox box;
        const QString recipe = box.write("recipe.yaml", text);
        box.write("variants.yaml", "zlib: ['1.2', '1.3']\n");
        RenderRequest request = requestFor(box);
        const RenderResult result = Renderer().render(request);
        QCOMPARE(labelsOf(result), QStringList({"linux-64, zlib 1.2", "linux-64, zlib 1.3"}));
        const QList<RenderedOutput> outputs = result.variants[1].outputs;
        const auto app = std::ranges::find(outputs, "app", &RenderedOutput::name);
        QVERIFY(app != outputs.end());
        QCOMPARE(app->requirements.run, QList<Requirement>({{"lib >=1.2,<1.3.0a0", 14}}));

        request.files = FileSet().withText(recipe, QByteArray(text).replace("- zlib", "- ${{ zilb }}"));
        const Finding finding = Renderer().render(request).findings.value(0);
        QCOMPARE(finding.location.file, recipe);
        QCOMPARE(finding.location.line, 9);
    }

    void commandKeepsItsContract()
    {
        const Sandbox box;
        box.write("meta.yaml", head + "requirements:\n  host:\n    - zlib\n");
        const QString variants = box.write("pins.yaml", "zlib: 1.2");
        const CommandResult good = runFeedbench(
            {"render", box.path(), "-m", variants, "--set", "zlib=1.3", "--platform", "linux-64", "--json"});
        QCOMPARE(good.status, 0);
        QCOMPARE(good.json().value("outputs")[0]["build_string"].toString(), "hd484c15_0");

        QCOMPARE(runFeedbench({"render", box.path(), "--config", "none"}).status, 2);
        QVERIFY(runFeedbench({"render", box.path("nowhere")}).errors.contains("nowhere: no such file"));
        box.write("meta.yaml", "{% if");
        QCOMPARE(runFeedbench({"render", box.path()}).status, 1);
    }
};

FEEDBENCH_SUITE(RenderTest)
#include "render_test.moc"
