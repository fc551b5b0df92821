#include "tests/support/built_packages.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/compare/compare_view.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/explanation_view.h"
#include "widgets/form/form_pane.h"
#include "widgets/logs/log_view.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeView>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray smallRecipe = R"({% set version = "1.0" %}
package:
  name: demo
  version: {{ version }}
source:
  path: .
build:
  number: 0
requirements:
  build:
    - {{ compiler('c') }}
  host:
    - openssl  # [linux]
about:
  summary: A demo
)";

const QByteArray zlibFailure = "+ cc -c app.c\napp.c:1:10: fatal error: zlib.h: No such file or directory\n";

/// Where a widget is, for a failure's message.
QString placeOf(const QObject* object)
{
    QStringList steps;
    for (; object && steps.size() < 6; object = object->parent())
        steps.prepend(QString(object->metaObject()->className()).remove("feedbench::") + ' ' + object->objectName());
    return steps.join(" > ").simplified();
}

bool takesTab(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

bool hasName(QWidget* widget)
{
    if (const auto* button = qobject_cast<QAbstractButton*>(widget)) {
        const bool awaitsItsText = button->isHidden() && button->icon().isNull();
        return awaitsItsText || !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
    }
    // For other controls, Qt may offer the value in place of a name.
    const QList<QLabel*> labels = widget->window()->findChildren<QLabel*>();
    return !widget->accessibleName().isEmpty() || qobject_cast<QTabBar*>(widget) ||
           std::ranges::count(labels, widget, &QLabel::buddy) > 0;
}

QStringList namelessControls(const QWidget* window)
{
    QStringList faults;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        const bool isPartOfQt = widget->objectName().startsWith("qt_") || qobject_cast<QLineEdit*>(widget->parent()) ||
                                widget->inherits("QTableCornerButton") || widget->inherits("QComboBoxListView");
        if (!isPartOfQt && (takesTab(widget) || qobject_cast<QToolButton*>(widget)) && !hasName(widget))
            faults.append("No name: " + placeOf(widget));
    }
    return faults;
}

QStringList focusTraps(QWidget* window)
{
    QList<QPointer<QWidget>> stops;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->window() == window && widget->isVisible() && widget->isEnabled() && takesTab(widget))
            stops.append(widget);
    }
    QStringList faults;
    for (const QPointer<QWidget>& widget : std::as_const(stops)) {
        // In an editor Tab indents; theKeysOfThePanesLeaveTheEditor() has the way out.
        const auto* editor = qobject_cast<CodeEditor*>(widget);
        if (!widget || stops.size() == 1 || (editor && !editor->isReadOnly() && !editor->tabChangesFocus()))
            continue;
        widget->setFocus();
        for (int link = 0; link < 30 && widget && window->focusWidget() == widget; ++link)
            QTest::keyClick(widget, Qt::Key_Tab);
        if (widget && window->focusWidget() == widget)
            faults.append("Tab does not leave " + placeOf(widget));
    }
    return faults;
}

/// Qt triggers neither of two enabled shortcuts with the same keys.
QStringList sharedShortcuts(const QWidget* window)
{
    QMultiHash<QKeySequence, const QObject*> owners;
    const auto isLocal = [](const QObject* owner) {
        const auto* action = qobject_cast<const QAction*>(owner);
        return action && action->shortcutContext() != Qt::WindowShortcut;
    };
    QStringList faults;
    const auto claim = [&](const QKeySequence& keys, const QObject* owner) {
        for (const QObject* other : owners.values(keys)) {
            if (!keys.isEmpty() && (!isLocal(owner) || !isLocal(other) || owner->parent() == other->parent()))
                faults.append(keys.toString() + " is shared by " + placeOf(owner) + " and " + placeOf(other));
        }
        owners.insert(keys, owner);
    };
    for (const QAction* action : window->findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
            claim(keys, action);
    }
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->window() != window || !widget->isVisible() || !widget->isEnabled())
            continue;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            claim(button->shortcut(), button);
        else if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
            claim(QKeySequence::mnemonic(label->text()), label);
        for (const QAction* menu : qobject_cast<const QMenuBar*>(widget) ? widget->actions() : QList<QAction*>())
            claim(QKeySequence::mnemonic(menu->text()), menu);
    }
    return faults;
}

/// Walks an open menu and its submenus with the arrow keys.
QStringList unreachedCommands(QMenu* menu)
{
    QStringList faults;
    for (const QAction* action : menu->actions()) {
        if (action->isSeparator() || !action->isEnabled())
            continue;
        for (qsizetype step = 0; step < menu->actions().size() && menu->activeAction() != action; ++step)
            QTest::keyClick(menu, Qt::Key_Down);
        if (menu->activeAction() != action) {
            faults.append(action->text());
        } else if (QMenu* submenu = action->menu()) {
            QTest::keyClick(menu, Qt::Key_Right);
            faults += submenu->isVisible() ? unreachedCommands(submenu) : QStringList(action->text());
            QTest::keyClick(submenu, Qt::Key_Left);
        }
    }
    return faults;
}

} // namespace

/// Goes through the real window as someone without a mouse or a screen would.
class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_builder = std::make_unique<StandInBuilder>("");
        const Sandbox& box = m_builder->box;
        box.write("demo/recipe/meta.yaml", smallRecipe);
        box.write("demo/recipe/build.sh", "$CC $CFLAGS -c app.c\n");
        box.write("demo/.ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        box.write("demo/.ci_support/osx_arm64_.yaml", "target_platform:\n- osx-arm64\n");
        box.commit();
        box.write("demo/recipe/meta.yaml", smallRecipe + "  license: MIT\n");
        BuildRun run = m_builder->store.create();
        run.name = "demo";
        run.state = BuildRun::State::Failed;
        m_builder->store.write(run);
        m_window = std::make_unique<Window>();
    }

    void cleanup()
    {
        m_window.reset();
        m_builder.reset();
        m_faults.removeDuplicates();
        const QString faults = std::exchange(m_faults, {}).join(u'\n');
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults));
    }

    void everyViewWorksWithoutAMouse()
    {
        examine(m_window.get());
        openFeedstock();
        for (const char* name : {"find", "replace", "issuesPane", "buildsPane", "logPane", "form", "outputGraph",
                                 "matrix", "impact", "showChanges", "checkPatches", "rerender", "examine", "compare"}) {
            QTRY_VERIFY2(m_window->action(name)->isEnabled(), name);
            m_window->action(name)->trigger();
            examine(m_window.get());
        }
        m_window->open({m_builder->box.write("failed.log", zlibFailure)});
        QTRY_VERIFY(m_window->button("applyFix"));
        examine(m_window.get());
    }

    void everyComparisonWorksWithoutAMouse()
    {
        const Sandbox& box = m_builder->box;
        m_window->action("compare")->trigger();
        auto* view = m_window->part<CompareView>();
        for (const auto& [before, after] : {
                 std::pair{box.path("demo#linux_64_"), box.path("demo#osx_arm64_")},
                 {box.write("a.txt", "zlib=1.2=h0_0\n"), box.write("b.txt", "zlib=1.3=h0_0\n")},
                 {box.write("a.log", "+ cc -c app.c\n"), box.write("b.log", zlibFailure)},
                 {box.write("a.conda", condaPackage({{"a", "1"}})), box.write("b.conda", condaPackage({{"a", "22"}}))},
             }) {
            view->setSides(before, after);
            QTRY_VERIFY_WITH_TIMEOUT(view->comparison(), 60'000);
            examine(m_window.get());
        }
    }

    void everyDialogWorksWithoutAMouse_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* name : {"newRecipe", "settings", "about", "goToFile", "goToLine", "goToSymbol",
                                 "commandPalette", "bumpVersion", "buildVariants", "createBranch", "cleanUp"})
            QTest::newRow(name) << name;
    }

    void everyDialogWorksWithoutAMouse()
    {
        QFETCH(QString, command);
        openFeedstock();
        auto* action = m_window->findChild<QAction*>(command);
        QTRY_VERIFY(action->isEnabled());
        examineDialogOf([action] { action->trigger(); });
    }

    void theConditionPickerWorksWithoutAMouse()
    {
        openFeedstock();
        m_window->editor()->goTo(13);
        m_window->action("form")->trigger();
        QTRY_VERIFY(m_window->part<FormPane>()->isAncestorOf(QApplication::focusWidget()));
        examineDialogOf([] { QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier); });
    }

    void theKeyboardReachesEveryCommand()
    {
        openFeedstock();
        for (const QAction* title : m_window->menuBar()->actions()) {
            const QKeySequence keys = QKeySequence::mnemonic(title->text());
            QVERIFY2(!keys.isEmpty(), qPrintable(title->text()));
            QTest::keySequence(m_window.get(), keys);
            QTRY_COMPARE(QApplication::activePopupWidget(), title->menu());
            QCOMPARE(unreachedCommands(title->menu()), QStringList());
            title->menu()->close();
            m_window->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        }
    }

    void theKeysOfThePanesLeaveTheEditor()
    {
        openFeedstock();
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_9}) {
            QVERIFY(m_window->editor()->hasFocus());
            QTest::keyClick(m_window->editor(), key, Qt::AltModifier);
            QVERIFY(!m_window->editor()->hasFocus());
            QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        }
    }

    void theCopyKeyReachesATableOfPackages()
    {
        const Sandbox& box = m_builder->box;
        m_window->open(
            {box.write("a.conda", condaPackage({{"a", "1"}})), box.write("b.conda", condaPackage({{"b", "2"}}))});
        QTRY_VERIFY_WITH_TIMEOUT(m_window->part<CompareView>()->comparison(), 60'000);
        auto* table = m_window->part<CompareView>()->findChild<QTabWidget*>()->currentWidget()->focusProxy();
        table->setFocus();
        qobject_cast<QTreeView*>(table)->selectAll();
        QTest::keySequence(table, QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text().count(u'\n') > 1);
    }

    void aScreenReaderHearsTheCurrentLineOfALog()
    {
        m_window->open({m_builder->box.write("failed.log", zlibFailure)});
        auto* view = m_window->part<EditorTabs>()->findChild<LogView*>();
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(view);
        QTRY_VERIFY(accessible->text(QAccessible::Description).startsWith("2: app.c:1:10: fatal error"));
        QVERIFY(accessible->text(QAccessible::Description).endsWith(m_window->issues().first().title));
        QTest::keyClick(view, Qt::Key_Up);
        QCOMPARE(accessible->text(QAccessible::Description), "1: + cc -c app.c");
    }

    void codeStaysOnOneLineAndIsCopiedAsWritten()
    {
        Finding finding;
        finding.title = "Pass this flag: `--no-build-id/x`";
        ExplanationView view;
        view.setFinding(finding);
        view.show();
        const QTextBlock title = view.document()->firstBlock();
        for (int width = 260; width < 400; width += 5) {
            view.resize(width, 300);
            QVERIFY(view.document()->size().height() > 0);
            const auto lineAt = [&](qsizetype at) {
                return title.layout()->lineForTextPosition(static_cast<int>(at)).lineNumber();
            };
            QCOMPARE(lineAt(title.text().indexOf(u'-')), lineAt(title.text().size() - 1));
        }
        view.selectAll();
        view.copy();
        QVERIFY(QApplication::clipboard()->text().startsWith("Pass this flag: --no-build-id/x"));
    }

private:
    void openFeedstock()
    {
        m_window->open({m_builder->box.path("demo")});
        QTRY_VERIFY_WITH_TIMEOUT(m_window->variant(), 60'000);
    }

    /// What is on show, and every page of its tab bars but the editors'.
    void examine(QWidget* window)
    {
        const auto examinePage = [this, window] {
            QCoreApplication::processEvents();
            m_faults += namelessControls(window) + sharedShortcuts(window) + focusTraps(window);
        };
        examinePage();
        const QList<QTabBar*> found = window->findChildren<QTabBar*>();
        for (const QPointer<QTabBar>& bar : QList<QPointer<QTabBar>>(found.begin(), found.end())) {
            if (!bar || !bar->isVisible() || qobject_cast<EditorTabs*>(bar->parent()))
                continue;
            for (int turn = 0; turn < bar->count(); ++turn) {
                bar->setCurrentIndex((bar->currentIndex() + 1) % bar->count());
                examinePage();
            }
        }
    }

    /// `open` may return at once, or only when the dialog has closed.
    void examineDialogOf(const std::function<void()>& open)
    {
        bool isExamined = false;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            QWidget* popup = QApplication::activePopupWidget();
            if (QWidget* dialog = popup ? popup : QApplication::activeModalWidget()) {
                poll.stop();
                examine(dialog);
                dialog->close();
                isExamined = true;
            }
        });
        poll.start(10);
        open();
        QTRY_VERIFY(isExamined);
    }

    std::unique_ptr<StandInBuilder> m_builder;
    std::unique_ptr<Window> m_window;
    QStringList m_faults;
};

FEEDBENCH_SUITE(AccessibilityTest)
#include "accessibility_test.moc"
