#include "models/builds/runners/far_build.h"

#include "models/builds/machine/machine_survey.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/runners/far_parcel.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/cancellation.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QThread>

namespace feedbench {
namespace {

using State = BuildRun::State;

struct Ending {
    const char* name;
    const char* signs; ///< In Slurm's state for the job, or in its last words to it.
    const char* sentence;
};

const QList<Ending> endings{
    {"time-limit", "TIMEOUT|DEADLINE|DUE TO TIME LIMIT",
     "Slurm ended the job at its time limit. Ask for more with --time."},
    {"out-of-memory", "OUT_OF_MEMORY|oom.kill|xceeded (job )?memory limit",
     "Slurm killed the job for using more memory than it had. Ask for more with --mem, or lower CPU_COUNT."},
    {"preempted", "PREEMPT", "The job was preempted by one of higher priority. Build it again."},
    {"node-lost", "NODE_FAIL|BOOT_FAIL|NODE FAILURE", "The job's node was lost. Build it again."},
    {"cancelled", "CANCELLED", "The job was cancelled in Slurm, not by Feedbench."}};

QDateTime timeIn(const QMap<QString, QString>& values, const QString& name)
{
    return values.contains(name) ? QDateTime::fromSecsSinceEpoch(values[name].toLongLong()).toUTC() : QDateTime();
}

} // namespace

FarBuild::FarBuild(BuildRun& run, RunStore store, Listener listener)
    : m_run(run), m_store(std::move(store)), m_listener(std::move(listener)), m_far(run.machine),
      m_queue(run.machine, sharedFolder())
{
}

QString FarBuild::sharedFolder() const
{
    return QFileInfo(m_store.folder()).path() + "/machines";
}

bool FarBuild::send()
{
    QDir().mkpath(m_run.jobFolder());
    if (!m_run.job.number.isEmpty())
        return true;
    // One at a time, or a matrix would open more connections at once than a server takes.
    QLockFile turn(sharedFolder() + "/sending@" + m_run.machine.host);
    turn.setStaleLockTime(0);
    while (!turn.tryLock()) {
        if (!m_run.job.isSent && m_listener.mustStop())
            return false;
        pause(200);
    }
    if (!m_run.job.isSent) {
        if (m_listener.mustStop())
            return false;
        const MachineSurvey survey = MachineSurvey::of(m_run.machine);
        m_run.job.root = survey.root;
        m_run.job.home = survey.home;
        // A node may have a tool that the login host lacks, so the job looks for that itself.
        if (const QStringList obstacles = survey.obstacles({}); !obstacles.isEmpty())
            throw InputError({}, obstacles.join(u' '));
        const OpenStage stage(m_run);
        sendParcel(m_run);
        m_run.job.isSent = true;
        m_store.write(m_run);
    }
    persevere([this] { start(); });
    return true;
}

void FarBuild::start()
{
    QStringList call{"far_start", m_run.farRunFolder()};
    if (m_run.machine.usesSlurm) {
        call << "sbatch";
        if (m_run.cpuCount > 0)
            call << QString("--cpus-per-task=%1").arg(m_run.cpuCount);
        call << m_run.machine.sbatchOptions;
        if (!m_run.pullRequest.isEmpty())
            call << "--export=PATH,HOME";
    }
    m_run.job.number = m_far.ask(call);
    m_store.write(m_run);
}

State FarBuild::follow()
{
    m_since = QDateTime::currentDateTimeUtc();
    if (!m_run.machine.usesSlurm)
        m_job = {"RUNNING"};
    while (m_run.machine.usesSlurm ? !m_job.hasEnded() : !m_hasLogEnded) {
        persevere([this] {
            look();
            if (m_job.isWaiting() || m_job.hasEnded() || m_hasLogEnded)
                pause(m_isStopSent || m_hasLogEnded ? 200 : 1000);
            else
                readLog(300);
        });
    }
    State state = State::Failed;
    persevere([&] { state = conclude(); });
    return state;
}

/// A lost connection loses no job, so it is tried again for as long as the user lets it.
void FarBuild::persevere(const std::function<void()>& work)
{
    constexpr int longestPause = 30'000;
    QDeadlineTimer patience(QDeadlineTimer::Forever);
    for (int wait = 500;; wait = std::min(2 * wait, longestPause)) {
        try {
            work();
            return;
        } catch (const Unreachable& error) {
            show("UNREACHABLE", error.message());
            if (patience.hasExpired())
                throw InputError({}, error.message() + " The job could not be stopped, and may still run.");
        }
        for (int waited = 0; waited < (patience.isForever() ? wait : 2000); waited += 250) {
            pause(250);
            if (patience.isForever() && m_listener.mustStop())
                patience.setRemainingTime(std::chrono::seconds(30));
        }
    }
}

/// A signal, as at a shutdown, ends this supervisor and not the job.
void FarBuild::pause(int milliseconds) const
{
    QThread::msleep(milliseconds);
    if (stopSignalArrived() || !QFile::exists(m_run.folder))
        throw Cancelled();
}

void FarBuild::look()
{
    pause(0);
    if (!m_isStopSent && m_listener.mustStop()) {
        QLockFile turn(sharedFolder() + "/stopping@" + m_run.machine.host);
        turn.setStaleLockTime(0);
        turn.lock();
        m_far.ask({"far_stop", m_run.farRunFolder()});
        m_isStopSent = true;
        m_since = QDateTime::currentDateTimeUtc();
    }
    const std::optional<SlurmQueue::Job> known =
        m_run.machine.usesSlurm ? m_queue.job(m_run.id, m_since) : std::nullopt;
    m_job = known.value_or(m_job);
    if (known)
        show(m_job.state, m_job.reason);
}

void FarBuild::readLog(int seconds)
{
    if (!m_run.started.isValid() && seconds > 0) {
        m_run.state = State::Running;
        m_run.started = QDateTime::currentDateTimeUtc();
        m_store.write(m_run);
    }
    const auto onOutput = [this](QByteArrayView bytes) {
        m_offset += bytes.size();
        m_listener.onLog(bytes);
    };
    const QDeadlineTimer connected(std::chrono::seconds(2));
    const auto goesOn = [&] {
        if (seconds == 0)
            return true;
        m_listener.onTick();
        look();
        if (!m_run.machine.usesSlurm && connected.hasExpired())
            show({}, {});
        return !m_job.hasEnded();
    };
    m_hasLogEnded = m_far.stream({"far_log", m_run.farRunFolder(), QString::number(m_offset), QString::number(seconds)},
                                 onOutput, goesOn);
    if (m_hasLogEnded)
        m_since = QDateTime::currentDateTimeUtc();
}

void FarBuild::show(const QString& state, const QString& reason)
{
    if (m_run.job.state == state && m_run.job.reason == reason)
        return;
    m_run.job.state = state;
    m_run.job.reason = reason;
    m_store.write(m_run);
}

State FarBuild::conclude()
{
    QLockFile turn(sharedFolder() + "/ending@" + m_run.machine.host);
    turn.setStaleLockTime(0);
    if (!m_run.started.isValid()) // A cancelled queue ends all at once.
        turn.lock();
    const QString work = m_run.farWorkRoot() + '/' + m_run.id;
    m_report = m_far.ask({"far_outcome", m_run.farRunFolder(), work});
    const QMap<QString, QString> outcome = valuesIn(m_report);
    if (outcome.contains("started")) {
        m_run.started = timeIn(outcome, "started");
        readLog(0);
        fetchResults(m_run);
    }
    m_run.finished = timeIn(outcome, "finished");
    m_run.exitCode = outcome.value("status", "-1").toInt();
    m_run.job.bytes = outcome["kilobytes"].toLongLong() * 1024;
    m_run.job.state = m_run.machine.usesSlurm ? m_job.state : QString();
    m_run.job.reason.clear();
    if (m_run.exitCode == 0)
        return State::Succeeded;
    if (m_isStopSent)
        return State::Stopped;
    const QString said = m_job.state + ' ' + outcome["accounted"] + ' ' + outcome["said"];
    for (const Ending& ending : m_run.machine.usesSlurm ? endings : QList<Ending>()) {
        if (said.contains(QRegularExpression(ending.signs))) {
            m_run.job.ending = ending.name;
            m_run.error = ending.sentence;
            return State::Failed;
        }
    }
    if (m_run.exitCode < 0)
        m_run.error = QString("The job on %1 was killed, or its machine restarted, before the build ended. %2")
                          .arg(m_run.machine.title(), outcome["said"])
                          .trimmed();
    return State::Failed;
}

} // namespace feedbench
