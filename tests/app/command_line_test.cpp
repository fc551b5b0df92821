#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace feedbench::test;

/// What holds for every subcommand.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void misuseAndMissingFilesGiveStatus2_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("operands");
        for (const char* command : {"render", "build", "diagnose", "doctor"})
            QTest::newRow(command) << command << 1;
        QTest::newRow("diff") << "diff" << 2;
    }

    void misuseAndMissingFilesGiveStatus2()
    {
        QFETCH(QString, command);
        QFETCH(int, operands);
        const Sandbox box;
        const CommandResult absent = runFeedbench(QStringList(command) + QStringList(operands, box.path("gone é")));
        QCOMPARE(absent.status, 2);
        QVERIFY2(absent.errors.startsWith("feedbench: " + box.path("gone é") + ": "), qPrintable(absent.errors));
        QCOMPARE(absent.output, "");
        QCOMPARE(runFeedbench({command}).status, 2);
        QCOMPARE(runFeedbench({command, "--no-such-option"}).status, 2);
        QVERIFY(runFeedbench({command, "--help"}).output.startsWith("Usage: feedbench " + command));
        QVERIFY(runFeedbench({"--help"}).output.contains("\n  " + command + ' '));
    }

    void theWindowNeedsADisplay()
    {
        const CommandResult result = runFeedbench({"rendr"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("'rendr' is no command"));
    }

    void aPlainLocaleAddsNoNoise()
    {
        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        qputenv("LC_ALL", "C");
        QCOMPARE(runFeedbench({"--version"}).errors, "");
    }

    void aRecipeThatDoesNotRenderSaysWhyItGetsNoEdit()
    {
        const Sandbox box;
        const QString recipe = box.write("meta.yaml", "package:\n  name: {{ ( }}\n");
        const QByteArray log = "a.c:1:10: fatal error: zlib.h: No such file or directory\n";
        const CommandResult result = runFeedbench({"diagnose", "-", "--recipe", recipe}, log);
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.contains("zlib.h"));
        QVERIFY2(result.errors.contains("meta.yaml:2: does not render"), qPrintable(result.errors));
    }
};

FEEDBENCH_SUITE(CommandLineTest)
#include "command_line_test.moc"
