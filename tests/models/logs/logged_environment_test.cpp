#include "models/logs/logged_environment.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class LoggedEnvironmentTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachToolsList_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("expected");
        QTest::newRow("conda-build") << QByteArray(R"(
  environment location: /w/a_1/_h_env_placehold
The following packages will be downloaded:
    zlib-1.3.1 | h1_2 90 KB conda-forge
The following NEW packages will be INSTALLED:

    _mutex: 4.5-2_gnu  conda-forge
    zlib:   1.3.1-h1_2 local

Preparing transaction: done
    late: 1-2 conda-forge
2031-01-02T03:04:05.1234567Z   environment location: /w/a_1/_build_env
2031-01-02T03:04:05.1234567Z The following NEW packages will be INSTALLED:
2031-01-02T03:04:05.1234567Z   gcc-impl  conda-forge/linux-64::gcc-impl-12.4.0-h2_0
)") << "host@2 _mutex 4.5 2_gnu conda-forge zlib 1.3.1 h1_2 local build@12 gcc-impl 12.4.0 h2_0 conda-forge";
        QTest::newRow("mamba") << QByteArray("  Prefix: /w/_test_env_p\n  Install:\n─────\n\n"
                                             "  + zlib  1.3.1  h1_2  conda-forge/linux-64  Cached\n\n  Summary:\n")
                               << "test@1 zlib 1.3.1 h1_2 conda-forge";
        QTest::newRow("rattler-build, wrapped") << QByteArray(R"( │ ╭─ Resolving host environment
 │ │ │ Package ┆ Version ┆ Build ┆ Channel     ┆   Size │
 │ │ ╞═════════╪═════════╪═══════╪═════════════╪════════╡
 │ │ │ libzlib ┆ 1.3.2   ┆ h2_3  ┆ conda-forge ┆ 62 KiB │
 │ │ │ a-long- ┆ 2       ┆ h5_0  ┆ conda-forge ┆  9 KiB │
 │ │ │ name    ┆         ┆       ┆             ┆        │
 │ │ ╰─────────┴─────────┴───────┴─────────────┴────────╯
)") << "host@1 libzlib 1.3.2 h2_3 conda-forge a-long-name 2 h5_0 conda-forge";
        QTest::newRow("CI's own environment")
            << QByteArray("environment location: /opt/conda\nThe following NEW packages will be INSTALLED:\n"
                          "  pip: 25-py_0 conda-forge\n")
            << "";
    }

    void readsEachToolsList()
    {
        QFETCH(const QByteArray, log);
        QFETCH(const QString, expected);
        const Sandbox box;
        QStringList words;
        for (const LoggedEnvironment& logged : environmentsInLog(box.write("log", log))) {
            words << logged.role + '@' + QString::number(logged.line);
            for (const Package& package : logged.environment.packages)
                words << package.name << package.version << package.build << package.channel;
        }
        QCOMPARE(words.join(' '), expected);
    }
};

FEEDBENCH_SUITE(LoggedEnvironmentTest)
#include "logged_environment_test.moc"
