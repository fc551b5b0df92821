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
                                "['up', '--token', '%1']",
                                "['anaconda', '-t', '%1']",
                                "['curl', '-u', 'me:%1']",
                                "curl -u me:%1",
                                "https://example.org/x?a=1&sig=%1",
                                "ghp_%1%1",
                                "pypi-%1%1%1%1",
                                "--action_env=DB_PASSWORD=%1",
                                "http_proxy=me:%1@proxy.example.org:3128",
                                "via me:%1@10.0.0.1:80",
                                "https://me:a/%1@example.org/x",
                                "https://me:a@%1@example.org",
                                "https://%1@example.org/a.git",
                                "-c conda.example.org/t/%1/main",
                                "https://example.org/conda/t/%1/main",
                                "https://example.org/a?private_token=%1&b=1",
                                "https://example.org/services/T0/%1",
                                "https://example.org/api/webhooks/1/%1",
                                "https://hooks.example.org/%1",
                                "Proxy-Authorization: token %1",
                                "-H 'X-Api-Key: %1'",
                                "--password %1",
                                "--http-password=%1",
                                "sshpass -p %1 ssh",
                                "MYSQL_PWD=%1",
                                "SSHPASS=%1",
                                "db_pass=%1",
                                "machine a login me password %1",
                                "sk_live_%1%1",
                                "glpat-%1%1"};
        for (const QString& form : forms) {
            const QString text = withoutSecrets(form.arg("s3cr3tV4lue0"));
            QVERIFY2(!text.contains("s3cr3t") && text.contains("[REDACTED]"), qPrintable(text));
            QCOMPARE(withoutSecrets(text), text);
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
                                 "tokenizers=0.15", "token.h:3: error", "-Wl,-u main", "https://example.org/a@1",
                                 "PWD=/home/one OLDPWD=/home/one/t/some-folder/a", "ssh://git@example.org:22/a",
                                 "git@example.org:a/b", "http://example.org:80/a@b", "libc.so.6:memcpy@GLIBC_2.14",
                                 "image:1@sha256:ab12", "a::b@plt", "TOKEN=${TOKEN}", "BYPASS=1", "--password-stdin"})
            QCOMPARE(withoutSecrets(line), line);
    }

    void exportsOnlyTheValuesThatShapeABuild()
    {
        for (const char* name : {"PATH", "CXXFLAGS", "CC", "CUDA_HOME", "TF_SYSTEM_LIBS", "cuda_compiler_version"})
            QCOMPARE(exportedValue(name, "a"), "a");
        for (const char* name : {"ACME", "DATABASE_URL", "MYSQL_PWD", "CMAKE_API_TOKEN"})
            QCOMPARE(exportedValue(name, "a"), "[HIDDEN]");
        QCOMPARE(exportedValue("CMAKE_ARGS", "-DA=1 -DTOKEN=b"), "-DA=1 -DTOKEN=[REDACTED]");
        QCOMPARE(withoutPrivateValues("+ export acme='a b' CC=gcc DSN=c\nbazel --action_env=ACME=d -DA=1"),
                 "+ export acme=[HIDDEN] CC=gcc DSN=[HIDDEN]\nbazel --action_env=ACME=[HIDDEN] -DA=1");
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

    void theSubcommandPrintsOtherValuesOnlyIfAsked()
    {
        const QByteArray log = "RuntimeError: ran with ACME=made-up CC=gcc\n";
        for (const char* form : {"--json", "--markdown"}) {
            const CommandResult hidden = runFeedbench({"diagnose", "-", form}, log);
            QVERIFY(hidden.output.contains("CC=gcc") && !hidden.output.contains("made-up"));
            QVERIFY(runFeedbench({"diagnose", "-", form, "--show-values"}, log).output.contains("made-up"));
        }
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
