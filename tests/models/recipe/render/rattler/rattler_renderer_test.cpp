#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray head = "package:\n  name: demo\n  version: '1'\n";

} // namespace

class RattlerRendererTest : public QObject {
    Q_OBJECT

private slots:
    void marksFaultsAtTheirLine_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("title");
        QTest::newRow("undefined") << "build:\n  number: ${{ nope }}\n" << 5 << "Jinja: undefined value";
        QTest::newRow("tab") << "build:\n\tnumber: 1\n" << 5 << "Invalid YAML: a tab indents";
        QTest::newRow("duplicate") << "build:\n  number: 1\n  number: 2\n" << 6 << "Invalid YAML: Duplicate key";
        QTest::newRow("field") << "requirements:\n  hots: []\n" << 5 << "unknown field 'hots'";
        QTest::newRow("pin") << "requirements:\n  run:\n    - six\n    - ${{ pin_subpackage('nope') }}\n"
                             << 7 << "`nope` is not an output";
    }

    void marksFaultsAtTheirLine()
    {
        QFETCH(QString, rest);
        QFETCH(int, line);
        QFETCH(QString, title);
        const Sandbox box;
        const QString recipe = box.write("recipe.yaml", head + rest.toUtf8());
        const QList<Finding> findings = Renderer().render({Feedstock::open(recipe)}).findings;
        QCOMPARE(findings.size(), 1);
        QVERIFY2(findings[0].title.contains(title), qPrintable(findings[0].title));
        QCOMPARE(findings[0].location.file, recipe);
        QCOMPARE(findings[0].location.line, line);
    }

    void keepsTheOrderOfSplitRuns()
    {
        const Sandbox box;
        box.write("recipe/recipe.yaml", head + "requirements:\n  host:\n    - zlib\n");
        QByteArray config = "target_platform:\n- linux-64\nzlib:\n";
        QStringList versions;
        for (int minor = 10; minor < 24; ++minor) {
            versions.append(QString("1.%1").arg(minor));
            config += "- '" + versions.last().toUtf8() + "'\n";
        }
        box.write(".ci_support/linux_64_.yaml", config);
        QStringList built;
        for (const RenderedOutput& output : Renderer().render({Feedstock::open(box.path())}).variants.value(0).outputs)
            built.append(output.variant.value("zlib"));
        QCOMPARE(built, versions);
    }
};

FEEDBENCH_SUITE(RattlerRendererTest)
#include "rattler_renderer_test.moc"
