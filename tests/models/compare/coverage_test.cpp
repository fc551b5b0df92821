#include "models/builds/record/run_store.h"
#include "models/compare/build_side.h"
#include "models/compare/comparison.h"
#include "models/packages/platform.h"
#include "models/process/run_process.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString channel = "https://conda.example.org/conda-forge";
const QString header = "# packages in environment at /%1:\n#\n# Name Version Build Channel\n";

/// Each entry is "ENVIRONMENT PLATFORM NAME-VERSION", and those of one environment stand together.
QString pixiLockOf(const QStringList& entries)
{
    QString text = "version: 6\nenvironments:\n";
    QString records = "packages:\n";
    QString last;
    for (const QString& entry : entries) {
        const QStringList words = entry.split(u' ');
        if (std::exchange(last, words[0]) != words[0])
            text += "  " + words[0] + ":\n    channels:\n    - url: " + channel + "/\n    packages:\n";
        const QString line = QString("- conda: %1/%2/%3-h_0.conda\n").arg(channel, words[1], words[2]);
        text += "      " + words[1] + ":\n      " + line;
        records += line + "  sha256: abc\n";
    }
    return text + records;
}

Comparison comparedTexts(const QString& before, const QString& after)
{
    return compareSides(readSide({"a", before}), readSide({"b", after}));
}

QString jsonText(const Comparison& comparison)
{
    return QJsonDocument(comparisonJson(comparison)).toJson();
}

QString omitted(const Comparison& comparison)
{
    QStringList parts;
    for (const QJsonValue entry : comparisonJson(comparison).value("not_compared").toArray())
        parts.append(entry["side"].toString() + ' ' + entry["kind"].toString() + ": " +
                     entry["names"].toVariant().toStringList().join(", "));
    return parts.join("; ");
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatBothSidesRecord_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QString& text, const QString& before, const QString& after) {
            QTest::newRow(name) << text << before << after;
        };
        row("unpinned name", "numpy>=1.2\n%1\n", "flask", "torch");
        row("names alone", "numpy\n%1\n", "flask", "torch");
        row("pinned or not", "numpy>=1\nflask%1\n", "", "==2.0");
        row("range", "numpy%1\nflask\n", ">=1,<2", ">=1,<3");
        row("version in a range", "numpy%1\nflask\n", ">=1", "==1.5");
        row("pin or range", "numpy%1\nflask==2\n", ">=1", "==1.5");
        row("pins or names", "%1", "a==1\nb==2\n", "a\nb\n");
        row("builds or names", "dependencies: [%1]\n", "a=1=h_0, b=1=h_0", "a");
        row("installer", "dependencies:\n- a\n%1", "- b\n", "- pip:\n  - b\n");
        row("build option", "a==1 --config-settings=cuda=%1\nb==1\n", "on", "off");
        row("plain URL", "a==1\nhttps://example.org/b/archive/%1\n", "main", "dev");
        row("folder", "a==1\nlibs/%1\n", "x", "y");
        row("conda's spelling", "python>=3.11\nnumpy%1\n", "=1.2", " 1.3.*");
        row("revision", "a==1\nb @ git+https://example.org/b@%1\n", "aaaa", "bbbb");
        row("subdirectory", "a==1\n-e git+https://example.org/b@1#egg=b&subdirectory=%1\n", "x", "y");
        row("nameless", "a==1\ngit+https://example.org/b@%1\n", "aaaa", "bbbb");
        row("extras", "a[%1]==1\n", "cpu", "cuda");
        row("marker", "a==1; python_version < '%1'\n", "3.9", "3.10");
        row("second marker", "a==1; os_name == 'nt'\na==%1; os_name != 'nt'\n", "2", "3");
        row("hash", "a==1 \\\n    --hash=sha256:00 \\\n    --hash=sha256:%1\n    # via b\n", "11", "22");
        row("index", "--extra-index-url https://example.org/%1\na==1\n", "cpu", "cu118");
        row("setuptools", "a==1\n%1\n", "", "setuptools==69");
        row("channel order", "channels: [%1]\ndependencies: [a]\n", "x, y", "y, x");
        row("channel of a spec", "dependencies: ['%1a']\n", "", "x::");
        row("brackets", "dependencies:\n- a[version='>=1', flags=[%1]]\n", "cuda", "cpu");
        row("variable", "dependencies: [a]\nvariables:\n  CC: %1\n", "gcc", "clang");
        row("other platform", "dependencies:\n- a\n- b=%1  # [win]\n", "1", "2");
        row("pip section", "dependencies:\n- pip:\n  - %1\n", "-r a.txt", "-r b.txt");
        row("subdir", "@EXPLICIT\n" + channel + "/%1/z-1-h_0.conda\n", "linux-64", "osx-arm64");
        row("checksum", "@EXPLICIT\n" + channel + "/noarch/z-1-h_0.conda#%1\n", "aa", "bb");
        row("server", "@EXPLICIT\nhttps://%1.example.org/c/noarch/z-1-h_0.conda\n", "one", "two");
        row("record", "file name   : a-1-h_0.conda\nmd5         : %1\n", "aa", "bb");
        row("environment", "%1", pixiLockOf({"default linux-64 z-1", "gpu linux-64 c-8"}),
            pixiLockOf({"default linux-64 z-1", "gpu linux-64 c-9"}));
        row("platform", "%1", pixiLockOf({"default linux-64 z-1", "default zos-z z-1"}),
            pixiLockOf({"default linux-64 z-1", "default zos-z z-2"}));
        row("new platform", "%1", pixiLockOf({"default linux-64 z-1"}),
            pixiLockOf({"default linux-64 z-1", "default zos-z z-1"}));
        row("locked checksum", pixiLockOf({"default linux-64 z-1"}).replace("abc", "%1"), "aa", "bb");
        row("category",
            "package:\n- {name: z, version: '1', manager: conda, platform: zos-z, category: %1}\nversion: 1\n", "main",
            "dev");
        row("second list", header.arg("x") + "a 1 h_0 c\nb 1 h_0 c\n" + header.arg("y") + "a %1 h_0 c\n", "2", "3");
    }

    void findsWhatBothSidesRecord()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const Comparison comparison = comparedTexts(text.arg(before), text.arg(after));
        QVERIFY2(comparison.differs(), qPrintable(comparisonMarkdown(comparison)));
        QVERIFY(comparedTexts(text.arg(after), text.arg(before)).differs());
        QVERIFY(!comparedTexts(text.arg(before), text.arg(before)).differs());
    }

    void namesWhatItLeavesOut_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("omissions");
        const auto row = [](const char* name, const QString& before, const QString& after, const QString& omissions) {
            QTest::newRow(name) << before << after << omissions;
        };
        const QString lock = pixiLockOf({"default zos-z z-2", "default " + nativePlatform() + " z-1", "gpu zos-z c-8"});
        const QString works = header.arg("base") + "a 1 h_0 c\nb 1 h_0 c\n";
        row("nothing", works, "```\n$ conda list\n" + works + "```\n", "");
        row("spelling", "a>=1,<2\nB[y,x] ; os_name=='nt'\n", "b[x, y]; os_name == \"nt\"\na <2, >=1\n", "");
        row("this machine's platform", lock, "z=1=h_0\n", "before environments: default (zos-z), gpu (zos-z)");
        row("the other side's platform", "# platform: zos-z\nz=2=h_0\n", lock,
            "after environments: default (" + nativePlatform() + "), gpu (zos-z)");
        row("named platform",
            pixiLockOf({"default win-64 z-2", "default zos-z z-1"}).replace("zos-z:", "p1:") +
                "platforms:\n- {name: p1, subdir: zos-z}\n",
            "@EXPLICIT\n" + channel + "/zos-z/z-1-h_0.conda\n", "before environments: default (win-64)");
        row("second list", works, works + "Not this:\n" + header.arg("broken") + "a 2 h_0 c\n",
            "after lists: #2 /broken");
        row("second list without a header", "a==1\nb==1\n", "a==1\nb==1\nAnd here:\na==2\n", "after lists: #2");
        row("second file", "dependencies: [a, b]\n", "dependencies: [a, b]\ndependencies: [c]\n", "after lists: #2");
        row("second dump", "A=1\nB=2\n", "A=1\nB=2\n\nC=1\nA=3\n", "after lines: 4, 5");
        row("damaged row", works, works + "python 3.1\n", "after lines: 6 (python…)");
        row("other file", "a==1\n-r more.txt\n", "a==1\n-r more.txt\n", "before references: more.txt");
        row("selector", "dependencies:\n- a\n- w  # [win]\n- sel(unix): p\n", "dependencies: [a, p]\n",
            "before conditional: w [win]");
        row("marker", "a>=1\nw; os_name == 'nt'\n", "a=1=py_0\n", "before conditional: w [os_name == 'nt']");
        row("field", works, "a=1=h_0\nb=1=h_0\n", "before fields: channel");
        row("not asked for", "dependencies: [a]\n", works, "after packages: b");
        row("label", "name: x\ndependencies: [a]\n", "name: y\ndependencies: [a]\n", "both labels: name");
        row("range", "a>=1\n", "a==1.5\nb @ file:///work\n", "before ranges: a");
        row("export", "dependencies: [a]\n", "dependencies: [a=1=h_0, b=1=h_0]\nprefix: /x\n", "after packages: b");
        row("PEP 440 spelling", "a==1.0rc1\n", "a==1.0.0-RC.1\n", "");
        row("home", "PATH=/home/a/bin\n", "PATH=/home/b/bin\n", "both folders: PATH");
        row("bookkeeping", "CC=gcc\nSHLVL=1\n", "CC=gcc\nSHLVL=2\n", "both shell_state: SHLVL");
    }

    void namesWhatItLeavesOut()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, omissions);
        const Comparison comparison = comparedTexts(before, after);
        const QString markdown = comparisonMarkdown(comparison);
        QVERIFY2(!comparison.differs(), qPrintable(markdown));
        QVERIFY2(omitted(comparison).contains(omissions), qPrintable(omitted(comparison)));
        QVERIFY2(markdown.contains("### Not compared") != omissions.isEmpty(), qPrintable(markdown));
        QCOMPARE(markdown.contains("No differences in what was compared"), !omissions.isEmpty());
    }

    void aPartChoosesAmongEnvironments()
    {
        const Sandbox box;
        const QString lock =
            box.write("lock", pixiLockOf({"default zos-z z-1", "gpu zos-z z-2", "gpu win-64 z-3"}).toUtf8());
        const QString list = box.write("list", "z=2=h_0\n");
        QCOMPARE(runFeedbench({"diff", lock + "#gpu/zos-z", list}).status, 0);
        QCOMPARE(runFeedbench({"diff", lock + "#default", lock + "#gpu"}).status, 1);
        QVERIFY(runFeedbench({"diff", lock, list}).output.contains("gpu (win-64)"));
        QVERIFY(runFeedbench({"diff", lock + "#cpu", list}).errors.contains("it has: default/zos-z, gpu/zos-z"));
    }

    void namesTheLineOfInvalidBytes()
    {
        const Sandbox box;
        const Side side = readSide({box.write("env", "CC=gcc\nNOTE=Jos\xe9\n")});
        QCOMPARE(omitted(compareSides(side, side)), "before invalid_bytes: 2; after invalid_bytes: 2");
    }

    void pipesAreReadToTheirEnd()
    {
        const Sandbox box;
        const QString list = box.write("list", "a 1 h_0 c\n");
        for (const char* script : {R"((cat "$1"; sleep 0.3; echo b 1 h_0 c) | "$0" diff - "$1")",
                                   R"("$0" diff <(cat "$1"; sleep 0.3; echo b 1 h_0 c) <(cat "$1"))"}) {
            const QString program = QCoreApplication::applicationDirPath() + "/feedbench";
            QVERIFY(runProcess({"bash", {"-c", script, program, list}}).output.contains("1 removed"));
        }
        QVERIFY(runFeedbench({"diff", "-", list}, "").errors.contains("standard input: is empty"));
    }

    void exportsShowOnlyValuesThatShapeABuild()
    {
        const Sandbox box;
        const QStringList command{"diff", box.write("a", "PATH=/a\nNOTE=private0\n"),
                                  box.write("b", "PATH=/b\nNOTE=private1,private2\nAPI_TOKEN=madeup\n")};
        for (const QStringList& form : QList<QStringList>{{}, {"--json"}, {"--markdown"}}) {
            const QString plain = runFeedbench(command + form).output;
            QVERIFY2(plain.contains("/b") && plain.contains("NOTE") && !plain.contains("private"), qPrintable(plain));
            const QString all = runFeedbench(command + form + QStringList{"--show-values"}).output;
            QVERIFY2(all.contains("private2") && !all.contains("madeup"), qPrintable(all));
        }
    }

    void credentialsStayOutOfExports()
    {
        const QString text = "channels: ['https://u:madeup@conda.example.org/t/madeup/c%1']\nvariables: {A: madeup%1}\n"
                             "dependencies:\n- https://conda.example.org/t/madeup/c%1/noarch/z-1-h_0.conda\n- pip:\n"
                             "  - -i https://u:madeup@example.org/%1\n  - b @ git+https://madeup@example.org/b@%1\n";
        const Comparison comparison = comparedTexts(text.arg(1), text.arg(2));
        const QString exports = comparisonMarkdown(comparison) + jsonText(comparison);
        QVERIFY2(exports.contains("example.org/b@2") && !exports.contains("madeup"), qPrintable(exports));
    }

    void runsDifferInChannelsAndArguments()
    {
        const Sandbox history;
        const auto side = [&](const QStringList& channels, const QStringList& arguments) {
            BuildRun run = RunStore(history.path()).create();
            run.channels = channels;
            run.builderArguments = arguments;
            run.command.environment["CONDA_BLD_PATH"] = "/work/" + run.id;
            history.write(run.id + "/build.log", "Compiling\n");
            return readRunSide(run);
        };
        const Side plain = side({"a", "b"}, {});
        const Comparison same = compareSides(plain, side({"a", "b"}, {}));
        QVERIFY(!same.differs());
        QVERIFY2(omitted(same).contains("before recipe"), qPrintable(omitted(same)));
        QVERIFY(compareSides(plain, side({"b", "a"}, {})).differs());
        const QString json = jsonText(compareSides(plain, side({"a", "b"}, {"--no-test", "--token", "madeup"})));
        QVERIFY2(json.contains("--no-test") && !json.contains("madeup"), qPrintable(json));
    }

    void variantsCoverChannelsAndHooks()
    {
        const Sandbox box;
        const QByteArray config = "target_platform: [linux-64]\nchannel_sources: [one]\ndocker_image: [old]\n";
        box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: 1\n");
        box.write(".ci_support/linux_64_.yaml", config);
        box.commit();
        box.write(".ci_support/linux_64_.yaml", QByteArray(config).replace("one", "two").replace("old", "new"));
        box.write("recipe/post-link.sh", "echo linked\n");
        box.write("recipe/notes.txt", "Why.\n");
        const Comparison comparison = compareSides(readSide({box.path() + "@HEAD"}), readSide({box.path()}));
        QVERIFY(jsonText(comparison).contains("channel_sources") && jsonText(comparison).contains("+echo linked"));
        QCOMPARE(omitted(comparison), "both unused_keys: docker_image; after files: notes.txt");
    }

    void variantsCoverSubfoldersAndBinaryFiles()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml",
                  "package:\n  name: demo\n  version: 1\nsource:\n  patches:\n    - patches/a.patch\n");
        box.write("recipe/build.sh", "cp -r \"$RECIPE_DIR\"/toolchain $RECIPE_DIR/icon.png .\n");
        box.write(".ci_support/linux_64_.yaml", "target_platform: [linux-64]\n");
        box.write("recipe/unused/same.png", QByteArray(2, '\0'));
        const auto writeAll = [&](const QByteArray& mark) {
            box.write("recipe/toolchain/deep/BUILD", mark + '\n');
            box.write("recipe/patches/windows.patch", mark + '\n');
            box.write("recipe/icon.png", '\0' + mark);
        };
        writeAll("old");
        box.commit();
        const auto compare = [&] { return compareSides(readSide({box.path() + "@HEAD"}), readSide({box.path()})); };
        QVERIFY(!compare().differs() && compare().omissions.isEmpty());
        writeAll("new");
        const Comparison comparison = compare();
        QCOMPARE(comparison.files->size(), 2);
        QCOMPARE(comparison.files->first().path, "icon.png");
        QCOMPARE(comparison.files->last().path, "toolchain/deep/BUILD");
        QCOMPARE(omitted(comparison), "both files: patches/windows.patch");
    }

    void variantsMarkAnUncertainName()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: 1\nrequirements:\n  build:\n"
                                      "    - {{ compiler('c') }}\n");
        box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        box.write(".ci_support/osx_64_.yaml", "target_platform:\n- osx-64\n");
        QVERIFY(runFeedbench({"diff", box.path(), box.path()}).output.contains("(name uncertain)"));
    }

    void aLongLogIsStreamedToItsEnd()
    {
        const Sandbox box;
        const QByteArray log = QByteArray("compiling a file that has a long name\n").repeated(40'000);
        const QString good = box.write("good", log);
        const CommandResult result =
            runFeedbench({"diff", good, "-"}, log + "x.c:3:1: fatal error: z.h: No such file or directory\n");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.output.contains("z.h") && result.output.contains("the rest of the log's text"),
                 qPrintable(result.output));
    }
};

FEEDBENCH_SUITE(CoverageTest)
#include "coverage_test.moc"
