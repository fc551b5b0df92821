#include "models/builds/record/run_processes.h"

#include "models/builds/record/process_tree.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <csignal>
#include <unistd.h>

namespace feedbench {
namespace {

/// The words of a file in /proc that holds a command line or an environment.
QStringList wordsOf(pid_t pid, const char* name)
{
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromLocal8Bit(file.readAll()).split(QChar::Null) : QStringList();
}

QString currentFolderOf(pid_t pid)
{
    return QFile::symLinkTarget(QString("/proc/%1/cwd").arg(pid));
}

/// The tools give a script a new environment, which names the work folder in place of the run.
bool belongsTo(const BuildRun& run, pid_t pid, pid_t session)
{
    const QFileInfo own(run.ownWorkFolder());
    const QString work = (own.isSymLink() ? own.symLinkTarget() : own.filePath()) + '/';
    bool namesWorkFolder = false;
    for (const QString& variable : wordsOf(pid, "environ")) {
        const QString name = variable.section(u'=', 0, 0);
        const QString value = variable.mid(name.size() + 1);
        if (name == runVariable)
            return value == run.folder;
        namesWorkFolder = namesWorkFolder || ((name == "SRC_DIR" || name == "PREFIX") && value.startsWith(work));
    }
    // A session's number alone may have gone to a stranger since.
    return work != "/" &&
           (namesWorkFolder || (::getsid(pid) == session && (currentFolderOf(pid) + '/').startsWith(work)));
}

} // namespace

QList<pid_t> strayProcesses(const BuildRun& run, pid_t session)
{
    QList<pid_t> found = allProcesses();
    found.removeIf([&](pid_t pid) { return pid == ::getpid() || !belongsTo(run, pid, session); });
    return found.isEmpty() ? found : found + descendantsOf(found);
}

void endStrayProcesses(const BuildRun& run, pid_t session)
{
    for (const pid_t pid : strayProcesses(run, session)) {
        ::kill(pid, SIGTERM);
        ::kill(pid, SIGCONT);
    }
    const QDeadlineTimer patience(timeToEnd);
    for (const QDeadlineTimer deadline(timeToEnd + timeToDie); !deadline.hasExpired(); QThread::msleep(100)) {
        const QList<pid_t> left = strayProcesses(run, session);
        if (left.isEmpty())
            return;
        for (const pid_t pid : patience.hasExpired() ? left : QList<pid_t>())
            ::kill(pid, SIGKILL);
    }
}

QSet<QString> idsWithProcesses()
{
    static const QRegularExpression inFolder(R"(/(\d{8}-\d{6}-\d{3})(?:/|$))");
    QSet<QString> ids;
    for (const pid_t pid : allProcesses()) {
        QStringList paths = wordsOf(pid, "cmdline");
        paths.removeIf([](const QString& word) { return !word.endsWith("/shell.sh"); });
        for (const QString& path : paths << currentFolderOf(pid))
            ids.insert(inFolder.match(path).captured(1));
    }
    ids.remove({});
    return ids;
}

} // namespace feedbench
