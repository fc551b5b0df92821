#include "models/core/in_parallel.h"
#include "models/core/input_error.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const char* const recipe = R"({% set version = "1.2" %}
package:
  name: demo
  version: {{ version }}
build:
  number: 4
  skip: true  # [py==310 and osx]
requirements:
  host:
    - zlib
outputs:
  - name: libdemo
    script: install.sh
    requirements:
      build:
        - {{ compiler('c') }}
      host:
        - zlib
        - libpng  # [linux]
  - name: py-demo
    build:
      string: py{{ CONDA_PY }}h{{ PKG_HASH }}_{{ PKG_BUILDNUM }}
    requirements:
      host:
        - python
        {% include "extra.txt" %}
      run:
        - {{ pin_subpackage('libdemo', exact=True) }}
about:
  summary: {{ PKG_NAME }} {{ PKG_VERSION }}
)";

QString edited(const QString& text, QRandomGenerator& random)
{
    static const QStringList pieces{"7",          " ", "\n", "#",       "  # [osx]", "  # [py>310]",
                                    "{{ zlib }}", "'", ": ", "$libpng "};
    const auto below = [&](qsizetype limit) { return random.bounded(static_cast<int>(limit)); };
    QStringList lines = text.split('\n');
    const int line = below(lines.size());
    switch (below(5)) {
    case 0:
        lines[line].clear();
        break;
    case 1:
        lines.insert(line, lines.value(below(lines.size())));
        break;
    case 2:
        lines.insert(line, "# A note");
        break;
    case 3:
        lines[line] += pieces[below(pieces.size())];
        break;
    default:
        lines[line].insert(below(lines[line].size() + 1), pieces[below(pieces.size())]);
    }
    return lines.join('\n');
}

} // namespace

class RenderCacheTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAFreshRenderAfterRandomEdits_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("reads a file") << QByteArray(recipe);
        QTest::newRow("reads none") << QByteArray(recipe).replace(R"({% include "extra.txt" %})", "- six");
    }

    void equalsAFreshRenderAfterRandomEdits()
    {
        QFETCH(const QByteArray, text);
        const Sandbox box;
        const QByteArray pins = "python:\n- '3.10'\n- '3.11'\nzlib:\n- '1.3'\nlibpng:\n- '1.6'\n";
        const QString meta = box.write("recipe/meta.yaml", text);
        const QStringList paths{meta,
                                meta,
                                meta,
                                box.write("recipe/install.sh", "echo ${libpng}\n"),
                                box.write("recipe/extra.txt", "- six\n"),
                                box.write("recipe/conda_build_config.yaml", "c_compiler_version:\n- '13'\n"),
                                box.write(".ci_support/linux_64_.yaml", pins + "target_platform:\n- linux-64\n"),
                                box.write(".ci_support/osx_64_.yaml", pins + "target_platform:\n- osx-64\n")};
        RenderRequest request{Feedstock::open(box.path())};
        const Renderer kept;
        QRandomGenerator random(3);
        int sound = 0;
        for (int step = 0; step < 500; ++step) {
            const FileSet before = step % 25 == 0 ? FileSet() : request.files;
            const QString& path = paths[random.bounded(static_cast<int>(paths.size()))];
            request.files = before.withText(path, edited(before.read(path), random));
            const RenderResult result = kept.render(request);
            QVERIFY2(result == Renderer().render(request), qPrintable(request.files.read(path)));
            if (hasError(result.findings))
                request.files = before;
            else
                ++sound;
        }
        QVERIFY(sound > 150 && sound < 500);
    }

    void nestedParallelWorkRunsOnceAndThrowsTheFirstError()
    {
        std::vector<int> calls(400);
        inParallel(20, [&](qsizetype i) { inParallel(20, [&](qsizetype j) { ++calls[i * 20 + j]; }); });
        QVERIFY(calls == std::vector<int>(400, 1));
        const auto failFromThree = [](qsizetype i) {
            if (i >= 3)
                throw InputError({}, QString("item %1").arg(i));
        };
        QVERIFY(inputErrorOf([&] { inParallel(50, failFromThree); }).endsWith("item 3"));
    }

    void baseFilesLieBelowTheRecipesOwn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("conda-build") << "meta.yaml";
        QTest::newRow("recipe.yaml") << "recipe.yaml";
    }

    void baseFilesLieBelowTheRecipesOwn()
    {
        QFETCH(QString, file);
        const Sandbox box;
        box.write("recipe/" + file,
                  "package:\n  name: demo\n  version: '1'\nrequirements:\n  host:\n    - zlib\n    - libpng\n");
        box.write("recipe/conda_build_config.yaml", "zlib:\n- '2'\n");
        const QString base = box.write("base/conda_build_config.yaml", "zlib:\n- '1'\nlibpng:\n- '5'\n");
        const RenderResult result = Renderer().render({.feedstock = Feedstock::open(box.path()), .baseFiles = {base}});
        const VariantValues used = result.variants.value(0).outputs.value(0).variant;
        QCOMPARE(used.value("zlib"), "2");
        QCOMPARE(used.value("libpng"), "5");
    }
};

FEEDBENCH_SUITE(RenderCacheTest)
#include "render_cache_test.moc"
