#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/variants/keys_view.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>
#include <QApplication>
#include <QJsonArray>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QToolTip>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QString writeFeedstock(const Sandbox& box)
{
    QByteArray recipe = "{% set version = '1.0' %}\npackage:\n  name: demo\n  version: {{ version }}\n"
                        "requirements:\n  host:\n    - zlib  # [linux]\n    - libcxx  # [osx]\nextra:\n";
    for (int number = 0; number < 200; ++number)
        recipe += "  # A comment.\n  key" + QByteArray::number(number) + ": x\n";
    box.write("recipe/meta.yaml", recipe);
    box.write("recipe/build.sh", "if [[ $target_platform == osx-* ]]; then\n  xcrun\nfi\n");
    box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\nzlib:\n- '1.3'\n");
    box.write(".ci_support/osx_arm64_.yaml", "target_platform:\n- osx-arm64\n");
    return box.path();
}

bool openOnLinux(Window& window, const Sandbox& box)
{
    window.open({writeFeedstock(box)});
    return QTest::qWaitFor([&] {
        window.session().chooseVariant("linux-64");
        return window.variant() && window.variant()->label == "linux-64";
    });
}

} // namespace

class ExplainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void dimmingFollowsTheVariantAndTheText()
    {
        const Sandbox box;
        Window window;
        QVERIFY(openOnLinux(window, box));
        CodeEditor* recipe = window.editor();
        QTRY_VERIFY(recipe->isDimmed(8) && !recipe->isDimmed(7));
        window.part<EditorTabs>()->edit(box.path("recipe/build.sh"));
        QTRY_VERIFY(window.editor()->isDimmed(2));
        window.session().chooseVariant("osx-arm64");
        QTRY_VERIFY(recipe->isDimmed(7) && !recipe->isDimmed(8) && !window.editor()->isDimmed(2));
        recipe->goTo(8, 18);
        QTest::keyClicks(recipe, "not ");
        QTRY_VERIFY(recipe->isDimmed(8));
    }

    void mouseAndKeyboardBothExplain()
    {
        const Sandbox box;
        Window window;
        QVERIFY(openOnLinux(window, box));
        QTRY_VERIFY(window.editor()->isDimmed(8));
        window.editor()->goTo(4, 17);
        const QPoint point = window.editor()->cursorRect().center();
        QTRY_VERIFY([&] {
            QHelpEvent hover(QEvent::ToolTip, point, window.editor()->viewport()->mapToGlobal(point));
            QApplication::sendEvent(window.editor()->viewport(), &hover);
            return QToolTip::text().contains("version = 1.0");
        }());
        window.editor()->goTo(8);
        window.action("explainLine")->trigger();
        QTRY_VERIFY(QToolTip::text().contains("1 of 2 variants: osx"));
    }

    void aKeyLeadsToItsLines()
    {
        const Sandbox box;
        Window window;
        QVERIFY(openOnLinux(window, box));
        auto* keys = window.part<KeysView>();
        QTRY_COMPARE(keys->findItems("zlib", Qt::MatchExactly).size(), 1);
        QTreeWidgetItem* zlib = keys->findItems("zlib", Qt::MatchExactly).first();
        keys->setCurrentItem(zlib);
        QTest::keyClick(keys, Qt::Key_Return);
        QCOMPARE(window.editor()->currentLine(), 7);
        keys->setCurrentItem(zlib->child(1));
        QTest::keyClick(keys, Qt::Key_Return);
        QCOMPARE(window.editor()->accessibleName(), "linux_64_.yaml");
        QCOMPARE(window.editor()->currentLine(), 3);
    }

    void sourceAndRenderedTextScrollTogether()
    {
        const Sandbox box;
        Window window;
        QVERIFY(openOnLinux(window, box));
        auto* rendered = window.part<VariantsPane>()->findChild<CodeEditor*>();
        window.part<VariantsPane>()->findChild<QTabWidget*>()->setCurrentWidget(rendered);
        const auto topOf = [](const CodeEditor* editor) {
            const int above = editor->verticalScrollBar()->value();
            return editor->toPlainText().section('\n', above, above);
        };
        window.editor()->verticalScrollBar()->setValue(110);
        QCOMPARE(topOf(rendered), "  key50: x");
        rendered->verticalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepAdd);
        QCOMPARE(topOf(rendered), "  key51: x");
        QCOMPARE(topOf(window.editor()), "  key51: x");
    }

    void theCommandExplainsToo()
    {
        const Sandbox box;
        QStringList arguments{"render", writeFeedstock(box), "--config", "linux_64_", "--explain"};
        const QString text = runFeedbench(arguments).output;
        QVERIFY(text.contains("zlib = 1.3\n    Counts through recipe/meta.yaml:7\n"));
        QVERIFY(text.contains("Lines left out of recipe/build.sh: 2\n"));
        const QJsonValue variant = runFeedbench(arguments << "--json").json().value("variants")[0];
        const QJsonValue zlib = variant["keys"].toArray().last();
        QCOMPARE(zlib["value_at"]["line"].toInt(), 3);
        QVERIFY(zlib["in_hash"].toBool());
        QCOMPARE(variant["left_out"][1]["lines"].toArray(), QJsonArray{8});
    }
};

FEEDBENCH_SUITE(ExplainWindowTest)
#include "explain_window_test.moc"
