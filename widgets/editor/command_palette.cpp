#include "widgets/editor/command_palette.h"

#include "widgets/common/mnemonic.h"
#include "widgets/editor/picker.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace feedbench {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(CommandPalette)

public:
    void addMenu(const QWidget* menu, const QStringList& path)
    {
        for (QAction* action : menu->actions()) {
            if (action->isSeparator() || !action->isVisible())
                continue;
            const QStringList steps = path + QStringList{withoutMnemonic(action->text())};
            if (action->menu())
                addMenu(action->menu(), steps);
            else
                add(action, Picker::joinSteps(steps));
        }
    }

    void add(QAction* action, QString text)
    {
        if (action->isCheckable())
            text = (action->isChecked() ? tr("%1 (on)") : tr("%1 (off)")).arg(text);
        actions.append(action);
        entries.append(Picker::Entry{text, action->shortcut().toString(QKeySequence::NativeText), action->isEnabled()});
    }

    QList<QPointer<QAction>> actions;
    QList<Picker::Entry> entries;
};

} // namespace

void showCommandPalette(QMainWindow* window)
{
    Commands commands;
    commands.addMenu(window->menuBar(), {});
    auto* picker = new Picker(Commands::tr("Command"), Commands::tr("Matching commands"), window);
    picker->setEntries(commands.entries);
    // Queued, so that a command's dialog does not run inside an event of the dying pop-up.
    QObject::connect(picker, &Picker::picked, window, [actions = commands.actions](qsizetype index) {
        if (QAction* action = actions[index])
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
}

} // namespace feedbench
