#include "models/recipe/explain/file_notes.h"
#include "models/recipe/explain/variant_words.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

using Lines = QSet<int>;

const QByteArray recipe = R"({% set flavour = "gpu" if cuda != "None" else "cpu" %}
package:
  name: demo-{{ flavour }}
  version: 1.0
requirements:
  host:
    - python
    - zlib  # [linux]
    - tomli  # [py<311]
    - never  # [py<300]
    {%- if cuda != "None" %}
    # Only with a GPU.
    - cudnn
    {%- else -%}
    {% for name in [] %}
    - {{ name }}
    {% endfor %}
    {% endif %}
  run:
    - python
)";

/// A Linux config with two pythons and CUDA, and a cross-compiled macOS one without.
struct Sample {
    Sample()
    {
        box.write("recipe/meta.yaml", recipe);
        box.write("conda-forge.yml", "build_platform:\n  osx_arm64: osx_64\n");
        box.write("recipe/conda_build_config.yaml", "zlib: 1.2\nidle: x\n");
        box.write(".ci_support/linux_64_.yaml",
                  "target_platform: linux-64\ncuda: 12\nzlib: 1.3\npython:\n- 3.10\n- 3.12\n"
                  "numpy:\n- 1\n- 2\nzip_keys:\n- - python\n  - numpy\n");
        box.write(".ci_support/osx_arm64_.yaml", "target_platform: osx-arm64\ncuda: None\npython: 3.12\n");
        request.feedstock = Feedstock::open(box.path());
        variants = Renderer().render(request).variants;
    }

    std::optional<FileExplanation> file(int variant, const QString& name) const
    {
        return Explainer().file(request, variants.at(variant), box.path("recipe/" + name));
    }

    Lines leftOut(int variant, const QString& name) const
    {
        const auto explanation = file(variant, name);
        return explanation ? explanation->trace.leftOut : Lines{-1};
    }

    KeyReason key(const QString& name) const
    {
        for (const KeyReason& reason : Explainer().keys(request, variants.at(0)).value_or(QList<KeyReason>())) {
            if (reason.key == name)
                return reason;
        }
        return {};
    }

    QString note(Trace::Place place, const QString& name = "meta.yaml") const
    {
        const QString path = box.path("recipe/" + name);
        return FileNotes(Explainer(), request, variants, path)
            .at(place, request.files.read(path).section('\n', place.first - 1, place.first - 1), "linux-64");
    }

    Sandbox box;
    RenderRequest request;
    QList<RenderedVariant> variants;
};

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void aLineIsLeftOutOnlyIfNoPythonKeepsIt()
    {
        const Sample sample;
        QCOMPARE(sample.leftOut(0, "meta.yaml"), Lines({10, 15, 16, 17}));
        QCOMPARE(sample.leftOut(1, "meta.yaml"), Lines({8, 9, 10, 12, 13, 16}));
    }

    void notesGiveValuesAndVariants()
    {
        const Sample sample;
        QCOMPARE(sample.note({3, 15}), "flavour = gpu\n  • cpu in osx\nThis line applies to every variant.");
        QVERIFY(sample.note({7, 8}).startsWith("python = 3.10, 3.12\n  • 3.12 in osx\n"));
        QCOMPARE(sample.note({8, 0}), "This line applies to 1 of 2 variants: linux.");
        QCOMPARE(sample.note({10, 0}), "This line applies to no variant.");
        QVERIFY(sample.note({11, 6}).startsWith("cuda != \"None\" → True\n"));
    }

    void shellBranchesFollowKeysAndPlatform()
    {
        const Sample sample;
        sample.box.write("recipe/build.sh",
                         "if [[ $target_platform == osx-* ]]; then\n  # Why.\n  a \\\n   b\nelse\n"
                         "  c\nfi\nif [ \"$python\" = 3.10 ]; then\n  d\nfi\nif [ -f x ]; then\n  e\nfi\n"
                         "if [[ $CONDA_BUILD_CROSS_COMPILATION == 1 ]]; then\n  f\nfi\n");
        QCOMPARE(sample.leftOut(0, "build.sh"), Lines({2, 3, 4, 15}));
        QCOMPARE(sample.leftOut(1, "build.sh"), Lines({6, 9}));
        QVERIFY(sample.note({1, 10}, "build.sh").startsWith("target_platform = linux-64\n"));
    }

    void aKeyIsKnownToBeSet()
    {
        const Sample sample;
        sample.box.write("recipe/build.sh", "if [[ ! -z ${cuda+x} && $cuda != None ]]; then\n  a\nelse\n  b\nfi\n");
        QCOMPARE(sample.leftOut(0, "build.sh"), Lines({4}));
        QCOMPARE(sample.leftOut(1, "build.sh"), Lines({2}));
    }

    void batchBranchesFollowKeys()
    {
        Sample sample;
        sample.box.write("recipe/bld.bat",
                         "if not \"%cuda%\"==\"None\" (\n  a\n) else (\n  b\n)\nif exist x (\n  c\n)");
        QCOMPARE(sample.leftOut(0, "bld.bat").size(), 8);
        sample.variants[0].buildPlatform = sample.variants[1].buildPlatform = "win-64";
        QCOMPARE(sample.leftOut(0, "bld.bat"), Lines({4}));
        QCOMPARE(sample.leftOut(1, "bld.bat"), Lines({2}));
    }

    void recipeYamlLeavesOutOnlyWhatIsCertain()
    {
        Sample sample;
        sample.request.feedstock.format = RecipeFormat::RecipeYaml;
        sample.request.feedstock.recipeFile = sample.box.write("recipe/recipe.yaml", R"(context:
  gpu: ${{ cuda != "None" }}
requirements:
 host:
  - if: gpu
    then:
    - cudnn ${{ cuda }}.*
    else: blas
  - if: match(python, "<3.11")
    then: tomli
  - zlib
package: {name: demo, version: "1"}
)");
        sample.box.write("recipe/conda_build_config.yaml", "");
        sample.box.write(".ci_support/linux_64_.yaml", "cuda: ['12']\nzlib: ['1.3']\npython: ['3.10', '3.12']\n");
        sample.box.write(".ci_support/osx_arm64_.yaml", "cuda: [None]\npython: ['3.12']\n");
        sample.variants = Renderer().render(sample.request).variants;
        QCOMPARE(sample.leftOut(0, "recipe.yaml"), Lines({8}));
        QCOMPARE(sample.leftOut(1, "recipe.yaml"), Lines({6, 7, 10}));
        QVERIFY(sample.note({7, 14}, "recipe.yaml").startsWith("cuda = 12\n"));
        QCOMPARE(sample.key("zlib").countsAt.line, 11);
    }

    void keysNameTheirLines()
    {
        Sample sample;
        const QString config = sample.box.path(".ci_support/linux_64_.yaml");
        QCOMPARE(sample.key("zlib").countsAt, Location({sample.request.feedstock.recipeFile, 8}));
        QCOMPARE(sample.key("zlib").valueAt, Location({config, 3}));
        QCOMPARE(sample.key("zlib").hashedBy, QStringList{"demo-gpu"});
        const KeyReason python = sample.key("python");
        QCOMPARE(python.values, QStringList({"3.10", "3.12"}));
        QCOMPARE(python.zippedWith, QStringList{"numpy"});
        QCOMPARE(python.zipAt, Location({config, 11}));
        QVERIFY(!python.usedBy.isEmpty() && python.hashedBy.isEmpty());
        QVERIFY(sample.key("idle").usedBy.isEmpty());

        const QString script = sample.box.write("recipe/build.sh", "true\necho ${idle}\n");
        sample.request.overrides = {{"idle", "y"}};
        sample.variants = Renderer().render(sample.request).variants;
        QCOMPARE(sample.key("idle").countsAt, Location({script, 2}));
        QCOMPARE(sample.key("idle").origin, KeyReason::Origin::Override);
    }

    void aBrokenTextHasNoExplanation()
    {
        const Sample sample;
        for (const char* text : {"{% if %}", "{{ }}{% endif %}{% else %}", "a: b  # [1 +]", "{% set %}{% for %}"}) {
            sample.box.write("recipe/meta.yaml", text);
            QVERIFY2(!sample.file(0, "meta.yaml"), text);
        }
        QVERIFY(!sample.file(0, "missing.sh"));
    }

    void manyVariantsTakeFewWords()
    {
        QList<RenderedVariant> variants;
        for (const QString platform : {"linux-64", "linux-aarch64", "osx-64", "win-64"}) {
            for (const QString python : {"3.10", "3.11", "3.12"})
                variants.append(
                    {"python" + python, platform + ' ' + python, platform, platform, {}, {{"python", python}}});
        }
        QCOMPARE(variantWords(variants, {6, 7, 8, 9, 10, 11}), "osx or win");
        QCOMPARE(variantWords(variants, {0, 3, 6, 9}), "python 3.10");
        QCOMPARE(variantWords(variants, {1, 4}), "linux, with python 3.11");
        QCOMPARE(variantWords(variants, {0, 4, 8, 9}), "linux-64 3.10; linux-aarch64 3.11; osx-64 3.12 and 1 more");
    }
};

FEEDBENCH_SUITE(ExplainTest)
#include "explain_test.moc"
