#include "models/builds/machine/far_shell.h"

#include "models/core/shell_word.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"

#include <QProcess>

namespace feedbench {
namespace {

constexpr int sshFailed = 255;
constexpr int timeRanOut = 3;
/// A login script may print a greeting first.
constexpr QByteArrayView answerMark = "feedbench-answer\n";

QStringList sshWords()
{
    return {requireTool("ssh"),         "-oBatchMode=yes",           "-oConnectTimeout=20",
            "-oServerAliveInterval=15", "-oClearAllForwardings=yes", "-oRemoteCommand=none"};
}

QByteArray scriptFor(QStringList call)
{
    std::ranges::transform(call, call.begin(), shellWord);
    return readBytes(":/runner/find_tool.sh", maxRecipeBytes) + readBytes(":/runner/far.sh", maxRecipeBytes) +
           "{ echo " + answerMark.toByteArray() + call.join(u' ').toUtf8() + "; exit; } </dev/null\n";
}

QString lastWords(const QByteArray& errors)
{
    return QString::fromUtf8(errors).trimmed().section(u'\n', -3).simplified();
}

} // namespace

FarShell::FarShell(const BuildMachine& machine) : m_machine(machine)
{
    machine.check();
}

QString FarShell::ask(const QStringList& call) const
{
    QByteArray answer;
    const QDeadlineTimer deadline(std::chrono::minutes(call.first() == u"far_queue" ? 1 : 30));
    if (!stream(call, [&](QByteArrayView bytes) { answer += bytes; }, [&] { return !deadline.hasExpired(); }))
        throw Unreachable({}, m_machine.title() + " does not answer.");
    return QString::fromUtf8(answer).trimmed();
}

bool FarShell::stream(const QStringList& call, const std::function<void(QByteArrayView)>& onOutput,
                      const std::function<bool()>& goesOn) const
{
    const QStringList words = m_machine.host.isEmpty()
                                  ? QStringList{"bash", "-s"}
                                  : sshWords() + QStringList{"-T", "--", m_machine.host, "bash", "-s"};
    QProcess process;
    process.setWorkingDirectory("/");
    process.start(words.first(), words.mid(1));
    if (!process.waitForStarted())
        throw InputError(words.first(), "cannot be started: " + process.errorString());
    process.write(scriptFor(call));
    process.closeWriteChannel();
    std::optional<QByteArray> greeting = QByteArray();
    for (bool isRunning = true; isRunning;) {
        process.waitForReadyRead(100);
        isRunning = process.state() != QProcess::NotRunning;
        QByteArray output = process.readAllStandardOutput();
        if (greeting) {
            const qsizetype mark = greeting->append(output).indexOf(answerMark);
            output = mark < 0 ? QByteArray()
                              : std::exchange(greeting, {}).value_or(QByteArray()).mid(mark + answerMark.size());
        }
        if (!output.isEmpty())
            onOutput(output);
        if (isRunning && !goesOn()) {
            process.kill();
            process.waitForFinished();
            return false;
        }
    }
    const QString said = lastWords(process.readAllStandardError());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() == sshFailed || process.exitCode() > 128)
        throw Unreachable({}, QString("%1 cannot be reached. %2").arg(m_machine.title(), said).trimmed());
    if (process.exitCode() != 0 && process.exitCode() != timeRanOut)
        throw InputError({}, QString("On %1: %2").arg(m_machine.title(), said));
    return process.exitCode() == 0;
}

void FarShell::send(const QStringList& paths, const QString& farFolder, const QStringList& options) const
{
    copy(QStringList{"--recursive", "--links", "--perms", "--times", "--keep-dirlinks"} + options + QStringList{"--"} +
         paths + QStringList{place(farFolder)});
}

void FarShell::fetch(const QString& farFolder, const QString& folder, const QStringList& options) const
{
    copy(QStringList{"--recursive", "--times", "--prune-empty-dirs"} + options +
         QStringList{"--", place(farFolder), folder + '/'});
}

QStringList FarShell::onTerminal(const QStringList& words) const
{
    return m_machine.host.isEmpty() ? words : QStringList{requireTool("ssh"), "-t", "--", m_machine.host} + words;
}

void FarShell::copy(const QStringList& arguments) const
{
    const ProcessResult result =
        runProcess({.program = requireTool("rsync"),
                    .arguments = QStringList{"--rsh=\"" + sshWords().join("\" \"") + "\" -T"} + arguments,
                    .workingFolder = "/",
                    .environment = QProcessEnvironment::systemEnvironment(),
                    .timeout = std::chrono::hours(6)});
    // rsync's statuses for a broken stream, a signal and a time-out.
    const bool isCut = result.outcome != ProcessResult::Outcome::Exited ||
                       QList{10, 12, 20, 30, 35, sshFailed}.contains(result.exitCode);
    if (isCut)
        throw Unreachable(
            {}, QString("%1 cannot be reached by rsync. %2").arg(m_machine.title(), lastWords(result.errors)));
    if (!result.succeeded())
        throw InputError(
            {}, QString("Files cannot be copied to or from %1. %2").arg(m_machine.title(), lastWords(result.errors)));
}

QString FarShell::place(const QString& path) const
{
    return (m_machine.host.isEmpty() ? QString() : QString(m_machine.host + ':')) + path + '/';
}

QMap<QString, QString> valuesIn(const QString& answer)
{
    QMap<QString, QString> values;
    for (const QString& line : answer.split(u'\n').filter(u"="))
        values.insert(line.section(u'=', 0, 0), line.section(u'=', 1).trimmed());
    return values;
}

} // namespace feedbench
