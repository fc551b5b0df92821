#include "models/core/text_file.h"
#include "models/packages/elf.h"
#include "tests/support/built_packages.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct Scan {
    std::optional<ElfFacts> facts;
    int passes = 0;
};

Scan scan(const QByteArray& bytes, qsizetype blockSize = 100'003)
{
    ElfScanner scanner(bytes.size());
    int passes = 0;
    do {
        ++passes;
        for (qsizetype at = 0; at < bytes.size(); at += blockSize)
            scanner.feed(bytes.mid(at, blockSize));
    } while (scanner.rewindIfIncomplete());
    return {scanner.facts(), passes};
}

const ElfFacts sampleFacts{
    64, 62, {"libc.so.6"}, "libdemo.so.1", {}, {"$ORIGIN", "/opt/lib"}, "2.17", "3.4.29", {"demo_close", "demo_open"}};

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

} // namespace

class ElfTest : public QObject {
    Q_OBJECT

private slots:
    void readsBothWidthsAndByteOrders()
    {
        const Sandbox box;
        for (const int bits : {32, 64}) {
            for (const bool bigEndian : {false, true}) {
                const QByteArray bytes = SampleLibrary{.bits = bits, .bigEndian = bigEndian}.bytes();
                ElfFacts expected = sampleFacts;
                expected.bits = bits;
                QVERIFY(scan(bytes, 7).facts == expected);
                QVERIFY(readElfFile(box.write("lib.so", bytes), ElfDetail::WithSymbols) == expected);
                expected.exportedSymbols.clear();
                QVERIFY(readElfFile(box.path("lib.so")) == expected);
            }
        }
    }

    void findsTablesAnywhereInAStream_data()
    {
        QTest::addColumn<int>("beforeTables");
        QTest::addColumn<int>("beforeDynamic");
        QTest::addColumn<int>("passes");
        QTest::newRow("as linked") << 0 << 30'000'000 << 1;
        QTest::newRow("moved by patchelf") << 30'000'000 << 0 << 1;
        QTest::newRow("far from both ends") << 15'000'000 << 15'000'000 << 2;
    }

    void findsTablesAnywhereInAStream()
    {
        QFETCH(int, beforeTables);
        QFETCH(int, beforeDynamic);
        const Scan result =
            scan(SampleLibrary{.gapBeforeTables = beforeTables, .gapBeforeDynamic = beforeDynamic}.bytes());
        QVERIFY(result.facts == sampleFacts);
        QTEST(result.passes, "passes");
    }

    void survivesDamageAtEveryByte()
    {
        const QByteArray whole = SampleLibrary().bytes();
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QCOMPARE(scan(whole.left(at)).facts.has_value(), at >= 52);
            for (const char value : {'\x7e', '\xff'})
                QCOMPARE(scan(QByteArray(whole).replace(at, 1, &value, 1)).facts.has_value(), at > 4);
        }
    }

    void givesNothingForOtherFiles()
    {
        const Sandbox box;
        QVERIFY(!readElfFile(box.write("libc.so", "GROUP ( libc.so.6 )")));
        QVERIFY(!readElfFile(box.path()));
        QVERIFY(!readElfFile(box.path("missing")));
    }

    void agreesWithReadelf()
    {
        const QString toolchain = qEnvironmentVariable("FEEDBENCH_TOOLCHAIN_PREFIX");
        if (toolchain.isEmpty() || !QFile::exists(toolchain + "/bin/readelf"))
            QSKIP("Needs the toolchain's readelf: run through ./dev test.");
        for (const char* name : {"libz.so.1", "libyaml-cpp.so", "libQt6Core.so.6"}) {
            const QString path = toolchain + "/lib/" + name;
            QProcess readelf;
            readelf.start(toolchain + "/bin/readelf", {"--wide", "--dynamic", "--dyn-syms", path});
            QVERIFY(readelf.waitForFinished());
            const QString listing = readelf.readAllStandardOutput();
            QStringList symbols = captures(listing, R"((?:DEFAULT|PROTECTED) +\d+ ([^@\s]+))");
            symbols.sort();
            symbols.removeDuplicates();

            const auto facts = readElfFile(path, ElfDetail::WithSymbols);
            QVERIFY(facts);
            QCOMPARE(facts->needed, captures(listing, R"(\(NEEDED\).*\[(.*)\])"));
            QCOMPARE(facts->soname, captures(listing, R"(\(SONAME\).*\[(.*)\])").value(0));
            QCOMPARE((facts->rpath + facts->runpath).join(u':'), captures(listing, R"(PATH\).*\[(.*)\])").value(0));
            QCOMPARE(QString(facts->exportedSymbols.join(' ')).split(u' '), symbols);
            QVERIFY(listing.contains("@GLIBC_" + facts->glibc + ' '));
            QVERIFY(scan(readBytes(path, 100'000'000)).facts == facts);
        }
    }
};

FEEDBENCH_SUITE(ElfTest)
#include "elf_test.moc"
