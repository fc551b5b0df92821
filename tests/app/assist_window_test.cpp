#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/breadcrumb.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/completion_list.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/folding.h"
#include "widgets/editor/gutter.h"
#include "widgets/editor/picker.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTest>
#include <QTextBlock>
#include <QToolTip>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const char* const assistRecipe = R"({% set name = 'demo' %}
package:
  name: {{ name }}-split
  version: 1
source:
  path: .
  patches:
    - fix.patch
outputs:
  - name: lib{{ name }}
    requirements:
      host:
        - zlib
)";

/// The window on a small feedstock, with a package cache of its own.
class AssistBench : public Window {
public:
    explicit AssistBench(const Sandbox& box)
    {
        box.write("recipe/meta.yaml", assistRecipe);
        box.write("recipe/fix.patch", "");
        box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\nzlib:\n- '1.3'\n");
        box.write("home/.conda/pkgs/cache/a.json", R"({"packages": {"zlib-9.1-0.conda": {}, "qqlib-1-0.conda": {}}})");
        qputenv("HOME", box.path("home").toUtf8());
        // These lead to the machine's own caches, which can take seconds to read.
        for (const char* name : {"PATH", "CONDA_PKGS_DIRS", "CONDARC", "CONDA_PREFIX", "CONDA_EXE", "MAMBA_ROOT_PREFIX",
                                 "RATTLER_CACHE_DIR", "PIXI_CACHE_DIR", "XDG_CACHE_HOME"})
            qputenv(name, box.path("home/none").toUtf8());
        open({box.path()});
    }

    bool isReady() const { return variant() && page()->folding()->startsBlock(2); }
    EditorPage* page() const { return part<EditorTabs>()->currentPage(); }
    QString line(int number) const { return editor()->document()->findBlockByNumber(number - 1).text(); }
    bool shows(int number) const { return editor()->document()->findBlockByNumber(number - 1).isVisible(); }

    QString offered() const
    {
        const auto* list = editor()->findChild<CompletionList*>();
        return list && list->isVisible() ? list->currentItem()->text() : QString();
    }

    void pick(const QString& letters) const
    {
        auto* query = findChildren<Picker*>().last()->findChild<QLineEdit*>();
        QTest::keyClicks(query, letters);
        QTest::keyClick(query, Qt::Key_Return);
    }
};

} // namespace

class AssistWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void typingOffersButOnlyTabTakes()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        CodeEditor* editor = window.editor();
        editor->goTo(13, 99);
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "- qql");
        QTRY_COMPARE(window.offered(), "qqlib");
        QTest::keyClick(editor, Qt::Key_Return);
        QCOMPARE(window.line(14).trimmed(), "- qql");
        QCOMPARE(window.offered(), "");

        QTest::keyClicks(editor, "- li");
        QTRY_COMPARE(window.offered(), "libdemo");
        QTest::keyClick(editor, Qt::Key_Tab);
        QCOMPARE(window.line(15).trimmed(), "- libdemo");
        editor->undo();
        QCOMPARE(window.line(15).trimmed(), "- li");
    }

    void askingOffersAtOnceAndEnterTakes()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        window.editor()->goTo(14);
        window.action("complete")->trigger();
        QTRY_COMPARE(window.offered(), "build");
        QTest::keyClicks(window.editor(), "bou");
        QTest::keyClick(window.editor(), Qt::Key_Return);
        QCOMPARE(window.line(14), "about:");
    }

    void oneTipHoldsHelpAndValues()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        window.editor()->goTo(13, 13);
        QTRY_VERIFY([&] {
            if (QToolTip::text().contains("9.1") && QToolTip::text().contains("zlib = 1.3"))
                return true;
            window.action("explainLine")->trigger();
            return false;
        }());
    }

    void goesToDefinitionsAndBack()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        CodeEditor* editor = window.editor();
        editor->goTo(3, 14);
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, Qt::ControlModifier, editor->cursorRect().center());
        QTRY_COMPARE(editor->currentLine(), 1);
        editor->goTo(13, 13);
        window.action("goToDefinition")->trigger();
        QTRY_COMPARE(window.page()->document()->name(), "linux_64_.yaml");
        QCOMPARE(window.editor()->currentLine(), 3);
        window.action("goBack")->trigger();
        QVERIFY(window.editor() == editor && editor->currentLine() == 13);
        window.action("goBack")->trigger();
        QCOMPARE(editor->currentLine(), 3);
        window.action("goForward")->trigger();
        QCOMPARE(editor->currentLine(), 13);

        QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(editor, &request);
        QVERIFY(editor->findChild<QMenu*>()->actions().contains(window.action("goToDefinition")));
    }

    void theOutlineNamesOutputs()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        window.editor()->goTo(13);
        QTRY_COMPARE(window.page()->breadcrumb()->text(), "meta.yaml › outputs › libdemo › requirements › host");
        window.action("goToSymbol")->trigger();
        QTRY_VERIFY(window.part<Picker>()->findChild<QListWidget*>()->count() > 0);
        window.pick("patch");
        QCOMPARE(window.editor()->currentLine(), 7);
    }

    void foldsOpenForAJumpOrAnEdit()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        CodeEditor* editor = window.editor();
        const int foldColumn = editor->gutter()->width() - 14;
        QTest::mouseClick(editor->gutter(), Qt::LeftButton, {},
                          {foldColumn, editor->visibleLines()[1].bounds.center().y()});
        QCOMPARE(editor->visibleLines()[2].line, 5);

        window.action("foldAll")->trigger();
        QVERIFY(!window.page()->document()->isModified());
        editor->goTo(13);
        QVERIFY(window.shows(13) && !window.shows(3) && !window.shows(8));

        Document* document = window.page()->document();
        document->applyEdits({TextEdit{{0, 0}, "# Above.\n"}});
        QVERIFY(window.shows(3) && !window.shows(4));
        const qsizetype version = document->text().indexOf("version: 1") + 9;
        document->applyEdits({TextEdit{{version, version + 1}, "2"}});
        QVERIFY(window.shows(5) && !window.shows(9));
        window.action("unfoldAll")->trigger();
        QVERIFY(window.shows(9));
    }

    void thePaletteRunsCommands()
    {
        const Sandbox box;
        const AssistBench window(box);
        QTRY_VERIFY(window.isReady());
        window.action("commandPalette")->trigger();
        window.pick("fold all");
        QTRY_VERIFY(!window.shows(3));
    }

    void noTwoCommandsShareAKey()
    {
        const Window window;
        QSet<QString> taken;
        for (const QAction* action : window.menuWidget()->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys.toString()), qPrintable(keys.toString()));
                taken.insert(keys.toString());
            }
        }
        QVERIFY(taken.contains("F12"));
    }
};

FEEDBENCH_SUITE(AssistWindowTest)
#include "assist_window_test.moc"
