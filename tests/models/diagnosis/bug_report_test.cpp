#include "models/diagnosis/bug_report.h"
#include "models/logs/build_paths.h"
#include "models/logs/redaction.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class BugReportTest : public QObject {
    Q_OBJECT

private slots:
    void hidesSecrets()
    {
        const QStringList forms{"https://conda.example.org/t/%1/main",
                                "https://me:%1@example.org/x",
                                "-H 'Authorization: Basic %1'",
                                "export BINSTAR_TOKEN=%1",
                                "AWS_SECRET_ACCESS_KEY: %1",
                                "SIGNING_KEY='a %1'",
                                "{'password': '%1'}",
                                "--token %1",
                                "curl -u me:%1",
                                "https://example.org/x?a=1&sig=%1",
                                "ghp_%1%1",
                                "pypi-%1%1%1%1",
                                "--action_env=DB_PASSWORD=%1"};
        for (const QString& form : forms) {
            const QString text = redacted(form.arg("s3cr3tV4lue0"));
            QVERIFY2(!text.contains("s3cr3t") && text.contains("[REDACTED]"), qPrintable(text));
        }
        QCOMPARE(redacted("AKIA" + QString(16, u'A')), "[REDACTED]");
    }

    void hidesHomeFolders()
    {
        QCOMPARE(redacted(R"(-I/home/one/x /Users/two/y C:\Users\User Three\z c:/users/four)"), R"(-I~/x ~/y ~\z ~)");
    }

    void leavesOrdinaryErrorsAlone()
    {
        for (const char* line : {"KeyError: 'name'", "error: expected ';' before '}' token", "unexpected token: foo",
                                 "tokenizers=0.15", "token.h:3: error", "-Wl,-u main", "https://example.org/a@1"})
            QCOMPARE(redacted(line), line);
    }

    void shortensTheSourceFolder()
    {
        QCOMPARE(withShortBuildPaths("-I/b/z_1700000000000/work/a /b/z_1700000000000/_build_env/bin /b/z_1/work"),
                 "-I$SRC_DIR/a $BUILD_PREFIX/bin /b/z_1/work");
    }

    void keepsTextInert()
    {
        const QString report =
            bugReport({{.kind = "test.failed", .title = "<b> [a](b) @team\n`x_y`", .evidence = {{7, "```"}}}});
        QCOMPARE(report,
                 "### \\<b\\> \\[a\\](b) `@team` `x_y`\n\nError `test.failed`.\n\n````text\n     7 | ```\n````\n");
    }

    void theSubcommandPrintsIt()
    {
        const QByteArray log = "/home/one/app.c:1:10: fatal error: zlib.h: No such file or directory\n";
        const CommandResult result = runFeedbench({"diagnose", "-", "--markdown"}, log);
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.startsWith("### "));
        QVERIFY(result.output.contains("1 | ~/app.c:1:10"));
        QCOMPARE(runFeedbench({"diagnose", "-", "--markdown", "--json"}).status, 2);
    }
};

FEEDBENCH_SUITE(BugReportTest)
#include "bug_report_test.moc"
