#include "models/process/run_process.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace feedbench {

QProcessEnvironment cleanEnvironment()
{
    QProcessEnvironment environment;
    for (const char* name : {"PATH", "HOME", "LANG", "LC_ALL", "TMPDIR"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    return environment;
}

ProcessResult runProcess(const ProcessRequest& request, const Cancellation& cancellation)
{
    using Outcome = ProcessResult::Outcome;
    constexpr int pollMilliseconds = 20;

    QProcess process;
    process.setWorkingDirectory(request.workingFolder);
    process.setProcessEnvironment(request.environment);
    process.start(request.program, request.arguments);
    if (!process.waitForStarted())
        return {.outcome = Outcome::NotStarted, .errors = process.errorString().toUtf8()};
    process.write(request.input);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(request.timeout);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (cancellation.isCancelled() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            cancellation.throwIfCancelled();
            return {Outcome::TimedOut, -1, process.readAllStandardOutput(), process.readAllStandardError()};
        }
    }
    return {process.exitStatus() == QProcess::NormalExit ? Outcome::Exited : Outcome::Crashed, process.exitCode(),
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace feedbench
