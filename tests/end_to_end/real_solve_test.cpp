#include "models/packages/package_archive.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class RealSolveTest : public QObject {
    Q_OBJECT

private slots:
    /// The recipe is one of several, so the build must also find the variant file above it.
    void builtPackagesGetThePredictedDependencies_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("recipe");
        QTest::newRow("meta.yaml") << "meta.yaml" << QByteArray(R"(package:
  name: split
  version: '1.2'
outputs:
  - name: libdemo
    build:
      run_exports:
        - {{ pin_subpackage('libdemo', max_pin='x.x') }}
    requirements:
      build:
        - maker
      host:
        - base
        - noisy
      run:
        - {{ pin_compatible('noisy', max_pin='x.x') }}
  - name: app
    build:
      ignore_run_exports_from:
        - noisy
    requirements:
      host:
        - {{ pin_subpackage('libdemo', exact=True) }}
        - noisy
    test:
      requires:
        - absent
      commands:
        - 'true'
)");
        QTest::newRow("recipe.yaml") << "recipe.yaml" << QByteArray(R"(recipe:
  name: split
  version: '1.2'
outputs:
  - package:
      name: libdemo
    requirements:
      build:
        - maker
      host:
        - base
        - noisy
      run:
        - ${{ pin_compatible('noisy', upper_bound='x.x') }}
      run_exports:
        - ${{ pin_subpackage('libdemo', upper_bound='x.x') }}
  - package:
      name: app
    requirements:
      host:
        - ${{ pin_subpackage('libdemo', exact=True) }}
        - noisy
      ignore_run_exports:
        from_package:
          - noisy
    tests:
      - script: 'true'
        requirements:
          run:
            - absent
)");
    }

    void builtPackagesGetThePredictedDependencies()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, recipe);
        LoopbackChannel channel;
        const auto package = [](const QString& called, const QString& version, const char* strength,
                                const QString& exported) {
            return MadeUpPackage{
                .name = called, .version = version, .runExports = {{strength, QJsonArray{exported}}}, .isTarBz2 = true};
        };
        channel.add({package("maker", "1", "strong", "runtime >=1"),
                     package("runtime", "1", "weak_constrains", "optional >=2"),
                     package("base", "1.0", "weak", "base >=1.0,<2"), package("base", "2.0", "weak", "base >=2.0,<3"),
                     package("noisy", "3.4.5", "weak", "runtime <9")});
        channel.publish();
        const Sandbox box;
        box.write("conda_build_config.yaml", "base:\n- '1'\nchannel_sources:\n- " + channel.url("/conda-forge") + '\n');
        box.write("other/meta.yaml", "package:\n  name: other\n  version: '1'\n");
        box.write("demo/" + name, recipe);
        const CommandResult warned = runFeedbench({"build", box.path("demo"), "--json"});
        QCOMPARE(warned.status, 1);
        QVERIFY2(warned.errors.left(1500).contains("There is no package `absent`"),
                 qPrintable(warned.errors.left(1500)));

        box.write("demo/" + name, recipe.replace("absent", "base"));
        const QJsonObject solution = runFeedbench({"solve", box.path("demo"), "--json"}).json();
        QVERIFY(dependenciesIn(solution).contains("base >=1.0,<2 from base"));
        const CommandResult built = runFeedbench({"build", box.path("demo"), "--json"});
        QVERIFY2(built.status == 0, qPrintable(built.errors.right(3000)));
        const QJsonArray packages = built.json()["runs"][0]["packages"].toArray();
        QCOMPARE(packages.size(), 2);
        for (const QJsonValue path : packages) {
            const QJsonObject index = readPackageArchive(path.toString()).index;
            for (const char* list : {"depends", "constrains"}) {
                QStringList real = index[list].toVariant().toStringList();
                real.sort();
                QStringList predicted = dependenciesIn(solution, index["name"] == "app" ? 1 : 0, list)
                                            .replaceInStrings(QRegularExpression(" from .*"), "");
                predicted.sort();
                QCOMPARE(predicted.join(", "), real.join(", "));
            }
        }
    }
};

FEEDBENCH_SUITE(RealSolveTest)
#include "real_solve_test.moc"
