#include "models/builds/launch.h"
#include "models/text/text_file.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

constexpr int patience = 600'000;

const QByteArray variants = "flavour:\n- mild\n- hot\nsize:\n- 1\n- 2\nfancy:\n- false\n- true\n"
                            "zip_keys:\n- - flavour\n  - size\n";

const QByteArray metaYaml = R"(package:
  name: tiny
  version: 1.0
build:
  noarch: generic
  string: {{ flavour }}_{{ size }}
  script: touch $PREFIX/tiny.txt
)";

const QByteArray recipeYaml = R"(package:
  name: tiny
  version: "1.0"
build:
  noarch: generic
  string: ${{ flavour }}${{ "_fancy" if fancy else "_2" }}
  script: touch $PREFIX/tiny.txt
)";

QString logOf(const BuildRun& run)
{
    return TextFile::read(run.logPath()).text();
}

BuildRun buildToEnd(const BuildRequest& request)
{
    const RunStore store;
    const QString id = launchBuild(request, store).id;
    if (!QTest::qWaitFor([&] { return !store.isSupervised(id); }, patience))
        store.requestStop(id);
    return store.read(id);
}

QStringList packageNames(const BuildRun& run)
{
    QStringList names;
    for (const QString& path : run.packages)
        names.append(QFileInfo::exists(path) ? QFileInfo(path).completeBaseName() : "missing");
    return names;
}

} // namespace

class RealBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheChosenVariant_data()
    {
        QTest::addColumn<QString>("recipeFile");
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("variantFile");
        QTest::newRow("conda-build") << "meta.yaml" << metaYaml << "conda_build_config.yaml";
        QTest::newRow("rattler-build") << "recipe.yaml" << recipeYaml << "variants.yaml";
    }

    void buildsTheChosenVariant()
    {
        QFETCH(const QString, recipeFile);
        QFETCH(const QByteArray, recipe);
        QFETCH(const QString, variantFile);
        const Sandbox box;
        box.write("my recipe/" + variantFile, variants);
        const BuildRun run =
            buildToEnd({.feedstock = Feedstock::open(box.write("my recipe/" + recipeFile, recipe)),
                        .variant = {{"flavour", "hot"}, {"fancy", "false"}, {"target_platform", "noarch"}}});
        QVERIFY2(run.state == BuildRun::State::Succeeded, qPrintable(logOf(run).right(2000)));
        QCOMPARE(packageNames(run), {"tiny-1.0-hot_2"});
        QVERIFY(!run.phase.isEmpty());
    }

    void buildsEveryVariantOfAConfigWithItsChannels()
    {
        const Sandbox box;
        const QString config = nativePlatform().replace('-', '_') + '_';
        box.write("recipe/recipe.yaml", recipeYaml);
        box.write(".ci_support/" + config + ".yaml",
                  "channel_sources:\n- conda-forge\nflavour: [mild]\nfancy: [true, false]\n");
        const BuildRun run = buildToEnd({.feedstock = Feedstock::open(box.path()), .config = config});
        QVERIFY2(run.state == BuildRun::State::Succeeded, qPrintable(logOf(run).right(2000)));
        QCOMPARE(packageNames(run), QStringList({"tiny-1.0-mild_2", "tiny-1.0-mild_fancy"}));
        QCOMPARE(run.variant["flavour"], "mild");
    }
};

FEEDBENCH_SUITE(RealBuildsTest)
#include "real_builds_test.moc"
