#include "models/session/repair/repair_store.h"

#include "models/builds/record/process_tree.h"
#include "models/builds/record/run_store.h"
#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/source/patches/patch_change.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

#include <fcntl.h>

namespace feedbench {
namespace {

constexpr int format = 1;
constexpr qint64 mostBytes = 100'000'000;
/// The last repair, and the last that changed files: a later one that changes none must not cost the undo.
constexpr QLatin1StringView lastFile("/repair.json");
constexpr QLatin1StringView writtenFile("/written.json");

/// A lock that belongs to the open file, and that can be tested without taking it.
struct flock wholeFile()
{
    struct flock region{};
    region.l_type = F_WRLCK;
    return region;
}

QStringList machineArguments(const BuildMachine& machine)
{
    if (!machine.name.isEmpty() && BuildMachine::saved().contains(machine))
        return {"--on", machine.name};
    QStringList arguments;
    if (!machine.host.isEmpty())
        arguments << "--on" << machine.host;
    if (machine.usesSlurm)
        arguments << "--slurm";
    if (!machine.folder.isEmpty())
        arguments << "--far-folder" << machine.folder;
    for (const QString& option : machine.sbatchOptions)
        arguments << "--sbatch=" + option;
    return arguments;
}

} // namespace

RepairStore::RepairStore(Feedstock feedstock)
    : m_feedstock(std::move(feedstock)),
      m_folder(
          dataFolder() + "/repairs/" +
          QString::fromLatin1(QCryptographicHash::hash(QFileInfo(m_feedstock.recipeFile).canonicalFilePath().toUtf8(),
                                                       QCryptographicHash::Sha256)
                                  .toHex()
                                  .left(16)))
{
}

std::optional<RepairRecord> RepairStore::readFile(const QString& name) const
{
    if (!QFileInfo::exists(m_folder + name))
        return std::nullopt;
    const QJsonObject object = QJsonDocument::fromJson(readBytes(m_folder + name, mostBytes)).object();
    if (object["format"] != format)
        throw InputError(m_folder + name, "is damaged, or was written by a later version of Feedbench");
    return RepairRecord::fromJson(object);
}

std::optional<RepairRecord> RepairStore::read() const
{
    const bool wasRunning = isRunning(); // First, since a repair writes its outcome before it lets go.
    std::optional<RepairRecord> record = readFile(lastFile);
    if (record && record->outcome == RepairRecord::Outcome::Running && !wasRunning && !isRunning()) {
        record->outcome = RepairRecord::Outcome::NotRepaired;
        record->note = "The repair's process was ended before it had an outcome.";
    }
    return record;
}

void RepairStore::write(const RepairRecord& record) const
{
    QJsonObject object = record.toJson();
    object["format"] = format;
    if (record.isWritten)
        writeAtomically(m_folder + writtenFile, QJsonDocument(object).toJson());
    writeAtomically(m_folder + lastFile, QJsonDocument(object).toJson());
}

Descriptor RepairStore::openLock() const
{
    return Descriptor(::open(QFile::encodeName(m_folder + "/lock").constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
}

Descriptor RepairStore::lock() const
{
    QDir().mkpath(m_folder);
    Descriptor descriptor = openLock();
    if (!descriptor.isOpen())
        throw InputError(m_folder, "cannot be written: " + qt_error_string(errno));
    if (struct flock region = wholeFile(); ::fcntl(descriptor.number(), F_OFD_SETLK, &region) != 0)
        throw InputError(m_feedstock.recipeFile, "is being repaired already. `feedbench repair --stop` ends that");
    QFile::remove(m_folder + "/stop");
    return descriptor;
}

bool RepairStore::isRunning() const
{
    const Descriptor descriptor = openLock();
    struct flock region = wholeFile();
    return descriptor.isOpen() && ::fcntl(descriptor.number(), F_OFD_GETLK, &region) == 0 && region.l_type != F_UNLCK;
}

void RepairStore::startDetached(const BuildRequest& request) const
{
    stopOrphan();
    lock();
    QFile::remove(m_folder + lastFile);
    writeAtomically(m_folder + "/unseen", {});
    QStringList arguments{"repair", m_feedstock.recipeFile};
    if (!request.config.isEmpty())
        arguments << "--config" << request.config;
    for (const auto& [key, value] : request.variant.asKeyValueRange())
        arguments << "--variant" << key + '=' + value;
    for (const QString& channel : request.channels)
        arguments << "--channel" << channel;
    arguments << machineArguments(request.machine);
    if (!request.usesCache)
        arguments << "--no-cache";
    const pid_t pid = spawnInSession(QCoreApplication::applicationDirPath() + "/feedbench", arguments,
                                     QProcessEnvironment::systemEnvironment(), -1, -1);
    reapInBackground(pid);
}

bool RepairStore::isUnseen() const
{
    return QFileInfo::exists(m_folder + "/unseen") && QFileInfo::exists(m_folder + lastFile);
}

void RepairStore::markSeen() const
{
    QFile::remove(m_folder + "/unseen");
}

void RepairStore::requestStop() const
{
    writeAtomically(m_folder + "/stop", {});
}

bool RepairStore::stopOrphan() const
{
    const RunStore runs;
    const QString id = isRunning() ? QString() : readFile(lastFile).value_or(RepairRecord()).run;
    if (id.isEmpty() || !runs.contains(id) || !runs.read(id).canBeStopped())
        return false;
    runs.requestStop(id);
    return true;
}

bool RepairStore::isStopRequested() const
{
    return QFileInfo::exists(m_folder + "/stop");
}

void RepairStore::writeFiles(const QList<RepairedFile>& files, const QStringList& unsaved) const
{
    PatchChange change;
    for (const RepairedFile& file : files) {
        const QString path = m_feedstock.root + '/' + file.name;
        if ((QFileInfo::exists(path) ? std::optional(readBytes(path, mostBytes)) : std::nullopt) != file.before)
            throw InputError(path, "has changed meanwhile, so nothing was written");
        change.addFile(m_feedstock, path, file.after);
    }
    change.writeFiles(m_feedstock, unsaved);
}

void RepairStore::undo(const QStringList& unsaved) const
{
    std::optional<RepairRecord> record = readFile(writtenFile);
    if (!record)
        throw InputError(m_feedstock.recipeFile, "has no repair to take back");
    const Descriptor held = lock();
    QList<RepairedFile> back = record->files;
    for (RepairedFile& file : back)
        std::swap(file.before, file.after);
    writeFiles(back, unsaved);
    record->isWritten = false;
    record->isUndone = true;
    write(*record);
    QFile::remove(m_folder + writtenFile);
}

} // namespace feedbench
