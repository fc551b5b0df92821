#include "models/logs/log_document.h"
#include "models/logs/log_search.h"
#include "tests/support/archives.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;
using State = LogDocument::State;

namespace {

QByteArray linesUpTo(int count)
{
    QByteArray text;
    for (int line = 1; line <= count; ++line)
        text += "line " + QByteArray::number(line) + '\n';
    return text;
}

void append(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    file.write(bytes);
}

} // namespace

class LogDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void theIndexIsTheSameHoweverTheFileGrew()
    {
        const Sandbox box;
        const QByteArray text = linesUpTo(9000) + QByteArray(3 * maxLineBytes, 'x') + "\nTEST START: a\n\nend";
        const QList<QByteArray> lines = text.split('\n');
        for (const qsizetype step : {qsizetype{70'001}, text.size()}) {
            const QString path = box.write("log", "");
            LogIndex index;
            for (qsizetype size = 0; size < text.size(); size += step) {
                append(path, text.mid(size, step));
                index.add(scanLog(path, index.resumeAt(), std::min(size + step, text.size())));
            }
            QCOMPARE(index.lineCount(), lines.size());
            QCOMPARE(index.phases().size(), 1);
            QCOMPARE(index.phases().first().line, 9002);

            QList<QByteArray> read;
            while (read.size() < lines.size()) {
                forEachLine(path, index.spanFrom(read.size() + 1),
                            [&](qint64, std::string_view line) { read.emplace_back(line.data(), std::ssize(line)); });
            }
            QVERIFY(std::ranges::equal(read, lines, {}, {},
                                       [](const QByteArray& line) { return line.left(maxLineBytes); }));
        }
    }

    void followsAFileThroughItsLife()
    {
        const Sandbox box;
        const QString path = box.path("log");
        LogDocument document;
        LogSearch search(document);
        search.setPattern(LinePattern({"error"}));
        document.open(path);
        QTRY_COMPARE(document.state(), State::Waiting);

        append(path, "error one\nhalf an err");
        QTRY_COMPARE(document.line(2), "half an err");
        QTRY_COMPARE(search.count(), 1);
        append(path, "or\nthree\n");
        QTRY_COMPARE(document.lineCount(), 3);
        QCOMPARE(document.line(2), "half an error");
        QTRY_COMPARE(search.count(), 2);
        QVERIFY(document.isLive());

        QVERIFY(QFile::resize(path, 6));
        QTRY_COMPARE(document.line(1), "error ");
        box.write("log", linesUpTo(20));
        QTRY_COMPARE(document.line(1), "line 1");
        QCOMPARE(search.count(), 0);

        QVERIFY(QFile::remove(path));
        QTRY_COMPARE(document.state(), State::Removed);
        QCOMPARE(document.line(1), "");
        append(path, "back\n");
        QTRY_COMPARE(document.line(1), "back");
    }

    void stopsAndResumes()
    {
        const Sandbox box;
        LogDocument document;
        connect(&document, &LogDocument::extended, &document, &LogDocument::stop, Qt::SingleShotConnection);
        document.open(box.write("log", linesUpTo(200'000)));
        QTRY_COMPARE(document.state(), State::Stopped);
        QVERIFY(document.lineCount() > 0 && document.lineCount() < 200'000);
        document.resume();
        QTRY_COMPARE(document.state(), State::Ready);
        QCOMPARE(document.line(200'000), "line 200000");
        QVERIFY(!document.isLive());
    }

    void unpacksAndCleansUp()
    {
        const Sandbox box;
        LogDocument document;
        document.open(box.write("log.zst", compressed(linesUpTo(200'000), "zstd")));
        QTRY_COMPARE(document.state(), State::Ready);
        QCOMPARE(document.lineCount(), 200'000);
        QCOMPARE(document.line(123'456), "line 123456");
        const QString unpacked = document.textPath();
        document.close();
        QTRY_VERIFY(!QFile::exists(unpacked));
        QVERIFY(QFile::exists(box.path("log.zst")));
    }

    void saysWhatCannotBeRead()
    {
        const Sandbox box;
        for (const QString& path : {box.path(), box.write("core", QByteArray(99, '\0'))}) {
            LogDocument document;
            const QSignalSpy problems(&document, &LogDocument::problem);
            document.open(path);
            QTRY_COMPARE(document.state(), State::Failed);
            QVERIFY(problems.first().first().toString().startsWith(path + ": "));
        }
    }
};

FEEDBENCH_SUITE(LogDocumentTest)
#include "log_document_test.moc"
