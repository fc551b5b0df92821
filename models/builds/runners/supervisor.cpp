#include "models/builds/runners/supervisor.h"

#include "models/builds/monitor/fatal_watch.h"
#include "models/builds/monitor/phase_follower.h"
#include "models/builds/record/build_process.h"
#include "models/builds/record/installed_packages.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/record/replacing_stream.h"
#include "models/builds/record/run_packages.h"
#include "models/builds/record/run_processes.h"
#include "models/builds/record/secrets.h"
#include "models/builds/runners/build_cache.h"
#include "models/builds/runners/far_build.h"
#include "models/builds/runners/far_parcel.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <csignal>

namespace feedbench {
namespace {

using State = BuildRun::State;

/// The log names the user's own files, so that its links and its diagnosis lead to them, and holds no secret.
ReplacingStream logFilter(const BuildRun& run, const HandedSecrets& secrets)
{
    QMap<QString, QString> replacements = pathsForLog(run);
    replacements.insert(secrets.masks());
    return ReplacingStream(replacements);
}

class Supervisor {
public:
    Supervisor(RunStore store, const QString& id) : m_store(std::move(store)), m_run(m_store.read(id)) {}

    void run()
    {
        // Given back at the end, so that the outcome can be written to a disk that the build has filled.
        const QString reserve = m_run.folder + "/reserve";
        if (!m_run.isActive()) // It ended just before it was given this supervisor.
            return;
        try {
            writeAtomically(reserve, QByteArray(65536, ' '));
            if (!m_run.job.isSent && !waitForTurn())
                m_run.state = State::Stopped;
            else
                m_run.state = m_run.machine.isFar() ? buildFar() : buildHere();
            m_store.setSession(m_run.id, 0);
        } catch (const Cancelled&) {
            return; // The job goes on, and the next supervisor takes it up.
        } catch (const std::exception& error) {
            m_run.error = QString::fromUtf8(error.what());
        }
        if (!m_run.error.isEmpty())
            m_run.state = State::Failed;
        if (!m_run.finished.isValid())
            m_run.finished = QDateTime::currentDateTimeUtc();
        QFile::remove(reserve);
        QDir::setCurrent("/"); // A process that stands in the work folder would keep it from being deleted.
        m_store.write(m_run);
    }

private:
    /// A run whose folder was deleted can no longer be stopped by anyone, so that stops it too.
    bool mustStop() const
    {
        return (stopSignalArrived() && !m_run.machine.isFar()) || m_store.isStopRequested(m_run.id) ||
               !QFile::exists(m_run.folder);
    }

    /// Looks at no more of the runs ahead than it needs, so that a long queue costs little.
    bool waitForTurn() const
    {
        QStringList ahead = m_run.parallelLimit > 0 || !m_run.batch.isEmpty() ? m_store.ids() : QStringList();
        ahead.removeIf([this](const QString& id) { return id >= m_run.id || !goesFirst(id); });
        const qsizetype limit = std::max(1, m_run.parallelLimit);
        while (!mustStop()) {
            if (stopSignalArrived())
                throw Cancelled();
            qsizetype alive = 0;
            for (qsizetype index = ahead.size() - 1; index >= 0 && alive <= limit; --index) {
                if (m_store.isSupervised(ahead[index]))
                    ++alive;
                else
                    ahead.remove(index);
            }
            if (alive < limit)
                return true;
            QThread::msleep(alive == limit ? 200 : 1000);
        }
        return false;
    }

    bool goesFirst(const QString& id) const
    {
        try {
            if (m_run.parallelLimit == 0)
                return id == m_run.batch || (id > m_run.batch && m_store.read(id).batch == m_run.batch);
            const BuildMachine other = m_store.isSupervised(id) ? m_store.read(id).machine : BuildMachine();
            return other.host == m_run.machine.host && other.usesSlurm == m_run.machine.usesSlurm;
        } catch (const InputError&) {
            return false;
        }
    }

    void openLog()
    {
        m_log.setFileName(m_run.logPath());
        if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered))
            throw InputError(m_run.logPath(), "cannot be written: " + m_log.errorString());
        m_alreadyLogged = m_log.size();
        if (m_run.stopAtFirstError)
            m_fatalWatch.emplace(m_run);
    }

    State buildFar()
    {
        openLog();
        std::optional<ReplacingStream> filter;
        FarBuild far(m_run, m_store,
                     {.onLog = [&](QByteArrayView output) { appendToLog(filter.value().read(output)); },
                      .onTick = [this] { lookAtBuild(); },
                      .mustStop = [this] { return mustStop() || m_fatalIssue || !m_run.error.isEmpty(); }});
        if (!far.send())
            return State::Stopped;
        filter = logFilter(m_run, m_secrets);
        const State state = far.follow();
        appendToLog(filter->finish());
        recordCacheUse(m_run, far.report());
        return conclude(state);
    }

    State buildHere()
    {
        openLog();
        m_run.state = State::Running;
        m_run.started = QDateTime::currentDateTimeUtc();
        m_store.write(m_run);

        const OpenStage stage(m_run);
        ReplacingStream filter = logFilter(m_run, m_secrets);
        BuildCommand command = m_secrets.reveal(m_run.command);
        command.environment.insert(runVariable, m_run.folder);
        const bool isCached = !m_run.cache.stableName.isEmpty();
        if (isCached) {
            command = inStableFolder(m_run, command);
            command.environment.insert("FEEDBENCH_CACHE_LOGIN", remoteCacheLogin(m_run));
        }
        BuildProcess process(command, [&](QByteArrayView output) { appendToLog(filter.read(output)); });
        whileBuilding([&] { m_store.setSession(m_run.id, process.session()); });
        while (!process.exitCode() && m_run.error.isEmpty() && !m_fatalIssue && !mustStop()) {
            process.pump();
            lookAtBuild();
        }
        const bool stopped = !process.exitCode();
        // Also after a normal end: an idle Bazel server would keep its memory for hours.
        process.endAll();
        appendToLog(filter.finish());
        // After the build's own processes have gone, so that none of them can start the container afresh.
        if (stopped && !runStopCommand(command) && m_run.error.isEmpty())
            m_run.error =
                "The build may still be running, because this did not finish: " + command.stopCommand.join(u' ');
        if (isCached)
            leaveStableFolder();
        m_secrets.scrub(m_run.ownWorkFolder());
        m_run.exitCode = process.exitCode().value_or(-1);
        return conclude(stopped ? State::Stopped : m_run.exitCode == 0 ? State::Succeeded : State::Failed);
    }

    void leaveStableFolder()
    {
        runProcess({.program = "bash",
                    .arguments = {m_run.jobFolder() + "/enter.sh", "--leave"},
                    .workingFolder = "/",
                    .timeout = std::chrono::minutes(30)});
        QFile report(m_run.jobFolder() + "/cache.txt");
        recordCacheUse(m_run, report.open(QIODevice::ReadOnly) ? QString::fromUtf8(report.readAll()) : QString());
    }

    State conclude(State state)
    {
        m_run.phase = m_phases.phase();
        recordInstalledPackages(m_run);
        if (state == State::Stopped && m_fatalIssue && m_run.error.isEmpty())
            m_run.error = "Stopped at the first fatal issue: " + m_fatalIssue->title.remove(u'`');
        if (state == State::Stopped)
            return state;
        m_run.packages = collectPackages(m_run, m_store);
        recordTests();
        return state;
    }

    void recordTests()
    {
        using enum BuildRun::Untested;
        m_run.tested = !m_run.provisional && m_phases.sawTests();
        if (m_run.tested || m_run.exitCode != 0)
            m_run.untested.reset();
        else if (m_run.packages.isEmpty() && m_run.rerunOf.isEmpty())
            m_run.untested = NoPackage;
        else if (!m_run.untested)
            m_run.untested = NoTests;
    }

    /// A failure is noted and not thrown, since the build's processes have yet to be ended.
    void whileBuilding(const std::function<void()>& write)
    {
        try {
            write();
        } catch (const InputError& error) {
            m_run.error = error.message();
        }
    }

    void lookAtBuild()
    {
        if (std::exchange(m_run.phase, m_phases.phase()) != m_phases.phase())
            whileBuilding([this] { m_store.write(m_run); });
        if (!m_nextLook.hasExpired())
            return;
        try {
            if (m_fatalWatch)
                m_fatalIssue = m_fatalWatch->check();
            if (std::exchange(m_progress, m_phases.progress()) != m_phases.progress())
                writeProgress(m_run, m_progress);
        } catch (const InputError&) {
            m_progress = {}; // No reason to end a build; the next look tries again.
        }
        m_nextLook.setRemainingTime(std::chrono::seconds(1));
    }

    void appendToLog(QByteArrayView output)
    {
        m_phases.read(output);
        // A supervisor that takes up a job reads its log from the start.
        const qint64 known = std::min<qint64>(m_alreadyLogged, output.size());
        m_alreadyLogged -= known;
        output = output.sliced(known);
        while (!output.isEmpty() && m_run.error.isEmpty()) {
            const qint64 written = m_log.write(output.data(), output.size());
            if (written > 0)
                output = output.sliced(written);
            else
                m_run.error = m_run.logPath() + ": cannot be written, so the build was ended: " + m_log.errorString();
        }
    }

    RunStore m_store;
    BuildRun m_run;
    HandedSecrets m_secrets;
    QFile m_log;
    qint64 m_alreadyLogged = 0;
    PhaseFollower m_phases;
    Progress m_progress; ///< As last written.
    QDeadlineTimer m_nextLook;
    std::optional<FatalWatch> m_fatalWatch;
    std::optional<Finding> m_fatalIssue;
};

} // namespace

void superviseRun(const QString& runFolder)
{
    catchStopSignals({SIGHUP, SIGINT, SIGTERM});
    // Past a limit on file sizes, a write then fails as it does on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const QFileInfo folder(normalPath(runFolder));
    const RunStore store(folder.path());
    if (!store.isLock(folder.fileName(), STDIN_FILENO))
        throw InputError(runFolder, "was not handed over by Feedbench; start builds with `feedbench build`");
    Supervisor(store, folder.fileName()).run();
}

} // namespace feedbench
