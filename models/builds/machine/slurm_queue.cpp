#include "models/builds/machine/slurm_queue.h"

#include "models/builds/machine/far_shell.h"
#include "models/core/text_file.h"

#include <QDir>
#include <QLockFile>

namespace feedbench {
namespace {

struct Answer {
    qint64 asked = 0; ///< In milliseconds since 1970, as the next.
    qint64 changed = 0;
    QByteArray text; ///< A line for each job, or "!" and why there are none.

    static Answer read(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        return {file.readLine().trimmed().toLongLong(), file.readLine().trimmed().toLongLong(), file.readAll()};
    }

    bool isDue(const QDateTime& since) const
    {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        const qint64 calm = asked < since.toMSecsSinceEpoch() ? 0 : (asked - changed) / 5;
        return now < asked || now - asked >= std::clamp<qint64>(calm, 1000, 30'000);
    }
};

} // namespace

bool SlurmQueue::Job::isWaiting() const
{
    return state == u"PENDING" || state == u"CONFIGURING" || state.startsWith(u"RE");
}

bool SlurmQueue::Job::hasEnded() const
{
    static const QStringList ends{"",       "BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE",
                                  "FAILED", "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"};
    return ends.contains(state);
}

SlurmQueue::SlurmQueue(BuildMachine machine, const QString& folder)
    : m_machine(std::move(machine)), m_path(folder + "/queue@" + m_machine.host)
{
    QDir().mkpath(folder);
}

std::optional<SlurmQueue::Job> SlurmQueue::job(const QString& runId, const QDateTime& since) const
{
    Answer answer = Answer::read(m_path);
    QLockFile lock(m_path + ".lock");
    lock.setStaleLockTime(0);
    if (answer.isDue(since) && lock.tryLock())
        answer = Answer::read(m_path);
    if (lock.isLocked() && answer.isDue(since)) {
        answer.asked = QDateTime::currentMSecsSinceEpoch();
        QByteArray text;
        try {
            text = '\n' + FarShell(m_machine).ask({"far_queue"}).toUtf8() + '\n';
        } catch (const InputError& error) {
            text = '!' + error.message().toUtf8();
        }
        answer.changed = std::exchange(answer.text, text) == text ? answer.changed : answer.asked;
        writeAtomically(m_path,
                        QByteArray::number(answer.asked) + '\n' + QByteArray::number(answer.changed) + '\n' + text);
    }
    if (answer.asked < since.toMSecsSinceEpoch())
        return {};
    if (answer.text.startsWith('!'))
        throw Unreachable({}, QString::fromUtf8(answer.text.mid(1)));
    const qsizetype start = answer.text.indexOf("\nfeedbench-" + runId.toUtf8() + '|');
    if (start < 0)
        return Job();
    const QString line =
        QString::fromUtf8(answer.text.mid(start + 1, answer.text.indexOf('\n', start + 1) - start - 1));
    const QString reason = line.section(u'|', 2);
    return Job{line.section(u'|', 1, 1), reason == u"None" ? QString() : reason};
}

} // namespace feedbench
