#include "models/core/chosen_encoding.h"
#include "models/core/file_set.h"
#include "models/core/line_map.h"
#include "models/core/text_file.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

#include <filesystem>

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
        QTest::newRow("utf-16") << QByteArray::fromHex("fffe61000a00e900")
                                << QByteArray::fromHex("fffe61000a006e00650077000a00e900");
        QTest::newRow("utf-16, big end first")
            << QByteArray::fromHex("feff0061000a00e9") << QByteArray::fromHex("feff0061000a006e00650077000a00e9");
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

    void invalidBytesAreReadButNotRewritten()
    {
        const TextFile file = TextFile::decode("José \uFFFD\r\n\r\nM\xFCller\r\n", "unchosen");
        QCOMPARE(file.text(), "José \uFFFD\n\nM\uFFFDller\n");
        QCOMPARE(file.invalidLine(), 3);
        QVERIFY(inputErrorOf([&] { file.encode(file.text()); }).startsWith("unchosen:3: has bytes that are not UTF-8"));
        QCOMPARE(TextFile::decode("a\n\xC3", "cut").invalidLine(), 2);
        QCOMPARE(TextFile::decode("\uFFFD", "valid").invalidLine(), 0);
        QVERIFY(inputErrorOf([] { TextFile::decode(QByteArray::fromHex("61000a00"), "a"); }).contains("--encoding"));
    }

    void aChosenEncodingKeepsEveryOtherByte()
    {
        const QByteArray mixed = "José\r\nM\xFCller\r\nM\xF6ller\r\n";
        chooseEncoding("utf8", "mixed");
        const TextFile asUtf8 = TextFile::decode(mixed, "mixed");
        QCOMPARE(asUtf8.encode("—\n" + asUtf8.text()), "—\r\n" + mixed);

        chooseEncoding("ISO-8859-1", "old");
        const TextFile asLatin1 = TextFile::decode("M\xFCller\n", "old");
        QCOMPARE(asLatin1.encode(asLatin1.text() + "é"), "M\xFCller\n\xE9");
        QCOMPARE(inputErrorOf([&] { asLatin1.encode("\n—"); }), "old:2: ISO-8859-1 cannot hold the character '—'");
        QCOMPARE(TextFile::decode("José", "old").text(), "José");

        chooseEncoding("UTF-16LE", "wide");
        QCOMPARE(TextFile::decode(QByteArray::fromHex("61000a00"), "wide").encode("b"), QByteArray::fromHex("6200"));
        QVERIFY(inputErrorOf([] { chooseEncoding("Klingon"); }).contains("no encoding is called 'Klingon'"));
    }

    void writingKeepsHardLinks()
    {
        const Sandbox box;
        std::filesystem::create_hard_link(box.write("a", "middle\n").toStdString(), box.path("b").toStdString());
        for (const QByteArray text : {"a longer text\n", "s\n"}) {
            writeAtomically(box.path("a"), text);
            QCOMPARE(box.read("b"), text);
        }
    }

    void linksDoNotLeaveTheFeedstock()
    {
        const Sandbox box;
        box.write("f/conda-forge.yml", "{}");
        box.write("f/recipe/meta.yaml", "");
        box.write("f/LICENSE", "ours");
        box.write("bare/meta.yaml", "");
        box.write("home/secret", "theirs");
        box.write("home/meta.yaml", "");
        for (const auto& [link, target] : {std::pair{"f/recipe/LICENSE", "../LICENSE"},
                                           {"f/recipe/build.sh", "../../home/secret"},
                                           {"f/recipe/folder", "../../home"},
                                           {"f/recipe/new.sh", "../../home/new"},
                                           {"bare/build.sh", "../home/secret"},
                                           {"shortcut", "f"}})
            QVERIFY(QFile::link(target, box.path(link)));

        QCOMPARE(FileSet().read(box.path("shortcut/recipe/LICENSE")), "ours");
        for (const char* name : {"f/recipe/build.sh", "shortcut/recipe/build.sh", "f/recipe/folder/secret",
                                 "f/recipe/new.sh", "f/recipe/folder/new", "bare/build.sh"}) {
            QVERIFY2(inputErrorOf([&] { FileSet().read(box.path(name)); }).contains("out of the feedstock"), name);
            QVERIFY2(inputErrorOf([&] { writeAtomically(box.path(name), "x"); }).contains("out of the feedstock"),
                     name);
        }
        QCOMPARE(box.read("home/secret"), "theirs");
        QVERIFY(!QFile::exists(box.path("home/new")));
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
