#include "models/compare/variables.h"
#include "models/process/run_process.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

using Values = QMap<QString, QString>;

const QString action = "  (cd /cache/execroot/main && \\\n  exec env - \\\n    PATH=/a:/b \\\n    OPTS='-x -y' \\\n"
                       "  /usr/bin/gcc -DNOT=this -c a.c)\n";

QString described(const Variables& before, const Variables& after)
{
    QStringList rows;
    for (const VariableChange& change : diffVariables(before, after))
        rows.append(change.name + ": " + describeChange(change));
    return rows.join(u'\n');
}

Variables parsedVariables(const QString& text)
{
    return parseVariables(text).value_or(Variables());
}

} // namespace

class VariablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatBashPrints_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"env", "set", "export -p", "set -o posix; export -p"})
            QTest::newRow(command) << command;
    }

    void readsWhatBashPrints()
    {
        QFETCH(const QString, command);
        const Values values{{"FLAGS", R"(-DA="b c" -I$HOME\d `x`)"}, {"NOTE", "it's\ntwo lines"}, {"NOTHING", ""}};
        QStringList arguments{"-i"};
        for (const auto& [name, value] : values.asKeyValueRange())
            arguments.append(name + '=' + value);
        arguments << "bash" << "--norc" << "-c" << "f() { INNER=1; echo; INNER=2; }; export -f f; " + command;
        const QString text = QString::fromUtf8(runProcess({"/usr/bin/env", arguments}).output);
        QVERIFY(isMainlyVariables(text));
        const Values found = parsedVariables("Here it is:\n```\n$ " + command + '\n' + text + "```\nThanks\n").shell;
        for (const auto& [name, value] : values.asKeyValueRange())
            QCOMPARE(found.value(name, "missing"), value);
        QVERIFY(!found.contains("INNER"));
    }

    void readsScriptsAndActions()
    {
        const QString script = "if [ -z ${CONDA_BUILD+x} ]; then\r\nexport PATH=\"/a\"\r\nexport CC=gcc # why\r\n"
                               "export PATH=\"/b:${PATH}\"\r\nconda activate \"/x\"\r\nfi\r\n";
        QCOMPARE(parsedVariables(script).shell, Values({{"CC", "gcc"}, {"PATH", "/b:/a"}}));
        QVERIFY(isMainlyVariables(script));
        QCOMPARE(parsedVariables("It ran:\n" + action).action, Values({{"OPTS", "-x -y"}, {"PATH", "/a:/b"}}));
        QVERIFY(parsedVariables(action).shell.isEmpty());
        QVERIFY(isMainlyVariables(action));
        QCOMPARE(parsedVariables("A=1\n(base) me@box:~$ env\nB='open\nThanks").shell,
                 Values({{"A", "1"}, {"B", "'open"}}));
    }

    void listsAndLogsAreNoVariables()
    {
        for (const char* text : {"", "Hello.\n", "zlib=1.3=h2_0\n_libgcc_mutex=0.1=main\n", "Flask==2.0\nsix==1\n"})
            QVERIFY2(!parseVariables(text), text);
        QVERIFY(!isMainlyVariables("ERROR: /w/BUILD:1:1: Compiling a.c failed\n" + action));
        QVERIFY(!isMainlyVariables("CC=gcc\n" + QString("compiling a.c\n").repeated(9)));
    }

    void readsALog()
    {
        const QString heading = "INFO: activate-gcc.sh made the following environmental changes:\n";
        const QString log = "export PREFIX=/p\n" + heading + "+CC=gcc\n-CFLAGS=\nCFLAGS=-O2 -g\nmake\n+LATE=1\n" +
                            "SUBCOMMAND: # //a\n" + QString(action).replace("/a:/b", "/good") +
                            "ERROR: Compiling a.c failed\n" + action + heading +
                            "+CC=other\nTEST START: a\nexport T=1\n";
        const Sandbox box;
        const Variables found =
            variablesInLog(box.write("log", QString(log).replace("\n", "\n2024-01-02T03:04:05.1234567Z ").toUtf8()));
        QCOMPARE(found.shell, Values({{"CC", "gcc"}, {"CFLAGS", "-O2 -g"}, {"PREFIX", "/p"}}));
        QCOMPARE(found.action.value("PATH"), "/a:/b");

        QCOMPARE(described(found, parsedVariables("CC=clang\nPREFIX=/p\nTERM=xterm\n")),
                 "CC: gcc → clang\nCFLAGS: was -O2 -g");
        QCOMPARE(described(found, {.shell = found.shell, .isComplete = false}), "");
    }

    void describesChanges_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("changes");
        QTest::newRow("presence") << "A=1\nSHLVL=1" << "B=\nSHLVL=2" << "A: was 1\nB: set to (empty)";
        QTest::newRow("paths") << "PATH=/a:/b:/c" << "PATH=/b:/a:/d" << "PATH: adds /d; drops /c; in another order";
        QTest::newRow("windows") << R"(Path=C:\a;C:\b)" << R"(Path=C:\a;D:\b)" << R"(Path: adds D:\b; drops C:\b)";
        QTest::newRow("flags") << "CFLAGS=-O2 -isystem /a -g" << "CFLAGS=-O2 -isystem /b -g"
                               << "CFLAGS: adds -isystem /b; drops -isystem /a";
        QTest::newRow("spacing") << "CFLAGS=-O2  -g" << "export CFLAGS=' -O2 -g'" << "";
        QTest::newRow("words") << "ARCHS=sm_60,sm_70" << "ARCHS=sm_70,sm_80" << "ARCHS: adds sm_80; drops sm_60";
        QTest::newRow("build folders")
            << "CFLAGS=-I/x/a_1700000000000/_h_env_placehold_pl/include\nCC=/x/a_1700000000000/_build_env/cc\n"
               "PWD=/x/a_1700000000000/work\nCACHE=/x/a_1700000000000/pip"
            << "CFLAGS=-I/y/b_1800000000/host_env_placehold/include\nCC=/y/b_1800000000/build_env/cc\n"
               "PWD=/y/b_1800000000/work\nCACHE=/y/b_1800000000/pip"
            << "";
        QTest::newRow("own folders") << "SRC_DIR=/a/w\nPREFIX=/a/h\nLIB=/a/h/lib"
                                     << "SRC_DIR=/b/w\nPREFIX=/b/h\nLIB=/b/h/lib64"
                                     << "LIB: $PREFIX/lib → $PREFIX/lib64";
        QTest::newRow("homes") << "HOME=/home/one" << "HOME=/home/two" << "";
        QTest::newRow("secret") << "API_TOKEN=a b" << "API_TOKEN=a c" << "API_TOKEN: differs in a redacted part";
        QTest::newRow("shell and action") << "PATH=/a\nOPTS=-x -y" << action << "PATH: adds /b";
    }

    void describesChanges()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, changes);
        QCOMPARE(described(parsedVariables(before), parsedVariables(after)), changes);
    }

    void jsonHoldsNoSecret()
    {
        const QJsonArray json = variablesJson(diffVariables(
            parsedVariables("PATH=/a:/b\nMY_FLAGS=-a --token hunter2"),
            parsedVariables(
                "PATH=/b:/a\nMY_FLAGS=-b --token hunter3\nPASSWORD=a hunter\nURL=https://me:hunter@example.org")));
        QCOMPARE(json.size(), 4);
        QVERIFY(!QJsonDocument(json).toJson().contains("hunter"));
        QVERIFY(json[1]["before"].isNull());
        QCOMPARE(json[2]["change"].toString(), "reordered");
        QCOMPARE(json[2]["after"].toString(), "/b:/a");
    }
};

FEEDBENCH_SUITE(VariablesTest)
#include "variables_test.moc"
