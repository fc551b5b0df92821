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

    ProcessResult result;
    const auto collect = [&] {
        const QByteArray output = process.readAllStandardOutput();
        const QByteArray errors = process.readAllStandardError();
        result.output += output;
        result.errors += errors;
        if (request.onOutput && output.size() + errors.size() > 0)
            request.onOutput(output + errors);
    };
    const QDeadlineTimer deadline(request.timeout);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        collect();
        if (cancellation.isCancelled() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            cancellation.throwIfCancelled();
            result.outcome = Outcome::TimedOut;
            return result;
        }
    }
    collect();
    result.outcome = process.exitStatus() == QProcess::NormalExit ? Outcome::Exited : Outcome::Crashed;
    result.exitCode = process.exitCode();
    return result;
}

} // namespace feedbench
