#include "models/builds/supervisor.h"

#include "models/builds/build_process.h"
#include "models/builds/installed_packages.h"
#include "models/builds/monitor/fatal_watch.h"
#include "models/builds/phase_follower.h"
#include "models/builds/process_tree.h"
#include "models/builds/run_store.h"
#include "models/git/repository.h"
#include "models/process/run_process.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <csignal>

namespace feedbench {
namespace {

using State = BuildRun::State;

class Supervisor {
public:
    Supervisor(RunStore store, const QString& id) : m_store(std::move(store)), m_run(m_store.read(id)) {}

    void run()
    {
        // Given back at the end, so that the outcome can be written to a disk that the build has filled.
        const QString reserve = m_run.folder + "/reserve";
        try {
            writeAtomically(reserve, QByteArray(65536, ' '));
            m_run.state = waitForTurn() ? build() : State::Stopped;
        } catch (const std::exception& error) {
            m_run.error = QString::fromUtf8(error.what());
        }
        if (!m_run.error.isEmpty())
            m_run.state = State::Failed;
        m_run.finished = QDateTime::currentDateTimeUtc();
        QFile::remove(reserve);
        m_store.write(m_run);
    }

private:
    /// A run whose folder was deleted can no longer be stopped by anyone, so that stops it too.
    bool mustStop() const
    {
        return stopSignalArrived() || m_store.isStopRequested(m_run.id) || !QFile::exists(m_run.folder);
    }

    bool waitForTurn() const
    {
        QStringList ahead = m_run.parallelLimit > 0 ? m_store.ids() : QStringList();
        while (!mustStop()) {
            ahead.removeIf([this](const QString& id) { return id >= m_run.id || !m_store.isSupervised(id); });
            if (ahead.isEmpty() || ahead.size() < m_run.parallelLimit)
                return true;
            QThread::msleep(200);
        }
        return false;
    }

    State build()
    {
        m_log.setFileName(m_run.logPath());
        if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered))
            throw InputError(m_run.logPath(), "cannot be written: " + m_log.errorString());
        recordGitState();
        m_run.state = State::Running;
        m_run.started = QDateTime::currentDateTimeUtc();
        m_store.write(m_run);

        if (m_run.stopAtFirstError)
            m_fatalWatch.emplace(m_run);
        BuildProcess process(m_run.command, [this](QByteArrayView output) { appendToLog(output); });
        while (!process.exitCode() && m_run.error.isEmpty() && !m_fatalIssue && !mustStop()) {
            process.pump();
            recordPhase();
            if (m_nextLook.hasExpired())
                lookAtBuild();
        }
        const bool stopped = !process.exitCode();
        // Also after a normal end: an idle Bazel server would keep its memory for hours.
        process.endAll();
        if (stopped)
            runStopCommand();
        m_run.phase = m_phases.phase();
        m_run.exitCode = process.exitCode().value_or(-1);
        recordInstalledPackages(m_run);
        if (stopped && m_fatalIssue && m_run.error.isEmpty())
            m_run.error = "Stopped at the first fatal issue: " + m_fatalIssue->title.remove(u'`');
        if (stopped)
            return State::Stopped;
        collectPackages();
        return m_run.exitCode == 0 ? State::Succeeded : State::Failed;
    }

    /// Not before the run's turn, since the recipe may be edited while it waits.
    void recordGitState()
    {
        const auto repository = GitRepository::containing(m_run.feedstockFolder);
        if (!repository)
            return;
        m_run.gitCommit = repository->headCommit();
        if (const QString diff = repository->uncommittedDiff(); !diff.isEmpty())
            writeAtomically(m_run.diffPath(), diff.toUtf8());
    }

    void recordPhase()
    {
        if (std::exchange(m_run.phase, m_phases.phase()) == m_phases.phase())
            return;
        try {
            m_store.write(m_run);
        } catch (const InputError& error) {
            m_run.error = error.message(); // Not thrown, since the build's processes have yet to be ended.
        }
    }

    void lookAtBuild()
    {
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

    /// After the build's own processes have gone, so that none of them can start the container afresh.
    void runStopCommand()
    {
        const QStringList& command = m_run.command.stopCommand;
        if (command.isEmpty())
            return;
        const ProcessResult result = runProcess({.program = command.first(),
                                                 .arguments = command.mid(1),
                                                 .environment = QProcessEnvironment::systemEnvironment()});
        // A failure that it reports itself usually means that the container has gone already.
        if (result.outcome != ProcessResult::Outcome::Exited && m_run.error.isEmpty())
            m_run.error = "The build may still be running, because this did not finish: " + command.join(u' ');
    }

    void appendToLog(QByteArrayView output)
    {
        m_phases.read(output);
        while (!output.isEmpty() && m_run.error.isEmpty()) {
            const qint64 written = m_log.write(output.data(), output.size());
            if (written > 0)
                output = output.sliced(written);
            else
                m_run.error = m_run.logPath() + ": cannot be written, so the build was ended: " + m_log.errorString();
        }
    }

    void collectPackages()
    {
        const QDir channel(m_run.command.outputFolder);
        for (const QString& subdir : channel.entryList({"noarch", "*-*"}, QDir::Dirs, QDir::Name)) {
            const QDir folder(channel.filePath(subdir));
            if (!folder.exists("repodata.json"))
                continue;
            for (const QFileInfo& package : folder.entryInfoList({"*.conda", "*.tar.bz2"}, QDir::Files, QDir::Name)) {
                if (package.lastModified() >= m_run.started)
                    m_run.packages.append(keep(package.filePath(), subdir));
            }
            keep(folder.filePath("repodata.json"), subdir);
        }
    }

    /// Moves a file from the work folder to the run's own channel, and returns where it now is.
    QString keep(const QString& file, const QString& subdir) const
    {
        const QString folder = m_run.folder + "/packages/" + subdir;
        const QString kept = folder + '/' + QFileInfo(file).fileName();
        const bool isOurs = m_run.command.outputFolder == m_run.workFolder;
        return isOurs && QDir().mkpath(folder) && QFile::rename(file, kept) ? kept : file;
    }

    RunStore m_store;
    BuildRun m_run;
    QFile m_log;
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
