#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/completion_list.h"
#include "widgets/form/condition_picker.h"
#include "widgets/form/form_pane.h"
#include "widgets/variants/output_graph_canvas.h"
#include "widgets/variants/output_graph_view.h"
#include "widgets/variants/variant_box.h"
#include "widgets/variants/variants_pane.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString metaYaml = R"({% set version = "1.0" %}
package:
  name: demo
  version: {{ version }}
source:
  url: https://example.org/demo-{{ version }}.tar.gz
  patches:
    - a.patch
    - b.patch  # [win]
outputs:
  - name: libdemo
    requirements:
      host:
        - zlib
{% for name in ["x", "y"] %}
        - lib{{ name }}
{% endfor %}
  - name: demo-tools
    requirements:
      run:
        - {{ pin_subpackage("libdemo", exact=True) }}
about:
  summary: Small  # stays
)";

const QString recipeYaml = R"(context:
  version: "1.0"
package:
  name: demo
  version: ${{ version }}
requirements:
  host:
    - zlib
)";

/// The window with a feedstock open, and its form.
class FormWindow : public Window {
public:
    explicit FormWindow(const QString& name = "meta.yaml", const QString& text = metaYaml)
    {
        m_box.write("recipe/" + name, text.toUtf8());
        for (const char* config : {"linux_64_", "osx_64_", "win_64_"})
            m_box.write(QString(".ci_support/%1.yaml").arg(config), "zlib:\n- '1.2'\n");
        open({m_box.path()});
        if (!QTest::qWaitFor([this] { return variant() != nullptr; }))
            throw std::runtime_error("the recipe did not render");
        action("form")->trigger();
    }

    QString text() const { return editor()->toPlainText(); }
    void turnTo(FormSection section, qsizetype scope = 0) const { part<FormPane>()->showPage(scope, section); }
    QString note(const QString& id) const { return findChild<QLabel*>("form." + id + ".note")->text(); }

    QLineEdit* enter(const QString& id) const
    {
        auto* field = findChild<QLineEdit*>("form." + id);
        if (!field)
            throw std::runtime_error("no field " + id.toStdString());
        field->setFocus();
        field->end(false);
        return field;
    }

private:
    Sandbox m_box;
};

QString with(QString text, const QString& before, const QString& after)
{
    return text.replace(before, after);
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

} // namespace

class FormWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void showsAnIssueAtItsField()
    {
        const FormWindow window(
            "meta.yaml",
            "package:\n  name: demo\n  version: '1'\nabout:\n  license: Apache 2\n  license_file: COPYING\n");
        window.turnTo(FormSection::About);
        QTRY_VERIFY(window.note("about.license").contains("SPDX"));
        window.enter("about.license")->selectAll();
        QTest::keyClicks(QApplication::focusWidget(), "MIT");
        QTRY_VERIFY(!window.note("about.license").contains("SPDX"));
    }

    void completesInTheFieldThatHasTheFocus()
    {
        const FormWindow window;
        const auto offered = [&] {
            const auto* list = window.part<FormPane>()->findChild<CompletionList*>();
            return list && list->isVisible() ? list->terms().first().name : QString();
        };
        window.turnTo(FormSection::Requirements, 2);
        const QLineEdit* adder = window.enter("outputs.1.requirements.run.add");
        press(Qt::Key_Space, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "libdem");
        QTRY_COMPARE(offered(), "libdemo");
        press(Qt::Key_Return);
        QTRY_COMPARE(adder->text(), "libdemo");
        QCOMPARE(window.text(), metaYaml);

        // From the menu too, and inside Jinja that is still open.
        window.turnTo(FormSection::About);
        const QLineEdit* summary = window.enter("about.summary");
        QTest::keyClicks(QApplication::focusWidget(), " v{{ versi");
        window.action("complete")->trigger();
        QTRY_COMPARE(offered(), "version");
        press(Qt::Key_Tab);
        QTRY_COMPARE(summary->text(), "Small v{{ version");
        QTest::keyClicks(QApplication::focusWidget(), " }}");
        QCOMPARE(window.text(), with(metaYaml, "Small", "Small v{{ version }}"));
    }

    void theEditorsKeysLeaveItAloneWhileAFieldHasTheFocus()
    {
        const FormWindow window;
        window.editor()->appendPlainText("# typed");
        const QString text = window.text();
        const auto pressAll = [&](const QWidget* field) {
            for (const char* name : {"complete", "toggleComment", "revertHunk", "fold", "goToDefinition"}) {
                const QKeyCombination keys = window.action(name)->shortcut()[0];
                press(keys.key(), keys.keyboardModifiers());
                QCOMPARE(QApplication::focusWidget(), field);
                QCOMPARE(window.text(), text);
            }
        };
        pressAll(window.enter("package.name"));

        window.action("find")->trigger();
        const auto* search = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QTest::keyClicks(QApplication::focusWidget(), "zlib");
        pressAll(search);
        window.action("undo")->trigger();
        QCOMPARE(search->text(), "");
        QCOMPARE(window.text(), text);
    }

    void takesThePlaceOfTheVariants()
    {
        const FormWindow window;
        QVERIFY(window.part<FormPane>()->isVisible() && !window.part<VariantsPane>()->isVisible());
        QVERIFY(window.part<FormPane>()->isAncestorOf(QApplication::focusWidget()));
        window.action("variantsPane")->trigger();
        QVERIFY(!window.part<FormPane>()->isVisible() && window.part<VariantsPane>()->isVisible());
        QVERIFY(!window.action("form")->isChecked());
    }

    void typingGoesToTheSetAsOneUndoStep()
    {
        const FormWindow window;
        QLineEdit* version = window.enter("package.version");
        QCOMPARE(window.editor()->currentLine(), 1);
        QVERIFY(window.note("package.version").contains("{% set version %}"));
        version->setCursorPosition(1);
        QTest::keyClicks(version, "23");
        const QString bumped = with(metaYaml, "1.0", "123.0");
        QCOMPARE(window.text(), bumped);
        QTRY_COMPARE(window.variant()->outputs.first().version, "123.0");
        QVERIFY(version->hasFocus());
        QCOMPARE(version->cursorPosition(), 3);

        QTest::keyClicks(window.enter("package.name"), "-x");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.text(), bumped);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.text(), metaYaml);
        QCOMPARE(version->text(), "1.0");
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(version->text(), "123.0");
        window.turnTo(FormSection::Source);
        QTRY_COMPARE(window.note("source.url"), "Renders as https://example.org/demo-123.0.tar.gz");
    }

    void quotesAndKeysComeAndGo()
    {
        const FormWindow window;
        window.turnTo(FormSection::About);
        QTest::keyClicks(window.enter("about.summary"), ": a");
        QCOMPARE(window.text(), with(metaYaml, "Small", "\"Small: a\""));
        for (int count = 0; count < 3; ++count)
            press(Qt::Key_Backspace);
        QCOMPARE(window.text(), metaYaml);

        QLineEdit* license = window.enter("about.license");
        QTest::keyClicks(license, "MIT {{ ver");
        QVERIFY(window.note("about.license").contains("not closed"));
        QTest::keyClicks(license, "sion }}");
        QCOMPARE(window.text(), metaYaml + "  license: MIT {{ version }}\n");
        window.enter("about.summary");
        window.enter("about.license")->selectAll();
        press(Qt::Key_Delete);
        press(Qt::Key_Return);
        QCOMPARE(window.text(), metaYaml);
    }

    void followsTheTextEvenWhenItIsBroken()
    {
        const FormWindow window;
        window.editor()->setFocus();
        window.editor()->goTo(23, 17);
        QTest::keyClicks(window.editor(), "er");
        QTRY_COMPARE(window.findChild<QLineEdit*>("form.about.summary")->text(), "Smaller");
        QVERIFY(window.editor()->hasFocus());
        window.editor()->insertPlainText("\n  license: {{ (");
        QTRY_VERIFY(window.part<FormPane>()->findChild<Banner*>()->isVisible());
        QTest::keyClicks(window.enter("about.summary"), "!");
        QVERIFY(window.text().contains("summary: Smaller!\n"));
    }

    void addsMovesAndRemovesPatches()
    {
        const FormWindow window;
        window.turnTo(FormSection::Source);
        QTest::keyClicks(window.enter("source.patches.add"), "c.patch");
        press(Qt::Key_Return);
        window.enter("source.patches.2");
        press(Qt::Key_Up, Qt::AltModifier);
        press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(window.text(), with(metaYaml, "    - a.patch", "    - c.patch\n    - a.patch"));
        press(Qt::Key_Delete, Qt::AltModifier);
        QCOMPARE(window.text(), metaYaml);
        window.enter("source.patches.1");
        press(Qt::Key_Delete, Qt::AltModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "form.source.patches.add");
    }

    void loopsAreReadOnlyAndLeadToTheirLine()
    {
        const FormWindow window;
        window.turnTo(FormSection::Requirements, 1);
        QVERIFY(window.enter("outputs.0.requirements.host.1")->isReadOnly());
        QTRY_VERIFY(window.note("outputs.0.requirements.host.1").contains("libx | y"));
        window.click("form.outputs.0.requirements.host.1.origin");
        QCOMPARE(window.editor()->currentLine(), 15);
        QVERIFY(window.editor()->hasFocus());
    }

    void thePickerShowsWhatAConditionSelects_data()
    {
        QTest::addColumn<bool>("isMeta");
        QTest::newRow("meta.yaml") << true;
        QTest::newRow("recipe.yaml") << false;
    }

    void thePickerShowsWhatAConditionSelects()
    {
        QFETCH(bool, isMeta);
        const FormWindow window(isMeta ? "meta.yaml" : "recipe.yaml", isMeta ? metaYaml : recipeYaml);
        QTRY_COMPARE(window.part<FormPane>()->findChild<VariantBox*>()->count(), 3);
        window.turnTo(FormSection::Requirements, isMeta ? 1 : 0);
        window.enter(isMeta ? "outputs.0.requirements.host.0" : "requirements.host.0");
        press(Qt::Key_Return, Qt::ControlModifier);
        auto* picker = window.part<ConditionPicker>();
        QCOMPARE(
            picker->findChild<QListWidget*>("conditionChoices")->findItems("zlib == \"1.2\"", Qt::MatchExactly).size(),
            1);
        QTest::keyClicks(picker->findChild<QLineEdit*>("condition"), "unix");
        QTRY_COMPARE(picker->findChild<QLabel*>("conditionSummary")->text(), "Selects 2 of 3 variants");
        picker->accept();
        QCOMPARE(window.text(), isMeta ? with(metaYaml, "zlib", "zlib  # [unix]")
                                       : with(recipeYaml, "zlib", "if: unix\n      then: zlib"));
    }

    void pausesWhileTheRecipeIsClosed()
    {
        const FormWindow window;
        window.action("closeTab")->trigger();
        QTRY_VERIFY(!window.findChild<QLineEdit*>("form.package.name"));
        QTRY_VERIFY(window.button("Open It"));
        window.click("Open It");
        QTRY_VERIFY(window.findChild<QLineEdit*>("form.package.name"));
    }

    void theGraphFollowsEditsAndLeadsToTheText()
    {
        const FormWindow window;
        window.action("outputGraph")->trigger();
        QCOMPARE(QApplication::focusWidget()->objectName(), "output.demo-tools");
        QVERIFY(window.findChild<QLabel*>("outputDetails")->text().contains("needs libdemo (run, exact)"));
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(window.editor()->currentLine(), 11);

        window.turnTo(FormSection::Requirements, 1);
        QTest::keyClicks(window.enter("outputs.0.requirements.run.add"), "demo-tools");
        press(Qt::Key_Return);
        window.action("outputGraph")->trigger();
        QTRY_VERIFY(window.part<OutputGraphView>()->findChild<Banner*>()->text().contains("cycle"));
        QVERIFY(window.part<OutputGraphCanvas>()->graph().nodes.first().isInCycle);
    }
};

FEEDBENCH_SUITE(FormWindowTest)
#include "form_window_test.moc"
