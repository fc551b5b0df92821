#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// A pattern for the recipes to build. Without the variable, a few that take seconds.
QString chosenRecipes()
{
    const QString pattern = qEnvironmentVariable("FEEDBENCH_LAB");
    if (pattern == "all")
        return ".";
    return pattern.isEmpty() ? "^v1-(missing-header|missing-tool|unknown-version|license-file)$" : pattern;
}

CommandResult build(const QString& recipe)
{
    QStringList arguments = {"build", recipe, "--json"};
    if (QFile::exists(recipe + "/meta.yaml"))
        arguments += {"--", "--error-overlinking"};
    return runFeedbench(arguments);
}

QString logOfCommand(const CommandResult& build)
{
    return build.json().value("runs").toArray().at(0).toObject().value("log").toString();
}

} // namespace

class FixesByRebuildTest : public QObject {
    Q_OBJECT

private slots:
    void failsIsMendedAndPasses_data()
    {
        QTest::addColumn<QString>("folder");
        QFileInfoList recipes = QDir(sourcePath("tests/fixtures/lab")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        recipes.append(QFileInfo(sourcePath("resources/examples/missing-lz")));
        const QRegularExpression chosen(chosenRecipes());
        recipes.removeIf([&](const QFileInfo& recipe) { return !recipe.fileName().contains(chosen); });
        QVERIFY2(!recipes.isEmpty(), "FEEDBENCH_LAB matches no recipe");
        for (const QFileInfo& recipe : recipes)
            QTest::newRow(qPrintable(recipe.fileName())) << recipe.filePath();
    }

    void failsIsMendedAndPasses()
    {
        QFETCH(const QString, folder);
        const Sandbox box;
        const QString recipe = box.copy(folder, "recipe");
        qputenv("LAB_DIR", recipe.toUtf8()); // For file:// sources.
        const CommandResult broken = build(recipe);
        QVERIFY2(broken.status == 1, qPrintable(broken.errors.right(2000)));

        const QStringList apply = {"diagnose", logOfCommand(broken), "--recipe", recipe, "--apply", "--json"};
        const CommandResult diagnosis = runFeedbench(apply);
        if (folder.endsWith("checksum")) {
            QVERIFY2(diagnosis.output.contains("Trust the downloaded file's checksum"), qPrintable(diagnosis.output));
            QVERIFY(diagnosis.json().value("applied").isNull());
            return;
        }
        QVERIFY2(diagnosis.json().value("applied").isString(), qPrintable(diagnosis.output + diagnosis.errors));
        QCOMPARE(runFeedbench(apply).json().value("applied"), QJsonValue(QJsonValue::Null));

        const CommandResult mended = build(recipe);
        QVERIFY2(mended.status == 0, qPrintable(mended.errors.right(2000)));
    }
};

FEEDBENCH_SUITE(FixesByRebuildTest)
#include "fixes_by_rebuild_test.moc"
