#include "models/builds/runners/build_shell.h"

#include "models/builds/machine/far_shell.h"
#include "models/builds/record/run_processes.h"
#include "models/builds/runners/build_cache.h"
#include "models/builds/runners/far_parcel.h"
#include "models/builds/runners/isolation.h"
#include "models/builds/runners/kept_work.h"
#include "models/builds/runners/rerun.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/process/tools.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace feedbench {
namespace {

struct Terminal {
    QString name;
    QStringList options; ///< What stands before the command.
    QString desktop;     ///< As in XDG_CURRENT_DESKTOP.
};

/// The first two start whichever the user has chosen for the system.
const QList<Terminal> knownTerminals{
    {"xdg-terminal-exec", {}},
    {"x-terminal-emulator", {"-e"}},
    {"konsole", {"-e"}, "KDE"},
    {"ptyxis", {"--"}, "GNOME"},
    {"gnome-terminal", {"--"}, "GNOME"},
    {"kgx", {"--"}, "GNOME"},
    {"xfce4-terminal", {"-x"}, "XFCE"},
    {"mate-terminal", {"-x"}, "MATE"},
    {"qterminal", {"-e"}, "LXQt"},
    {"terminator", {"-x"}},
    {"alacritty", {"-e"}},
    {"kitty", {}},
    {"foot", {}},
    {"wezterm", {"start", "--"}},
    {"xterm", {"-e"}},
};

QString findTerminal()
{
    if (!QSettings().value(toolSettingKey("terminal")).toString().isEmpty())
        return requireTool("terminal");
    const QStringList desktops = qEnvironmentVariable("XDG_CURRENT_DESKTOP").split(':', Qt::SkipEmptyParts);
    QStringList names{qEnvironmentVariable("TERMINAL"), knownTerminals.first().name};
    for (const Terminal& terminal : knownTerminals) {
        if (desktops.contains(terminal.desktop))
            names.append(terminal.name);
    }
    for (const Terminal& terminal : knownTerminals)
        names.append(terminal.name);
    for (const QString& name : std::as_const(names)) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

} // namespace

BuildCommand buildShell(const BuildRun& run, const RunStore& store)
{
    const BuildRun original = originalOf(run, store);
    const KeptWork work = keptWork(original);
    const QString startup = original.folder + "/shell.sh";
    const bool isFar = original.machine.isFar();
    if (!isFar)
        linkStageToOriginal(original);
    // The build's own TERM describes no terminal, and a script's `set -e` would close the shell at the first slip.
    const QStringList lines{"cd -P " + shellWord(work.sourceFolder),
                            QString("export %1=shell").arg(runVariable),
                            "feedbench_term=$TERM",
                            "source " + shellWord(work.setupScript),
                            "TERM=$feedbench_term",
                            "unset feedbench_term",
                            "export RECIPE_DIR=" + shellWord(isFar ? original.snapshotFolder() + "/recipe"
                                                                   : QFileInfo(original.recipeFile).path()),
                            "set +eux",
                            R"(PS1='(build $PKG_NAME) \W \$ ')"};
    QStringList words{isFar ? "bash" : requireTool("bash"), "--rcfile", startup, "-i"};
    if (!original.pullRequest.isEmpty()) // Its code may have changed the scripts that the shell reads.
        words =
            QStringList{"/usr/bin/env", "-i", "PATH=/usr/bin:/bin", "TERM=xterm", "HOME=" + homeOf(original)} + words;
    if (isFar) {
        const FarShell far(original.machine);
        const QStringList file = onFarSide(original, {startup, lines.join(u'\n')});
        far.ask(QStringList{"far_write"} + file);
        words = far.onTerminal(
            onFarSide(original, QStringList{"bash", original.jobFolder() + "/enter.sh", "--visit"} + words));
        return {words.first(), words.mid(1), QDir::homePath()};
    }
    writeAtomically(startup, lines.join(u'\n').toUtf8() + '\n');
    const BuildCommand shell{words.first(), words.mid(1), work.sourceFolder};
    return original.cache.stableName.isEmpty() ? shell : inStableFolder(original, shell, {"--visit"});
}

void openInTerminal(const BuildCommand& command)
{
    const QString terminal = findTerminal();
    const auto known = std::ranges::find(knownTerminals, QFileInfo(terminal).fileName(), &Terminal::name);
    QStringList arguments = known != knownTerminals.end() ? known->options : QStringList("-e");
    arguments << command.program << command.arguments;
    if (terminal.isEmpty() || !QProcess::startDetached(terminal, arguments, command.currentFolder)) {
        throw InputError({},
                         "No terminal could be started. Name yours in Settings, or run this in one: " + command.text());
    }
}

} // namespace feedbench
