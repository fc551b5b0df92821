#include "models/recipe/render/render.h"
#include "tests/support/lint.h"
#include "tests/support/rattler_render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// Sound recipes, with the constructs that decide which packages there are.
class RecipeMaker {
public:
    explicit RecipeMaker(quint32 seed) : m_random(seed) {}

    QString variants()
    {
        return "python: ['3.10.* *_cpython', '3.12.* *_cpython']\nnumpy: ['1.26', '2']\nzlib: ['1.2', '1.3']\n"
               "mpi: [nompi, mpich]\nmpich: ['4']\nlevel: [1]\n" +
               pick({"", "zip_keys: [[python, numpy]]\n", "zip_keys: [[zlib, mpi]]\n"});
    }

    QString recipe()
    {
        QString text =
            "context:\n  version: '1.2.3'\n  flavour: " + pick({"plain", "${{ mpi }}", "${{ 'a' if unix else 'b' }}"}) +
            '\n';
        const int outputs = m_random.bounded(4);
        text += QString(outputs == 0 ? "package" : "recipe") + ":\n  name: part0\n  version: ${{ version }}\n";
        if (outputs == 0)
            return text + part({}, 0);
        text += pick({"", "build:\n  number: 4\n"}) + "outputs:\n";
        for (int index = 0; index < outputs; ++index)
            text += QString("  - package:\n      name: part%1\n").arg(index) + part("    ", index);
        return text;
    }

    /// A slip of the hand.
    QString damaged(QString text)
    {
        const qsizetype place = m_random.bounded(text.size());
        return text.replace(place, m_random.bounded(4),
                            pick({"", "${{", "}}", "{{", "\n", ": ", "- ", "'", "[", "{%", " if ", "\t", "*a", "é"}));
    }

private:
    QString pick(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }

    QString condition()
    {
        return pick({"linux", "win", "unix and x86_64", "mpi == 'mpich'", "match(python, '<3.11')", "level > 0",
                     "flavour != 'plain'", "not osx"});
    }

    QString items(const QString& indent, const QStringList& specs, int depth = 0)
    {
        QString text;
        for (int count = m_random.bounded(1, 4); count > 0; --count) {
            if (depth > 1 || m_random.bounded(3) > 0) {
                text += indent + "- " + pick(specs) + '\n';
                continue;
            }
            text += indent + "- if: " + condition() + '\n' + indent + "  then:\n";
            text += items(indent + "    ", specs, depth + 1);
            if (m_random.bounded(2) > 0)
                text += indent + "  else:\n" + items(indent + "    ", specs, depth + 1);
        }
        return text;
    }

    QString part(const QString& indent, int index)
    {
        QString text = indent + "build:\n" + indent + "  " +
                       pick({"number: 1", "number: ${{ level + 1 }}", "noarch: generic", "skip: " + condition(),
                             "string: ${{ flavour }}_h${{ hash }}", "variant: {use_keys: [zlib]}"}) +
                       '\n';
        QStringList run{"python", "tool >=${{ version }}", "__unix"};
        for (const char* bounds : index > 0 ? QList{"", ", upper_bound='x.x'"} : QList<const char*>())
            run.append(QString("${{ pin_subpackage('part%1'%2) }}").arg(m_random.bounded(index)).arg(bounds));
        text += indent + "requirements:\n" + indent + "  host:\n";
        text += items(indent + "    ", {"python", "numpy", "zlib", "zlib >=1", "other", "${{ mpi }}"});
        return text + indent + "  run:\n" + items(indent + "    ", run);
    }

    QRandomGenerator m_random;
};

RenderResult renderedText(const Sandbox& box, const QString& text, const Renderer& renderer = {})
{
    RenderRequest request{.feedstock = Feedstock::open(box.path()), .platform = "linux-64"};
    request.files = request.files.withText(request.feedstock.recipeFile, text);
    return renderer.render(request);
}

QString layOut(const Sandbox& box, RecipeMaker& maker)
{
    const QString text = maker.recipe();
    box.write("recipe.yaml", text.toUtf8());
    box.write("variants.yaml", maker.variants().toUtf8());
    return text;
}

} // namespace

class RecipeYamlPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(40, qEnvironmentVariableIntValue("FEEDBENCH_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void agreesWithRattlerBuild()
    {
        QFETCH_GLOBAL(const int, seed);
        RecipeMaker maker(seed);
        const Sandbox box;
        const QString text = layOut(box, maker);
        const QStringList ours = packagesOf(renderedText(box, text));
        const QStringList theirs = packagesOf(rattlerRender(box.path()));
        QVERIFY2(ours == theirs, qPrintable(ours.join(u'\n') + "\n\n" + theirs.join(u'\n') + "\n\n" + text +
                                            box.read("variants.yaml")));
    }

    void commentsAndLineEndsChangeNothing()
    {
        QFETCH_GLOBAL(const int, seed);
        RecipeMaker maker(seed);
        const Sandbox box;
        const QString text = layOut(box, maker);
        const QStringList plain = packagesOf(renderedText(box, text));
        box.write("recipe.yaml", "\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n\r\n# ${{ zlib }}\r\n"));
        QCOMPARE(packagesOf(Renderer().render({.feedstock = Feedstock::open(box.path()), .platform = "linux-64"})),
                 plain);
    }

    void damageGivesAPlaceAndLeavesNoTrace()
    {
        QFETCH_GLOBAL(const int, seed);
        RecipeMaker maker(seed);
        const Sandbox box;
        const QString text = layOut(box, maker);
        const Renderer warm;
        for (int trial = 0; trial < 25; ++trial) {
            const QString broken = maker.damaged(text);
            const RenderResult result = renderedText(box, broken, warm);
            QVERIFY2(hasError(result.findings) == std::ranges::any_of(result.variants, &RenderedVariant::failed),
                     qPrintable(broken));
            for (const Finding& finding : result.findings) {
                QVERIFY2(finding.location.line >= 1 && finding.location.line <= broken.count(u'\n') + 1,
                         qPrintable(finding.title + '\n' + broken));
            }
        }
        QCOMPARE(packagesOf(renderedText(box, text, warm)), packagesOf(renderedText(box, text)));
    }
};

FEEDBENCH_SUITE(RecipeYamlPropertiesTest)
#include "recipe_yaml_properties_test.moc"
