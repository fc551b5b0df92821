#include "models/text/file_set.h"
#include "models/text/line_map.h"
#include "models/text/text_file.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsTheFormat_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("plain") << QByteArray("a\né\n") << QByteArray("a\nnew\né\n");
        QTest::newRow("no final newline") << QByteArray("a\né") << QByteArray("a\nnew\né");
        QTest::newRow("crlf") << QByteArray("a\r\né\r\n") << QByteArray("a\r\nnew\r\né\r\n");
        QTest::newRow("mixed") << QByteArray("a\r\né\n\n\r\n\n") << QByteArray("a\r\nnew\né\n\n\r\n\n");
        QTest::newRow("bom") << QByteArray("\uFEFFa\né\n") << QByteArray("\uFEFFa\nnew\né\n");
        QTest::newRow("latin-1") << QByteArray("a\n\xE9\n") << QByteArray("a\nnew\n\xE9\n");
        QTest::newRow("utf-16") << QByteArray::fromHex("fffe61000a00e900")
                                << QByteArray::fromHex("fffe61000a006e00650077000a00e900");
        QTest::newRow("utf-16 without bom")
            << QByteArray::fromHex("0061000a00e9") << QByteArray::fromHex("0061000a006e00650077000a00e9");
    }

    void savingKeepsTheFormat()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const TextFile file = TextFile::decode(before, "file");
        QVERIFY(file.text().startsWith("a\né"));
        QCOMPARE(file.encode(file.text()), before);
        QCOMPARE(file.encode(QString(file.text()).insert(2, "new\n")), after);
    }

    void unreadableFilesNameTheCause()
    {
        const Sandbox box;
        const auto errorOf = [](const QString& path) { return inputErrorOf([&] { TextFile::read(path); }); };
        QVERIFY(errorOf(box.path("gone")).startsWith(box.path("gone") + ": cannot be read"));
        QVERIFY(errorOf(box.path()).contains("is a folder"));
        QVERIFY(errorOf(box.write("elf", QByteArray("\177ELF\0\0\0\0", 8))).contains("binary"));
        QVERIFY(errorOf(box.write("big", QByteArray(maxRecipeBytes + 1, 'x'))).contains("limit of 5 MB"));
        QVERIFY(errorOf("/dev/zero").contains("limit of 5 MB"));
    }

    void writingKeepsModeAndLinks()
    {
        const Sandbox box;
        const QString script = box.write("real.sh", "old\n");
        QFile::setPermissions(script, QFile::permissions(script) | QFile::ExeOwner);
        QVERIFY(QFile::link(script, box.path("link.sh")));
        writeAtomically(box.path("link.sh"), "new\n");
        QCOMPARE(box.read("real.sh"), "new\n");
        QVERIFY(QFileInfo(box.path("link.sh")).isSymLink());
        QVERIFY(QFile::permissions(script).testFlag(QFile::ExeOwner));
    }

    void staleEditsWriteNothing()
    {
        const Sandbox box;
        const FileEdit fresh{box.write("a", "one\r\n"), "one\n", {{{4, 4}, "two\n"}}};
        const FileEdit stale{box.write("b", "changed\n"), "old\n", {{{0, 3}, "new"}}};
        QVERIFY(inputErrorOf([&] { writeEdits({fresh, stale}); }).contains("has changed"));
        QCOMPARE(box.read("a"), "one\r\n");
        writeEdits({fresh});
        QCOMPARE(box.read("a"), "one\r\ntwo\r\n");
    }

    void editsApplyInOrder()
    {
        QCOMPARE(applyEdits("abcdef", {{{4, 5}, "X"}, {{1, 1}, "1"}, {{1, 1}, "2"}}), "a12bcdXf");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, applyEdits("abc", {{{0, 2}, ""}, {{1, 3}, ""}}));
        QCOMPARE(smallestEdit("one two", "one and two"), (TextEdit{{4, 4}, "and "}));
        QCOMPARE(smallestEdit("😀", "😁"), (TextEdit{{0, 2}, "😁"}));
    }

    void mapsPositionsToLines()
    {
        const LineMap lines(u"ab\n\ncd\n");
        QCOMPARE(lines.lineCount(), 4);
        QCOMPARE(lines.lineAt(2), 1);
        QCOMPARE(lines.lineAt(5), 3);
        QCOMPARE(lines.columnAt(5), 2);
        QCOMPARE(lines.lineRange(3), (TextRange{4, 6}));
    }

    void unsavedTextHidesTheDisk()
    {
        const Sandbox box;
        const QString saved = box.write("b", "saved");
        const FileSet disk;
        const FileSet edited = disk.withText(saved, "typed").withText(box.path("a"), "new");
        QCOMPARE(disk.read(saved), "saved");
        QCOMPARE(edited.read(box.path() + "/./b"), "typed");
        QVERIFY(edited.isFile(box.path("a")));
        QCOMPARE(edited.fileNames(box.path()), (QStringList{"a", "b"}));
    }
};

FEEDBENCH_SUITE(TextFileTest)
#include "text_file_test.moc"
