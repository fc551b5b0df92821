#include "models/process/run_process.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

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

QProcessEnvironment environmentWithoutSecrets()
{
    static const QRegularExpression needed(
        R"(\A(LC_\w+|TZ|TERM|USER|LOGNAME|(?i:(https?|all|no)_proxy)|SSL_CERT_(FILE|DIR)|\w+_CA_BUNDLE|GIT_SSL_CAINFO|)"
        R"(DOCKER_(HOST|EXECUTABLE)|XDG_\w+_HOME|QEMU_LD_PREFIX|CONDARC|CONDA_(OVERRIDE_\w+|BUILD_SYSROOT|SSL_VERIFY|OFFLINE|SOLVER|CHANNEL_ALIAS))\z)");
    const QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    QProcessEnvironment environment = cleanEnvironment();
    for (const QString& name : all.keys().filter(needed)) {
        if (name != u"CONDA_CHANNEL_ALIAS" || (!all.value(name).contains(u'@') && !all.value(name).contains(u"/t/")))
            environment.insert(name, all.value(name));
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
