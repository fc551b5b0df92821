#include "tests/support/dialogs.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/gutter.h"
#include "widgets/editor/search_options.h"

#include <QAction>
#include <QLineEdit>
#include <QTest>
#include <QTextBlock>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct Editor {
    Editor() { tabs.show(); }
    EditorPage* open(const QString& name, const QByteArray& content) { return tabs.edit(box.write(name, content)); }

    Sandbox box;
    DocumentSet documents;
    EditorTabs tabs{&documents};
};

[[maybe_unused]] QColor colourOf(const EditorPage* page, const QString& word)
{
    const int position = static_cast<int>(page->document()->text().indexOf(word));
    const QTextBlock block = page->document()->content()->findBlock(position);
    for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
        if (TextRange{range.start, range.start + range.length}.contains(position - block.position()))
            return range.format.foreground().color();
    }
    return {};
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void savesOnlyWhatWasTyped()
    {
        Editor editor;
        EditorPage* page = editor.open("meta.yaml", "\uFEFFhost:\r\n  a\u00A0b\rc\r\n");
        page->editor()->moveCursor(QTextCursor::EndOfLine);
        QTest::keyClick(page->editor(), Qt::Key_Return);
        QTest::keyClicks(page->editor(), "- zlib");
        QCOMPARE(editor.tabs.tabText(0), "meta.yaml*");
        QVERIFY(editor.documents.snapshot().read(editor.box.path("meta.yaml")).contains("zlib"));
        QVERIFY(page->save());
        QCOMPARE(editor.tabs.tabText(0), "meta.yaml");
        QCOMPARE(editor.box.read("meta.yaml"), "\uFEFFhost:\r\n  - zlib\r\n  a\u00A0b\rc\r\n");
    }

    void indentsAndComments()
    {
        Editor editor;
        EditorPage* page = editor.open("build.sh", "a\n\n  b\n");
        page->editor()->selectAll();
        QTest::keyClick(page->editor(), Qt::Key_Tab);
        QCOMPARE(page->document()->text(), "  a\n\n    b\n");
        page->editor()->toggleComment();
        QCOMPARE(page->document()->text(), "  # a\n\n  #   b\n");
        page->editor()->toggleComment();
        QTest::keyClick(page->editor(), Qt::Key_Backtab);
        QCOMPARE(page->document()->text(), "a\n\n  b\n");
    }

    void asksBeforeDroppingUnsavedText()
    {
        Editor editor;
        QTest::keyClicks(editor.open("a", "")->editor(), "typed");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.tabs.closeTab(0));
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(editor.tabs.closeTab(0));
        QCOMPARE(editor.box.read("a"), "typed");

        QTest::keyClicks(editor.tabs.edit(editor.box.path("a"))->editor(), "more");
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(editor.tabs.closeDocuments());
        QCOMPARE(editor.documents.snapshot().read(editor.box.path("a")), "typed");
    }

    void aFailedSaveKeepsTheTab()
    {
        Editor editor;
        EditorPage* page = editor.open("folder/a", "old");
        QTest::keyClicks(page->editor(), "new ");
        QDir(editor.box.path("folder")).removeRecursively();
        editor.box.write("folder", "a file in its place");
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(!editor.tabs.closeTab(0));
        QVERIFY(page->findChild<Banner*>()->text().contains("a was removed"));
        page->findChild<Banner*>()->findChildren<QPushButton*>().rbegin()[1]->click(); // Save Again
        QVERIFY(page->findChild<Banner*>()->text().contains("folder/a: cannot be written"));
        QCOMPARE(page->document()->text(), "new old");
    }

    void aFailedSaveKeepsTheOldFile_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only") << false;
    }

    void aFailedSaveKeepsTheOldFile()
    {
        QFETCH(bool, isFull);
        Editor editor;
        EditorPage* page = editor.open("a", "old");
        QTest::keyClicks(page->editor(), "longer than ");
        QFile::setPermissions(editor.box.path(), QFile::Permissions::fromInt(0x7777));
        if (!isFull)
            QFile::setPermissions(editor.box.path("a"), QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{isFull ? 5 : usual.rlim_cur, usual.rlim_max};
        const auto handler = signal(SIGXFSZ, SIG_IGN);
        const bool leftRoot = !isFull && getuid() == 0 && setresuid(65534, 65534, 0) == 0; // Root may write anything.
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = page->save();
        setrlimit(RLIMIT_FSIZE, &usual);
        signal(SIGXFSZ, handler);
        QVERIFY(!leftRoot || setresuid(0, 0, 0) == 0);

        QVERIFY(!saved);
        QVERIFY(page->findChild<Banner*>()->text().contains("cannot be written"));
        QCOMPARE(page->document()->text(), "longer than old");
        QVERIFY(page->document()->isModified());
        QCOMPARE(editor.box.read("a"), "old");
        QCOMPARE(QDir(editor.box.path()).entryList(QDir::Files | QDir::Hidden), QStringList("a"));
    }

    void followsTheDiskUnlessTextIsUnsaved()
    {
        Editor editor;
        EditorPage* page = editor.open("a", "one\n");
        editor.box.write("a", "two\n");
        QTRY_COMPARE(page->document()->text(), "two\n");
        QVERIFY(!page->document()->isModified());

        QTest::keyClicks(page->editor(), "mine ");
        const QString mine = page->document()->text();
        editor.box.write("a", "theirs\n");
        QTRY_VERIFY(page->findChild<Banner*>()->isVisible());
        QVERIFY(!page->save());
        QCOMPARE(editor.box.read("a"), "theirs\n");

        page->findChild<Banner*>()->findChildren<QPushButton*>().end()[-2]->click();
        QCOMPARE(page->document()->text(), "theirs\n");
        page->editor()->undo();
        QCOMPARE(page->document()->text(), mine);
    }

    void oneUndoTakesBackAFixInAllItsFiles()
    {
        Editor editor;
        EditorPage* page = editor.open("a", "one two");
        const Fix fix{.edits = {{editor.box.path("a"), "one two", {{{0, 3}, "1"}, {{4, 7}, "2"}}},
                                {editor.box.write("b", "x"), "x", {{{1, 1}, "y"}}}}};
        editor.documents.apply(fix);
        QCOMPARE(page->document()->text(), "1 2");
        QCOMPARE(stateOf(fix, editor.documents.snapshot()), FixState::Applied);
        QVERIFY(inputErrorOf([&] { editor.documents.apply(fix); }).contains("has changed"));

        page->editor()->undo();
        QTRY_COMPARE(stateOf(fix, editor.documents.snapshot()), FixState::Applicable);
        QVERIFY(editor.documents.modified().isEmpty());
    }

    void findsAndReplaces()
    {
        Editor editor;
        EditorPage* page = editor.open("a", "cuda 12\nCUDA 13\n");
        FindBar* bar = page->findBar();
        bar->open(true);
        auto* find = bar->findChild<QLineEdit*>("find");
        QTest::keyClicks(find, "cuda");
        QTest::keyClick(find, Qt::Key_Return);
        QCOMPARE(page->editor()->textCursor().selectedText(), "CUDA");
        bar->findNext();
        QCOMPARE(page->editor()->currentLine(), 1);

        bar->findChild<SearchOptions*>()->findChildren<QAction*>()[1]->setChecked(true);
        find->setText(R"((\w+) (\d+))");
        bar->findChild<QLineEdit*>("replace")->setText(R"(\2=\1)");
        bar->replaceAll();
        QCOMPARE(page->document()->text(), "12=cuda\n13=CUDA\n");
        page->editor()->undo();
        QCOMPARE(page->document()->text(), "cuda 12\nCUDA 13\n");
    }

    void marksChangesSinceTheLastCommit()
    {
        Editor editor;
        editor.box.write("a", "one\ntwo\n");
        editor.box.commit();
        EditorPage* page = editor.tabs.edit(editor.box.path("a"), 2);
        QTest::keyClicks(page->editor(), "and ");
        QTRY_COMPARE(page->editor()->gutter()->changes(), (QList<LineChange>{{2, 1, 2, 1}}));
    }

    void coloursEachLanguage()
    {
#ifndef FEEDBENCH_HIGHLIGHTING
        QSKIP("Built without KSyntaxHighlighting");
#endif
        Editor editor;
        const EditorPage* recipe = editor.open("meta.yaml", "a:\n  key: \"text {{ variable }}\"  # [linux]\n# note\n");
        QTRY_VERIFY(colourOf(recipe, "key").isValid());
        QSet<QRgb> colours;
        for (const char* word : {"key", "text", "{{", "linux", "note"})
            colours.insert(colourOf(recipe, word).rgb());
        QCOMPARE(colours.size(), 5);
        QVERIFY(colourOf(recipe, "variable") != colourOf(recipe, "text"));

        for (const auto& [name, line] :
             {std::pair{"b.sh", "echo $word"}, {"b.bat", "echo %word%"}, {"b.patch", "@@ -1 +1 @@\n+word"}}) {
            const EditorPage* page = editor.open(name, line);
            QTRY_VERIFY2(colourOf(page, "word").isValid(), name);
        }
    }
};

FEEDBENCH_SUITE(EditorTest)
#include "editor_test.moc"
