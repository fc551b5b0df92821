#include "models/builds/record/build_process.h"

#include "models/builds/record/process_tree.h"
#include "models/core/input_error.h"
#include "models/process/run_process.h"

#include <QDeadlineTimer>
#include <QDir>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

namespace feedbench {
namespace {

constexpr int pollMilliseconds = 100;

QProcessEnvironment environmentFor(const BuildCommand& command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* uploadToken : {"ANACONDA_API_KEY", "ANACONDA_API_TOKEN", "BINSTAR_API_TOKEN", "BINSTAR_TOKEN",
                                    "FEEDSTOCK_TOKEN", "PREFIX_API_KEY", "QUETZ_API_KEY", "STAGING_BINSTAR_TOKEN"})
        environment.remove(uploadToken);
    for (const auto& [name, value] : command.environment.asKeyValueRange()) {
        const bool isAppended = name == dockerArgumentsVariable && environment.contains(name);
        environment.insert(name, isAppended ? QString(environment.value(name) + ' ' + value) : value);
    }
    environment.insert("PWD", command.currentFolder);
    return environment;
}

} // namespace

bool runStopCommand(const BuildCommand& command)
{
    if (command.stopCommand.isEmpty())
        return true;
    const ProcessResult result = runProcess({.program = command.stopCommand.first(),
                                             .arguments = command.stopCommand.mid(1),
                                             .environment = QProcessEnvironment::systemEnvironment()});
    // A failure that it reports itself usually means that the container has gone already.
    return result.outcome == ProcessResult::Outcome::Exited;
}

BuildProcess::BuildProcess(const BuildCommand& command, Sink sink) : m_sink(std::move(sink))
{
    if (!QDir::setCurrent(command.currentFolder))
        throw InputError(command.currentFolder, "cannot be entered");
    // A pipe, not the log itself: a script that opens /dev/stdout would empty a file.
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw InputError(command.program, "cannot be started: " + qt_error_string(errno));
    m_output = Descriptor(ends[0]);
    const Descriptor writeEnd(ends[1]);
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    adoptOrphans();
    m_pid = spawnInSession(command.program, command.arguments, environmentFor(command), -1, writeEnd.number());
}

void BuildProcess::pump()
{
    readOutput(pollMilliseconds);
    reapChildren();
}

void BuildProcess::endAll()
{
    if (reapChildren()) {
        signalAll(SIGTERM);
        signalAll(SIGCONT);
    }
    for (const QDeadlineTimer deadline(timeToEnd); reapChildren() && !deadline.hasExpired();)
        readOutput(pollMilliseconds);
    // Repeated, because a process may fork between being listed and being killed.
    const QDeadlineTimer deadline(timeToDie);
    while (reapChildren() && !deadline.hasExpired()) {
        signalAll(SIGKILL);
        readOutput(pollMilliseconds);
    }
    while (readOutput(0) && !deadline.hasExpired()) {
    }
}

bool BuildProcess::readOutput(int waitMilliseconds)
{
    // poll() ignores a closed descriptor, and then only waits.
    pollfd request{.fd = m_output.number(), .events = POLLIN};
    if (::poll(&request, 1, waitMilliseconds) <= 0)
        return false;
    std::array<char, 65536> buffer;
    const ssize_t size = ::read(m_output.number(), buffer.data(), buffer.size());
    if (size > 0)
        m_sink({buffer.data(), size});
    else if (size == 0)
        m_output = Descriptor();
    return size != 0;
}

bool BuildProcess::reapChildren()
{
    int status = 0;
    pid_t pid = 0;
    while ((pid = ::waitpid(-1, &status, WNOHANG)) > 0) {
        if (pid == m_pid && !m_exitCode)
            m_exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return pid == 0;
}

void BuildProcess::signalAll(int number)
{
    QList<pid_t> targets = descendantsOf({::getpid()});
    // Without /proc, the command's process group is all that can be reached.
    if (targets.isEmpty() && !m_exitCode)
        targets.append(-m_pid);
    for (const pid_t pid : targets)
        ::kill(pid, number);
}

} // namespace feedbench
