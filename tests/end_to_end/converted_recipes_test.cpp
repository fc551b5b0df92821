#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench::test;

class ConvertedRecipesTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAndPassesItsTests_data()
    {
        QTest::addColumn<int>("packages");
        QTest::newRow("data") << 1;
        QTest::newRow("python") << 1;
        QTest::newRow("library") << 1;
        QTest::newRow("split") << 3;
        QTest::newRow("variants") << 2;
    }

    /// The tests inside each recipe check what its packages hold.
    void buildsAndPassesItsTests()
    {
        const Sandbox box;
        box.copy(sourcePath("tests/fixtures/projects"), "projects");
        const QString recipe = box.copy(sourcePath("tests/fixtures/convert/") + QTest::currentDataTag(), "recipe");
        const CommandResult conversion = runFeedbench({"convert", recipe});
        QVERIFY2(conversion.status == 0, qPrintable(conversion.output + conversion.errors));
        const CommandResult build = runFeedbench({"build", recipe, "--json"});
        QVERIFY2(build.status == 0, qPrintable(build.errors.right(2000) + box.read("recipe/recipe.yaml")));
        int packages = 0;
        for (const QJsonValue run : build.json()["runs"].toArray())
            packages += static_cast<int>(run["packages"].toArray().size());
        QTEST(packages, "packages");
    }
};

FEEDBENCH_SUITE(ConvertedRecipesTest)
#include "converted_recipes_test.moc"
