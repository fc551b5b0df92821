#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/identity.h"
#include "app/settings.h"
#include "app/window/language.h"
#include "app/window/main_window.h"

#include <QApplication>

#include <fcntl.h>
#include <unistd.h>

namespace {

using namespace feedbench;

/// Without one, Qt would abort with a page about platform plugins.
bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Qt moves to a UTF-8 locale by itself, and would say so in four lines on every call from a container or from CI.
void silenceLocaleNotice()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("Detected locale"))
                usual(type, context, message);
        });
}

/// Qt reports damage only to the file's first reader, so this comes before the language setting is read.
QString repairSettings()
{
    const InterfaceLanguage desktop("system");
    return settings::repair();
}

/// A closed stream's number would go to the next file that is opened, and the output with it. Opened for reading
/// only, the stream still fails each write.
void holdClosedStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
    }
}

int runWindow(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(":/icons/feedbench.svg"));
    QApplication::setDesktopFileName("feedbench");
    const QString damage = repairSettings();
    const InterfaceLanguage language(settings::language());
    theme::apply(settings::colourScheme());
    MainWindow window;
    window.show();
    if (const QStringList paths = QApplication::arguments().mid(1); paths.isEmpty())
        window.reopenLastSession();
    else if (paths.first() == "--example")
        window.openExample();
    else
        window.open(paths);
    if (!damage.isEmpty())
        window.warn(damage);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    holdClosedStreams();
    setApplicationIdentity();
    silenceLocaleNotice();
    if (argc > 1 && cli::handles(argv[1])) {
        const QCoreApplication application(argc, argv);
        return cli::run(QCoreApplication::arguments().mid(1));
    }
    if (!hasDisplay()) {
        const QString word = argc > 1 ? QString("'%1' is no command, and ").arg(argv[1]) : QString();
        cli::printError(word + "there is no display to open the window on; see `feedbench --help`");
        return cli::UnusableInput;
    }
    return runWindow(argc, argv);
}
