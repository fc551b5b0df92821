#include "models/compare/comparison.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString table = R"(# packages in environment at /opt/env:
#
# Name          Version   Build        Channel
_libgcc_mutex   0.1       main
libgrpc         1.62.2    h15f2491_0   conda-forge
tzdata          2024a     h0c530f3_0   conda-forge
x264            1!164.3   h166bdaf_2   conda-forge
)";

QString listed(const Environment& environment)
{
    QStringList rows;
    for (const Package& package : environment.packages)
        rows.append(package.name + ' ' + packageText(package));
    return rows.join("; ");
}

Comparison compareTexts(const QString& before, const QString& after)
{
    return compareSides(readSide({"a", before}), readSide({"b", after}));
}

QString differences(const Comparison& comparison)
{
    QStringList rows;
    for (const PackageChange& change : comparison.packages) {
        if (change.differs())
            rows.append((change.name + ' ' + changeName(change.kind) + ' ' + concernName(change.concern)).trimmed());
    }
    return rows.join("; ");
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void readsATableAsPeoplePasteIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << table;
        QTest::newRow("in a report") << "I run python 3.9 on linux\nsee 2 errors below\n```\n$ conda list\n" + table +
                                            "```\n";
        QTest::newRow("crlf") << QString(table).replace("\n", "\r\n");
        QTest::newRow("cr") << QString(table).replace("\n", "\r");
        QTest::newRow("quoted") << "> " + QString(table).replace("\n", "\n> ");
        QTest::newRow("spaces collapsed") << QString(table).replace(QRegularExpression(" +"), " ");
        QTest::newRow("no-break spaces") << QString(table).replace(u' ', QChar::Nbsp);
        QTest::newRow("flattened") << table.simplified() + " Thanks for looking";
        QTest::newRow("flattened and wrapped")
            << table.simplified().replace(" 1!164", "\n1!164").replace("Build ", "Build\n");
        QTest::newRow("twice") << table + table;
    }

    void readsATableAsPeoplePasteIt()
    {
        QFETCH(const QString, text);
        QCOMPARE(listed(*readSide({"pasted", text}).environment),
                 "_libgcc_mutex 0.1 main defaults; libgrpc 1.62.2 h15f2491_0 conda-forge; "
                 "tzdata 2024a h0c530f3_0 conda-forge; x264 1!164.3 h166bdaf_2 conda-forge");
    }

    void readsOtherForms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("packages");
        QTest::newRow("search") << "Loading channels: done\nzlib 1.2 h1_0  pkgs/main  \nzlib 1.3 h2_0  pkgs/main\n"
                                << "zlib 1.2 h1_0 defaults; zlib 1.3 h2_0 defaults";
        QTest::newRow("info") << "zlib 1.3 h2_0\n-----\nfile name   : zlib-1.3-h2_0.conda\nsize        : 90 KB\n"
                                 "url         : https://conda.example.org/mine/linux-64/zlib-1.3-h2_0.conda\n"
                                 "dependencies:\n  - libzlib 1.3 h2_0\n"
                              << "zlib 1.3 h2_0 mine";
        QTest::newRow("under test") << "# Name  Version  Build  Channel\ntiny  1.0  h0_0  file:///tmp/.tmpANFFoI\n"
                                    << "tiny 1.0 h0_0 local";
        QTest::newRow("old pip rows") << "Flask_Login  0.4  <pip>\n" << "flask-login 0.4 pypi_0 pypi";
        QTest::newRow("micromamba") << "  Name  Version  Build  Channel\n─────\n  zlib  1.3  h2_0  conda-forge\n"
                                    << "zlib 1.3 h2_0 conda-forge";
        QTest::newRow("micromamba json")
            << R"({"log_history": [], "packages": [{"name": "a", "version": "1", "build_string": "0"}]})" << "a 1 0";
        QTest::newRow("escaped url") << "@EXPLICIT\nhttps://conda.example.org/c/noarch/x264-1%21164-h1_2.tar.bz2#00ff\n"
                                     << "x264 1!164 h1_2 c";
        QTest::newRow("empty") << "# Name  Version  Build  Channel\n" << "";
    }

    void readsOtherForms()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, packages);
        QCOMPARE(listed(*readSide({"pasted", text}).environment), packages);
    }

    void everyFormOfARealEnvironmentEqualsItsPrefix()
    {
        const QString bin = QFileInfo(QFileInfo(requireTool("conda-build")).canonicalFilePath()).path();
        const Side prefix = readSide({QFileInfo(bin).path()});
        QVERIFY(prefix.environment->packages.size() > 30);
        const Sandbox box;
        for (const char* form : {"--show-channel-urls", "--json", "--export", "--explicit", "--canonical"}) {
            const QString file =
                box.write("list", runProcess({bin + "/conda", {"list", "-p", prefix.name, form}}).output);
            QVERIFY2(looksLikeEnvironment(file), form);
            QCOMPARE(form + differences(compareSides(prefix, readSide({file}))), form);
        }
    }

    void aPrefixShowsWhatPipDid()
    {
        const Sandbox box;
        const auto record = [&](const QString& name, const QString& version, const QString& file) {
            const QJsonObject fields{
                {"name", name}, {"version", version}, {"build", "0"}, {"channel", "c"}, {"files", QJsonArray{file}}};
            box.write("conda-meta/" + name + ".json", QJsonDocument(fields).toJson());
        };
        const QString site = "lib/python3.12/site-packages/";
        record("python", "3.12.1", "bin/python");
        record("pyyaml", "6.0", site + "PyYAML-6.0.dist-info/RECORD");
        record("msgpack-python", "1.0", site + "msgpack-1.0.dist-info/RECORD");
        box.write(site + "PyYAML-6.0.dist-info/METADATA", "Name: PyYAML\nVersion: 6.0\n");
        box.write(site + "msgpack-1.1.dist-info/METADATA", "Name: msgpack\r\nVersion: 1.1\r\n");
        box.write(site + "Old_Style-2.0-py3.12.egg-info", "");
        box.write("lib/python3.9/site-packages/stale-1.dist-info/METADATA", "");
        QCOMPARE(listed(readPrefix(box.path())),
                 "msgpack 1.1 pypi_0 pypi; old-style 2.0 pypi_0 pypi; python 3.12.1 0 c; pyyaml 6.0 0 c");
        QVERIFY(looksLikeEnvironment(box.path()));

        box.write("conda-meta/cut.json", "{\"name\":");
        QVERIFY(inputErrorOf([&] { readPrefix(box.path()); }).contains("cut.json: is not a package record"));
    }

    void putsWhatBreaksBuildsFirst()
    {
        const Comparison comparison = compareTexts(
            "attrs 23.1 h_0 c\nbzip2 1.0 h_0 c\ncuda-version 12.0 h_0 c\ngcc_linux-64 12.10 h_0 c\ngone 1 h_0 c\n"
            "libabseil 2023 h_0 c\npython 3.9 h_0 c\nsame 1.0 h_0 c\nruamel.yaml 0.18 h_0 c\n",
            "attrs 23.1 h_1 c\nbzip2 1.0 h_1 d\ncuda-version 11.8 h_0 c\ngcc_linux-64 12.9 h_0 c\nnew 1 h_0 c\n"
            "libabseil 2024 h_0 c\npython 3.10 h_0 c\nsame 1.0.0 h_0 c\nruamel-yaml 0.18 pypi_0 pypi\n"
            "sysroot_linux-64 2.17 h_0 c\n");
        QCOMPARE(differences(comparison),
                 "gcc_linux-64 downgraded compiler; sysroot_linux-64 added sysroot; cuda-version downgraded cuda; "
                 "python upgraded python; libabseil upgraded abi; ruamel.yaml channel pip; bzip2 channel channel; "
                 "attrs rebuilt; gone removed; new added");
    }

    void whatIsNotRecordedIsNoDifference()
    {
        const QString full = "zlib 1.3 h2_0 conda-forge\nsix 1.16 pypi_0 pypi\nrich 13 pypi_0 pypi\n";
        QCOMPARE(differences(compareTexts(full, "zlib=1.3=h2_0\nsix=1.16=pypi_0\nrich=13=pypi_0\n")), "");
        QCOMPARE(differences(compareTexts(full, "https://conda.example.org/conda-forge/linux-64/zlib-1.3-h2_0.conda\n"
                                                "https://conda.example.org/conda-forge/noarch/six-1.15-h_0.conda\n")),
                 "");
        QCOMPARE(differences(compareTexts(full, "zlib=1.3=h2_0\nsix=1.16=h_0\nrich=13=pypi_0\n")), "six channel pip");
    }

    void pairsRepeatedNames()
    {
        QCOMPARE(differences(compareTexts("a=1=h_0\na=2=h_0\na_b=1=h_0\n", "a=2=h_0\na=3=h_0\na-b=1=h_0\n")),
                 "a upgraded; a-b added; a_b removed");
    }

    void aLogIsNoEnvironment()
    {
        const Sandbox box;
        QVERIFY(looksLikeEnvironment(box.write("list", table.toUtf8())));
        QVERIFY(!looksLikeEnvironment(box.write("log", table.toUtf8() + QByteArray("compiling a.c\n").repeated(40))));
        QVERIFY(!looksLikeEnvironment(box.write("binary", QByteArray("\1\0\0\0\2", 5))));
        QVERIFY(!looksLikeEnvironment(box.path()));
    }

    void theCommandKeepsItsContract()
    {
        const Sandbox box;
        const QString before = box.write("a.txt", "zlib=1.2=h1_0\n");
        const QString after =
            box.write("b.txt", QStringEncoder(QStringConverter::Utf16LE)(u"\uFEFFzlib 1.3 h2_0 c\r\n"));
        const CommandResult result = runFeedbench({"diff", before, after, "--json"});
        QCOMPARE(result.status, 1);
        const QJsonValue change = result.json().value("packages").toArray().at(0);
        QCOMPARE(change["change"].toString(), "upgraded");
        QCOMPARE(change["after"].toObject(), QJsonObject({{"version", "1.3"}, {"build", "h2_0"}, {"channel", "c"}}));
        QCOMPARE(runFeedbench({"diff", before, "-"}, "zlib=1.2=h1_0\n").output, "No differences, 1 unchanged.\n");

        const QByteArray markup = R"([{"name": "a|`<b>", "version": "1"}])";
        QVERIFY(runFeedbench({"diff", before, "-", "--markdown"}, markup).output.contains(R"(| `a\| <b>` | added |)"));

        for (const QString& bad : {box.path("missing"), box.path(), box.write("prose", "Hello there.\n"),
                                   box.write("cut.json", markup.chopped(3)), box.write("empty", "")}) {
            const CommandResult refusal = runFeedbench({"diff", before, bad});
            QCOMPARE(refusal.status, 2);
            QVERIFY2(refusal.errors.contains(bad + ": "), qPrintable(refusal.errors));
        }
    }
};

FEEDBENCH_SUITE(ComparisonTest)
#include "comparison_test.moc"
