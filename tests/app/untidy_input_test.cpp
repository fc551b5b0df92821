#include "models/core/text_file.h"
#include "models/source/upstream/toml.h"
#include "tests/support/archives.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QMap<QString, QString> tidyFiles{
    {"old/recipe/meta.yaml", "package:\n  name: demo\n  version: '1'\nrequirements:\n  host:\n    - libpng\n"
                             "    - make  # [build_platform != target_platform]\n"},
    {"old/recipe/conda_build_config.yaml", "libpng:\n  - '1.5'  # [osx]\n  - '1.6'  # [linux]\n"},
    {"old/.ci_support/linux_aarch64_.yaml", "target_platform:\n- linux-aarch64\n"},
    {"old/conda-forge.yml", "build_platform:\n  linux_aarch64: linux_64\n"},
    {"old/.feedbench/rules/own.yaml",
     "format: 1\nrules:\n  - id: no-seat\n    kind: tool.licence\n"
     "    patterns: ['no seat left on (?P<subject>\\S+)']\n    title: Café {subjects}\n"},
    {"new/recipe.yaml", "package:\n  name: demo\n  version: '1'\nrequirements:\n  host:\n    - libpng\n"},
    {"new/variants.yaml", "libpng:\n  - '1.6'\n"},
    {"build.log", "+ icc -c app.c\nicc: no seat left on lic1\n"},
    {"list.txt", "# Name Version Build Channel\nzlib 1.3.1 h1_2 conda-forge\nsix 1.16.0 pypi_0 pypi\n"},
    {"environment.yml", "name: café\ndependencies:\n  - zlib=1.2.13=h0_0\n"},
};

const QString folder = "my café 中文/";

void writeFiles(const Sandbox& box, const std::function<QByteArray(QString)>& save)
{
    for (const auto& [name, text] : tidyFiles.asKeyValueRange())
        box.write(folder + name, save(text));
}

QByteArray asUtf8(const QString& text)
{
    return text.toUtf8();
}

QStringList resultsIn(const Sandbox& box)
{
    const auto path = [&](const char* name) { return box.path(folder + name); };
    QStringList results;
    for (const QStringList& command : QList<QStringList>{{"render", path("old"), "--json"},
                                                         {"render", path("new"), "--json"},
                                                         {"diagnose", path("build.log"), "--recipe", path("old")},
                                                         {"diff", path("environment.yml"), path("list.txt")}}) {
        const CommandResult result = runFeedbench(command);
        results.append(QString(result.output + result.errors).remove(box.path()));
    }
    return results;
}

} // namespace

class UntidyInputTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSameResults()
    {
        const Sandbox box;
        writeFiles(box, asUtf8);
        const QStringList tidy = resultsIn(box);
        QVERIFY2(tidy[0].contains("\"make\"") && tidy[0].contains("1.6") && tidy[1].contains("1.6") &&
                     tidy[2].contains("Café `lic1`") && tidy[3].contains("upgraded"),
                 qPrintable(tidy.join('\n')));

        const QList<std::function<QByteArray(QString)>> ways{
            [](QString text) { return "\xEF\xBB\xBF" + text.replace("\n", "\r\n").toUtf8(); },
            [](QString text) { return text.replace('\n', '\r').toUtf8(); },
            [](const QString& text) { return text.chopped(1).toUtf8(); },
            [](QString text) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE,
                                      QStringEncoder::Flag::WriteBom)(text.replace("\n", "\r\n"));
            }};
        for (const auto& save : ways) {
            writeFiles(box, save);
            QCOMPARE(resultsIn(box).join('\n'), tidy.join('\n'));
        }
    }

    void invalidBytesGetAWarningAndNoRewriteUntilTheEncodingIsGiven()
    {
        const Sandbox box;
        const QByteArray old = "package:\n  name: demo\n  version: '1'\n# M\xFCller\n";
        box.write("meta.yaml", old);
        box.write("build.sh", "make\n# \xE9\n");
        for (const char* command : {"render", "lint"}) {
            const CommandResult result = runFeedbench({command, box.path()});
            QVERIFY2(result.output.contains("meta.yaml:4: warning"), qPrintable(result.output + result.errors));
            QVERIFY(result.output.contains("build.sh:2: warning"));
            QVERIFY(!runFeedbench({command, box.path(), "--encoding", "latin1"}).output.contains("not UTF-8"));
        }
        const CommandResult refused = runFeedbench({"bump", box.path(), "2"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("meta.yaml:4:") && refused.errors.contains("--encoding"));
        QCOMPARE(box.read("meta.yaml"), old);
        QCOMPARE(runFeedbench({"bump", box.path(), "2", "--encoding", "latin1"}).status, 0);
        QCOMPARE(box.read("meta.yaml"), QByteArray(old).replace("'1'", "'2'"));
    }

    void utf16WithoutAMarkNeedsItsEncoding()
    {
        const Sandbox box;
        const QString log = box.write("log", QStringEncoder(QStringEncoder::Utf16LE)(u"ld: cannot find -lz\n"));
        QVERIFY(runFeedbench({"diagnose", log}).errors.contains("--encoding"));
        QVERIFY(runFeedbench({"diagnose", log, "--encoding", "utf-16le"}).output.contains("-lz"));
    }

    void jsonHoldsNoKnownSecret()
    {
        const Sandbox box;
        const QString log = box.write("t/0123456789abcdef/log", "RuntimeError: Could not download "
                                                                "https://me:madeup1@example.org/a.tgz?token=madeup2\n");
        const CommandResult result = runFeedbench({"diagnose", log, "--json"});
        QVERIFY(result.output.contains("example.org/a.tgz") && !result.output.contains("madeup"));
        QCOMPARE(result.json()["findings"][0]["file"].toString(), log);

        box.write("r/meta.yaml",
                  "package:\n  name: d\n  version: '1'\nsource:\n  url: https://me:madeup@example.org/d-1.tgz\n");
        const CommandResult bump = runFeedbench({"bump", box.path("r"), "2", "--json"});
        QVERIFY(bump.json()["diff_redacted"].toBool() && !bump.output.contains("madeup"));
        QVERIFY(box.read("r/meta.yaml").contains("me:madeup@example.org/d-2.tgz"));
    }

    void outputThatCannotBeWrittenIsAnError()
    {
        for (const char* redirection : {">/dev/full", ">&-"}) {
            QProcess shell;
            shell.start("bash", {"-c", QString("\"$0\" lint --list --json ") + redirection,
                                 QCoreApplication::applicationDirPath() + "/feedbench"});
            QVERIFY(shell.waitForFinished());
            QCOMPARE(shell.exitCode(), 2);
            QVERIFY(shell.readAllStandardError().contains("standard output cannot be written"));
        }
    }

    void aSlipInYamlIsNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("slipped");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        for (const QString file : {"old/recipe/meta.yaml", "new/recipe.yaml", "old/conda-forge.yml"}) {
            const QString text = tidyFiles[file];
            const qsizetype indent = text.indexOf("  ");
            const auto row = [&](const QString& cause, const QString& slipped, int line) {
                QTest::newRow(qPrintable(file + ' ' + cause)) << file << slipped << cause << line;
            };
            row("tab", QString(text).replace(indent, 2, "\t"), 2);
            row("no-break", QString(text).replace(text.indexOf(": ") + 1, 1, QChar::Nbsp), 2);
            row("code fence", "```yaml\n" + text + "```\n", 1);
            row("merge conflict", "<<<<<<< HEAD\n" + text + "=======\n>>>>>>> main\n", 1);
        }
        QTest::newRow("indented from a web page") << "old/recipe/meta.yaml"
                                                  << QString(tidyFiles["old/recipe/meta.yaml"])
                                                         .replace(' ', QChar::Nbsp)
                                                         .replace(QString(":") + QChar::Nbsp, ": ")
                                                  << "no-break" << 2;
        QTest::newRow("an item without its dash")
            << "new/recipe.yaml"
            << "package:\n  name: a\n  version: '1'\nrequirements:\n  host:\n    - b\n    c\n    - if: unix\n      then: d\n"
            << "lacks the `- `" << 7;
        QTest::newRow("a block may hold anything")
            << "old/recipe/meta.yaml" << "about:\n  description: |\n    ```\n    \tcode\npackage: [\n"
            << "sequence" << 0;
    }

    void aSlipInYamlIsNamed()
    {
        QFETCH(QString, file);
        QFETCH(QString, slipped);
        QFETCH(QString, cause);
        QFETCH(int, line);
        const Sandbox box;
        writeFiles(box, asUtf8);
        const QString path = box.write(folder + file, slipped.toUtf8());
        const CommandResult result = runFeedbench({"render", box.path(folder + file.left(3)), "--json"});
        const QJsonObject finding = result.json()["findings"].toArray().at(0).toObject();
        QVERIFY2(finding["title"].toString().contains(cause), qPrintable(result.output + result.errors));
        QCOMPARE(finding["file"].toString(), path);
        QVERIFY(line == 0 || finding["line"] == line);
    }

    void carriageReturnsAloneEndLinesAndAreKept()
    {
        const TextFile file = TextFile::decode("a: 1\rb: 2\r", "old");
        QCOMPARE(file.text(), "a: 1\nb: 2\n");
        QCOMPARE(file.encode(file.text() + "c: 3\n"), "a: 1\rb: 2\rc: 3\r");
    }

    void aStrayZeroByteDoesNotMakeTextBinary()
    {
        const Sandbox box;
        const QByteArray list = QByteArray("zlib=1.3=h0\0\n", 13);
        const QString other = box.write("other", "zlib=1.2=h0\n");
        QVERIFY(runFeedbench({"diff", other, box.write("list", list)}).output.contains("upgraded"));
        QVERIFY(runFeedbench({"diff", other, "-"}, list).output.contains("upgraded"));
        const QString log = box.write("a.log", '\0' + QByteArray("\nld: cannot find -lz\n"));
        QCOMPARE(runFeedbench({"diff", log, log}).status, 0);
        QVERIFY(runFeedbench({"diff", other, "-"}, QByteArray(100, '\0')).errors.contains("binary"));
    }

    void aProjectThatCannotBeReadSaysWhy()
    {
        const Sandbox box;
        box.write("tool/Cargo.toml", "[.package]\nversion = '1.0'\n");
        const CommandResult result = runFeedbench({"new", box.path("tool"), box.path("recipe"), "--offline"});
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("Cargo.toml:1: is no valid TOML"), qPrintable(result.errors));
    }

    void anAccentMayStartAContinuedLineOfToml()
    {
        QCOMPARE(parseToml("a = \"\"\"\\\n  été\"\"\"\n", "a.toml")["a"].toString(), "été");
    }

    void aLockFileMayHaveComments()
    {
        const Sandbox box;
        const QByteArray entry = "- conda: https://conda.example.org/main/linux-64/zlib-1.3-h0.conda\n";
        const QString lock = box.write("lock", "version: '6'  # checked\n# by me\nenvironments:\n  default:\n"
                                               "    packages:\n      linux-64:\n      " +
                                                   entry + "packages:\n" + entry);
        QVERIFY(runFeedbench({"diff", "-", lock}, "zlib=1.2=h0\n").output.contains("upgraded"));
    }

    void aPackedLogThatIsCutShortSaysSo()
    {
        const Sandbox box;
        QByteArray log = "ld: cannot find -lz\n";
        for (int step = 0; step < 150'000; ++step)
            log += "step " + QByteArray::number(step) + '\n';
        for (const char* filter : {"bzip2", "xz", "zstd"}) {
            const QString output =
                runFeedbench({"diagnose", box.write("log", compressed(log, filter).chopped(100))}).output;
            QVERIFY2(output.contains("-lz") && output.contains("is cut short"), filter);
        }
    }
};

FEEDBENCH_SUITE(UntidyInputTest)
#include "untidy_input_test.moc"
