#include "models/builds/record/run_store.h"

#include "models/builds/machine/far_shell.h"
#include "models/builds/record/build_process.h"
#include "models/builds/record/descriptor.h"
#include "models/builds/record/run_processes.h"
#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"
#include "models/core/set_aside.h"
#include "models/core/text_file.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace feedbench {
namespace {

const QString recordFile = "run.json";
const QString lockFile = "supervisor.lock";
const QString sessionFile = "session";
const QString stopFile = "stop";

bool isId(const QString& text)
{
    static const QRegularExpression pattern(R"(\A\d{8}-\d{6}-\d{3}\z)");
    return pattern.match(text).hasMatch();
}

Descriptor openFile(const QString& path, int flags)
{
    return Descriptor(::open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666));
}

Descriptor createFile(const QString& path)
{
    Descriptor file = openFile(path, O_RDWR | O_CREAT);
    if (!file.isOpen())
        throw InputError(path, "cannot be created: " + qt_error_string(errno));
    return file;
}

} // namespace

RunStore::RunStore() : RunStore(dataFolder() + "/runs") {}

RunStore::RunStore(QString folder) : m_folder(std::move(folder)) {}

QStringList RunStore::ids() const
{
    QStringList names = QDir(m_folder).entryList(QDir::Dirs, QDir::Name);
    names.removeIf([this](const QString& name) { return !contains(name); });
    return names;
}

bool RunStore::contains(const QString& id) const
{
    return isId(id) && QFile::exists(path(id, recordFile));
}

BuildRun RunStore::read(const QString& id) const
{
    // In this order: a supervisor writes the outcome before it lets go of the lock.
    const bool supervised = isSupervised(id);
    BuildRun run = readRecord(id);
    run.isUnattended = run.isActive() && !supervised && run.machine.isFar();
    if (run.isActive() && !supervised && !run.isUnattended) {
        run.state = BuildRun::State::Lost;
        run.error = "The build's supervisor was killed, or the machine restarted, before the build ended.";
        run.finished = QFileInfo(run.logPath()).lastModified();
        if (const pid_t session = sessionOf(id); session > 0) {
            run.hasStrays = !strayProcesses(run, session).isEmpty();
            // Looking takes time, and the processes cannot come back.
            if (!run.hasStrays && run.command.stopCommand.isEmpty())
                setSession(id, 0);
            // No process shows whether a container runs.
            run.hasStrays = run.hasStrays || QFile::exists(run.command.stopCommand.value(0));
        }
    }
    return run;
}

QString RunStore::setAsideIfDamaged(const QString& id) const
{
    QFile file(path(id, recordFile));
    if (isSupervised(id) || !file.open(QIODevice::ReadOnly))
        return {};
    return isDamagedRecord(QJsonDocument::fromJson(file.read(maxRecipeBytes)).object()) ? setAside(path(id))
                                                                                        : QString();
}

bool RunStore::isSupervised(const QString& id) const
{
    const Descriptor file = openFile(path(id, lockFile), O_RDONLY);
    return file.isOpen() && ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool RunStore::isWaiting(const QString& id) const
{
    // A job that has been sent has a place in another queue, which may change.
    return !QFile::exists(path(id, "job")) && !QFile::exists(path(id, sessionFile)) &&
           QFileInfo(path(id, "build.log")).size() == 0 && isSupervised(id);
}

QSet<QString> RunStore::idsBeingBuilt() const
{
    QSet<QString> used;
    for (const QString& id : ids()) {
        if (!isSupervised(id))
            continue;
        try {
            if (const BuildRun run = readRecord(id); run.isActive())
                used << id << run.rerunOf;
        } catch (const InputError&) {
            used << id; // A later version's, and running.
        }
    }
    used.remove({});
    return used;
}

void RunStore::requestStop(const QString& id) const
{
    if (isSupervised(id) || read(id).isUnattended) {
        createFile(path(id, stopFile));
    } else if (endStrays(id)) {
        BuildRun run = readRecord(id);
        run.state = BuildRun::State::Stopped;
        run.finished = QDateTime::currentDateTimeUtc();
        write(run);
    }
}

bool RunStore::endStrays(const QString& id) const
{
    const pid_t session = sessionOf(id);
    if (session == 0)
        return false;
    const BuildRun run = read(id);
    if (!run.hasStrays)
        return false;
    endStrayProcesses(run, session);
    if (!runStopCommand(run.command) || !strayProcesses(run, session).isEmpty())
        throw InputError(run.folder, "has processes that could not be ended");
    setSession(id, 0);
    return true;
}

bool RunStore::isStopRequested(const QString& id) const
{
    return QFile::exists(path(id, stopFile));
}

void RunStore::remove(const QString& id) const
{
    RunsInUse inUse(*this);
    remove(id, inUse);
}

void RunStore::remove(const QString& id, RunsInUse& inUse) const
{
    try {
        removeWorkFolder(id, inUse);
    } catch (const Unreachable& error) {
        // The machine may be gone for good, and the run must not then stay for ever.
        const QString left = read(id).job.root;
        removeFolder(path(id));
        throw InputError(
            {}, QString("%1\nThe build is deleted here, and its folders stay below %2.").arg(error.message(), left));
    }
    removeFolder(path(id));
}

void RunStore::removeWorkFolder(const QString& id, RunsInUse& inUse) const
{
    BuildRun run = read(id);
    if (inUse.contains(id))
        throw InputError(run.folder, "is still in use; stop the build first, and close any shell in its folders");
    if (const QString folder = run.ownWorkFolder(); !folder.isEmpty())
        removeFolder(folder);
    if (run.job.root.endsWith(u"/feedbench/far")) {
        FarShell(run.machine).ask({"far_remove", run.farWorkRoot() + '/' + id, run.farRunFolder()});
        run.job.root.clear();
        run.job.bytes = 0;
        write(run);
    }
}

BuildRun RunStore::create() const
{
    QDir().mkpath(m_folder);
    BuildRun run;
    // mkdir() is atomic, so two programs that start in one millisecond get different ids.
    for (run.created = QDateTime::currentDateTimeUtc();; run.created = run.created.addMSecs(1)) {
        run.id = run.created.toString("yyyyMMdd-HHmmss-zzz");
        run.folder = path(run.id);
        if (::mkdir(QFile::encodeName(run.folder).constData(), 0700) == 0)
            break;
        if (errno != EEXIST)
            throw InputError(m_folder, "cannot hold a new build: " + qt_error_string(errno));
    }
    createFile(run.logPath());
    return run;
}

Descriptor RunStore::lock(const QString& id) const
{
    Descriptor file = createFile(path(id, lockFile));
    if (::flock(file.number(), LOCK_EX) != 0)
        throw InputError(path(id, lockFile), "cannot be locked: " + qt_error_string(errno));
    return file;
}

Descriptor RunStore::tryLock(const QString& id) const
{
    Descriptor file = createFile(path(id, lockFile));
    return ::flock(file.number(), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : Descriptor();
}

bool RunStore::isLock(const QString& id, int descriptor) const
{
    struct stat given{};
    struct stat wanted{};
    return ::fstat(descriptor, &given) == 0 &&
           ::stat(QFile::encodeName(path(id, lockFile)).constData(), &wanted) == 0 && given.st_dev == wanted.st_dev &&
           given.st_ino == wanted.st_ino;
}

void RunStore::write(const BuildRun& run) const
{
    writeAtomically(path(run.id, recordFile), QJsonDocument(runToJson(run)).toJson());
}

void RunStore::setSession(const QString& id, pid_t session) const
{
    if (session > 0)
        writeAtomically(path(id, sessionFile), QByteArray::number(session));
    else
        QFile::remove(path(id, sessionFile));
}

pid_t RunStore::sessionOf(const QString& id) const
{
    QFile file(path(id, sessionFile));
    return file.open(QIODevice::ReadOnly) ? file.readLine().toInt() : 0;
}

QString RunStore::path(const QString& id, const QString& file) const
{
    if (!isId(id))
        throw InputError(id, "is not the id of a build");
    return QDir::cleanPath(m_folder + '/' + id + '/' + file);
}

BuildRun RunStore::readRecord(const QString& id) const
{
    return runFromJson(QJsonDocument::fromJson(readBytes(path(id, recordFile), maxRecipeBytes)).object(), path(id));
}

bool RunsInUse::contains(const QString& id)
{
    if (m_nextLook.hasExpired()) {
        QElapsedTimer looking;
        looking.start();
        m_ids = m_store.idsBeingBuilt() + idsWithProcesses();
        // So that looking takes a fixed share of the time, however long the history is.
        m_nextLook.setRemainingTime(std::max<qint64>(100, 3 * looking.elapsed()));
    }
    try {
        return m_ids.contains(id) || m_store.read(id).canBeStopped();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace feedbench
