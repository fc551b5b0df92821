#include "app/window/edit_commands.h"

#include "app/window/actions.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/line_commands.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace feedbench {
namespace {

LogPane* activeLog(const EditorTabs* tabs)
{
    for (QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (auto* log = qobject_cast<LogPane*>(widget))
            return log;
    }
    return tabs->currentPage() ? nullptr : qobject_cast<LogPane*>(tabs->currentWidget());
}

/// Views know their standard keys, so a menu command is its key, sent to the view and on to its parents.
void pressShortcut(QObject* view, QAction* action)
{
    const QKeyCombination keys = action->shortcut()[0];
    QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
    // Or Qt would take the key for this very shortcut again.
    action->setEnabled(false);
    if (view)
        QApplication::sendEvent(view, &press);
    action->setEnabled(true);
}

void askForLine(CodeEditor* editor)
{
    bool accepted = false;
    const int line = QInputDialog::getInt(editor, Actions::tr("Go to Line"), Actions::tr("Line:"),
                                          editor->currentLine(), 1, editor->blockCount(), 1, &accepted);
    if (accepted) {
        editor->goTo(line);
        editor->setFocus();
    }
}

/// On X11 a text field takes Ctrl+D, E, K and U for Emacs's commands, so Bump the Version would wipe a field of the
/// form. This leaves those keys to the menus.
class MenuKeysFirst : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        const int key = press->key();
        return press->modifiers() == Qt::ControlModifier &&
               (key == Qt::Key_D || key == Qt::Key_E || key == Qt::Key_K || key == Qt::Key_U);
    }
};

} // namespace

bool sendToFocusedField(QAction* action, const EditorTabs* tabs)
{
    QWidget* focus = QApplication::focusWidget();
    const auto* box = qobject_cast<QComboBox*>(focus);
    const bool isField =
        qobject_cast<QLineEdit*>(focus) || qobject_cast<QPlainTextEdit*>(focus) || (box && box->isEditable());
    if (const EditorPage* page = tabs->currentPage(); !isField || (page && focus == page->editor()))
        return false;
    pressShortcut(focus, action);
    return true;
}

void connectEditCommands(const Actions& actions, EditorTabs* tabs)
{
    auto* menuKeys = new MenuKeysFirst(tabs);
    QObject::connect(qApp, &QApplication::focusChanged, menuKeys, [menuKeys](QWidget* /*old*/, QWidget* now) {
        if (now)
            now->installEventFilter(menuKeys);
    });

    using PageCommand = std::function<void(EditorPage*)>;
    const auto route = [tabs](QAction* action, const PageCommand& onPage, void (LogPane::*onLog)() = nullptr) {
        QObject::connect(action, &QAction::triggered, tabs, [=] {
            if (LogPane* log = onLog ? activeLog(tabs) : nullptr)
                (log->*onLog)();
            else if (EditorPage* page = tabs->currentPage())
                onPage(page);
        });
    };
    route(actions.find, [](EditorPage* page) { page->findBar()->open(false); }, &LogPane::find);
    route(actions.findNext, [](EditorPage* page) { page->findBar()->findNext(); }, &LogPane::findNext);
    route(actions.findPrevious, [](EditorPage* page) { page->findBar()->findPrevious(); }, &LogPane::findPrevious);
    route(actions.replace, [](EditorPage* page) { page->findBar()->open(true); });
    route(actions.goToLine, [](EditorPage* page) { askForLine(page->editor()); });
    const auto edit = [&](QAction* action, const std::function<void(CodeEditor*)>& command) {
        route(action, [=](EditorPage* page) {
            if (!sendToFocusedField(action, tabs))
                command(page->editor());
        });
    };
    edit(actions.undo, &CodeEditor::undo);
    edit(actions.redo, &CodeEditor::redo);
    edit(actions.toggleComment, &CodeEditor::toggleComment);
    for (QAction* action : {actions.moveLinesUp, actions.moveLinesDown}) {
        edit(action, [isUp = action == actions.moveLinesUp](CodeEditor* editor) {
            editor->setTextCursor(moveLines(editor->textCursor(), isUp));
        });
    }

    for (QAction* action : {actions.cut, actions.paste, actions.selectAll}) {
        QObject::connect(action, &QAction::triggered, tabs,
                         [action] { pressShortcut(QApplication::focusWidget(), action); });
    }
    QObject::connect(actions.copy, &QAction::triggered, tabs, [tabs, action = actions.copy] {
        QWidget* focus = QApplication::focusWidget();
        if (LogPane* log = activeLog(tabs); log && log->isAncestorOf(focus) && !qobject_cast<QLineEdit*>(focus))
            log->copy();
        else
            pressShortcut(focus, action);
    });
}

} // namespace feedbench
