#include "models/logs/log_reader.h"
#include "tests/support/archives.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray readAll(LogReader& reader)
{
    QByteArray text;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        text += QByteArrayView(block);
        if (!block.ends_with('\n'))
            text += "<a block ends within a line>";
    }
    return text;
}

QByteArray readAll(LogReader&& reader)
{
    return readAll(reader);
}

QByteArray numberedLines(int count)
{
    QByteArray text;
    for (int line = 1; line <= count; ++line)
        text += "step " + QByteArray::number(line * 7919LL % 1'000'003) + " é😀\n";
    return text;
}

QByteArray utf16(const QByteArray& text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(text));
}

} // namespace

class LogReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyWrappingGivesTheSameText_data()
    {
        const QByteArray text = numberedLines(40'000);
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("plain") << text;
        QTest::newRow("no final newline") << text.chopped(1);
        for (const char* filter : {"gzip", "bzip2", "xz", "zstd"})
            QTest::newRow(filter) << compressed(text, filter);
        QTest::newRow("tar.gz") << compressed(archived({{"logs/a.txt", text}}, "ustar"), "gzip");
        QTest::newRow("gz in zip") << archived({{"a.gz", compressed(text, "gzip")}}, "zip");
        QTest::newRow("utf-16") << utf16(text, QStringConverter::Utf16LE);
        QTest::newRow("utf-16, big end first") << utf16(text, QStringConverter::Utf16BE);
        QTest::newRow("utf-16 in gz") << compressed(utf16(text, QStringConverter::Utf16LE), "gzip");
    }

    void everyWrappingGivesTheSameText()
    {
        QFETCH(QByteArray, file);
        const Sandbox box;
        LogReader reader(box.write("log", file));
        QVERIFY(readAll(reader) == numberedLines(40'000));
        QCOMPARE(reader.warning(), "");
        QCOMPARE(isPlainLog(box.path("log")), file.startsWith("step"));
    }

    void bundlesJoinTheirTexts()
    {
        const Sandbox box;
        const QByteArray zip = archived({{"1.txt", "one"}, {"core", QByteArray(64, '\0')}, {"2.txt", "two\n"}}, "zip");
        QCOMPARE(readAll(LogReader(box.write("ci.zip", zip))), "one\n==> 2.txt <==\ntwo\n");
    }

    void truncatedArchivesGiveTheirStart()
    {
        const Sandbox box;
        const QByteArray text = numberedLines(100'000);
        for (const QByteArray& whole : {compressed(text, "gzip"), archived({{"a", text}}, "zip")}) {
            LogReader reader(box.write("cut", whole.left(whole.size() / 2)));
            const QByteArray start = readAll(reader);
            QVERIFY(start.size() > text.size() / 3);
            QVERIFY(text.startsWith(start.chopped(1)));
            QVERIFY(reader.warning().startsWith(box.path("cut") + ": is cut short"));
        }
    }

    void aSmallTruncatedGzipGivesWhatItHolds()
    {
        const Sandbox box;
        for (const int lines : {100, 2000, 9000}) {
            const QByteArray text = numberedLines(lines);
            LogReader reader(box.write("cut", compressed(text, "gzip").chopped(30)));
            const QByteArray start = readAll(reader);
            QVERIFY(start.size() > text.size() - 400);
            QVERIFY(text.startsWith(start.chopped(1)));
            QVERIFY(reader.warning().contains("cut short"));
        }
    }

    void carriageReturnsAloneEndLines()
    {
        const Sandbox box;
        QCOMPARE(readAll(LogReader(box.write("old", "one\rtwo\rthree\r"))), "one\ntwo\nthree\n");
        QVERIFY(!isPlainLog(box.path("old")));
        QVERIFY(isPlainLog(box.write("progress", "10%\r50%\r100%")));
    }

    void aJobIsReadWholeOrInStepsButNotBoth()
    {
        const Sandbox box;
        const QByteArray zip = archived({{"0_linux.txt", "a\nb\n"},
                                         {"linux/1_Set up.txt", "a\n"},
                                         {"linux/2_Build.txt", "b\n"},
                                         {"osx/1_Build.txt", "c\n"},
                                         {"1_osx.txt", "c\n"}},
                                        "zip");
        QCOMPARE(readAll(LogReader(box.write("ci.zip", zip))), "a\nb\n==> osx/1_Build.txt <==\nc\n");
    }

    void refusesWhatIsNoLog()
    {
        const Sandbox box;
        const auto errorOf = [](const QString& path) { return inputErrorOf([&] { readAll(LogReader(path)); }); };
        const QByteArray program = "\177ELF" + QByteArray(200, '\0');
        QVERIFY(errorOf(box.path("gone")).startsWith(box.path("gone") + ": cannot be read"));
        QVERIFY(errorOf(box.path()).contains("is a folder"));
        QVERIFY(errorOf(box.write("a", program)).contains("binary"));
        QVERIFY(errorOf(box.write("a.gz", compressed(program, "gzip"))).contains("binary"));
        QVERIFY(errorOf(box.write("stub.gz", compressed(numberedLines(99), "gzip").left(14))).contains("cut short"));
        QCOMPARE(errorOf(box.write("stray", QByteArray("one stray \0 byte\n", 17))), "");
        QCOMPARE(errorOf(box.write("empty", "")), "");

        QByteArray nested = "text\n";
        for (int depth = 0; depth < 10; ++depth)
            nested = archived({{"inner.zip", nested}}, "zip");
        QVERIFY(!errorOf(box.write("nested.zip", nested)).isEmpty());
    }

    void refusesALogPastTheLimit()
    {
        const Sandbox box;
        const QString path = box.write("sparse", numberedLines(1000));
        QVERIFY(QFile::resize(path, maxLogBytes + 1));
        QVERIFY(inputErrorOf([&] { const LogReader reader(path); }).contains("limit of 50 GB"));
    }

    void rangesThatMeetGiveEachLineOnce()
    {
        const Sandbox box;
        const QByteArray text = "one\n\n\ntwo words\r\nlast";
        const QString path = box.write("log", text);
        for (qint64 cut = 0; cut <= text.size(); ++cut)
            QCOMPARE(readAll(LogReader(path, {0, cut})) + readAll(LogReader(path, {cut})), text + '\n');
    }

    void longLinesAreCutButCounted()
    {
        const Sandbox box;
        const QString path = box.write("log", "a\n" + QByteArray(3 * maxLineBytes, 'x') + "\nb\n");
        const QByteArray expected = "a\n" + QByteArray(maxLineBytes, 'x') + "\nb\n";
        QVERIFY(readAll(LogReader(path)) == expected);
        for (const qint64 cut : {qint64{3}, 2 * maxLineBytes})
            QVERIFY(readAll(LogReader(path, {0, cut})) + readAll(LogReader(path, {cut})) == expected);
    }

    void findsLinesInABlock()
    {
        QCOMPARE(countLines(std::string(1000, '\n')), 1000);
        QCOMPARE(lineAround("ab\ncd\n", 2), std::string_view("ab"));
        QCOMPARE(lineAround("ab\ncd\n", 3), std::string_view("cd"));
    }
};

FEEDBENCH_SUITE(LogReaderTest)
#include "log_reader_test.moc"
