#include "models/builds/record/history_size.h"

#include "models/builds/machine/far_shell.h"
#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"

#include <QDirIterator>

#include <sys/stat.h>

namespace feedbench {
namespace {

qint64 folderBytes(const QString& folder, const Cancellation& cancellation)
{
    constexpr qint64 blockBytes = 512;
    if (folder.isEmpty())
        return 0;
    qint64 bytes = 0;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        cancellation.throwIfCancelled();
        struct stat status{};
        if (::lstat(QFile::encodeName(entries.next()).constData(), &status) == 0 &&
            (S_ISDIR(status.st_mode) || status.st_nlink == 1))
            bytes += status.st_blocks * blockBytes;
    }
    return bytes;
}

/// One for each cache that no build is using: Bazel would fail if it lost files that it has just found.
QList<BuildRun> runsOfIdleCaches(const RunStore& store)
{
    QMap<QString, BuildRun> places{{{}, {}}}; // By host and folder.
    QSet<QString> busy;
    for (const QString& id : store.ids()) {
        try {
            const BuildRun run = store.read(id);
            const QString place = run.machine.isFar() ? QString(run.machine.host + ':' + run.job.root) : QString();
            if (!run.job.root.isEmpty())
                places.insert(place, run);
            if (run.isActive() && !run.cache.stableName.isEmpty())
                busy.insert(place);
        } catch (const InputError&) {
            continue;
        }
    }
    places.removeIf([&](const auto& each) { return busy.contains(each.key()); });
    return places.values();
}

} // namespace

QList<RunSize> measureHistory(const RunStore& store, const Cancellation& cancellation)
{
    QList<RunSize> history;
    RunsInUse inUse(store);
    for (const QString& id : store.ids()) {
        try {
            const BuildRun run = store.read(id);
            history.append({id, folderBytes(run.ownWorkFolder(), cancellation) + run.job.bytes,
                            folderBytes(run.folder, cancellation), inUse.contains(id)});
        } catch (const InputError&) {
            continue; // What cannot be read, such as the record of a later version, is not ours to delete.
        }
    }
    return history;
}

qint64 totalBytes(const QList<RunSize>& history)
{
    qint64 bytes = 0;
    for (const RunSize& run : history)
        bytes += run.workBytes + run.recordBytes;
    return bytes;
}

qint64 measureCaches(const Cancellation& cancellation)
{
    return folderBytes(workRoot() + "/cache", cancellation);
}

CleanUp planCleanUp(const QList<RunSize>& history, qint64 limit)
{
    const qint64 excess = totalBytes(history) - limit;
    CleanUp plan;
    for (const RunSize& run : history) {
        if (plan.bytes < excess && !run.isInUse && run.workBytes > 0) {
            plan.workFolders.append(run.id);
            plan.bytes += run.workBytes;
        }
    }
    for (const RunSize& run : history) {
        if (plan.bytes < excess && !run.isInUse) {
            plan.runs.append(run.id);
            plan.bytes += run.recordBytes;
        }
    }
    const QSet<QString> whole(plan.runs.cbegin(), plan.runs.cend());
    plan.workFolders.removeIf([&](const QString& id) { return whole.contains(id); });
    return plan;
}

void cleanUp(const RunStore& store, const CleanUp& plan)
{
    QMap<QString, QString> refusals; // By host.
    const auto unlessUnreachable = [&](const BuildMachine& machine, const std::function<void()>& work) {
        try {
            if (!refusals.contains(machine.host))
                work();
        } catch (const Unreachable& error) {
            refusals.insert(machine.host, error.message());
        }
    };
    // First, while the runs still name their machines.
    for (const BuildRun& run : plan.emptiesCaches ? runsOfIdleCaches(store) : QList<BuildRun>()) {
        unlessUnreachable(run.machine, [&] {
            FarShell(run.machine).ask({"far_empty_cache", run.machine.isFar() ? run.farWorkRoot() : workRoot()});
        });
    }
    RunsInUse inUse(store);
    const QSet<QString> whole(plan.runs.cbegin(), plan.runs.cend());
    for (const QString& id : plan.workFolders + plan.runs) {
        if (!store.contains(id) || inUse.contains(id))
            continue;
        unlessUnreachable(store.read(id).machine, [&] {
            store.removeWorkFolder(id, inUse);
            if (whole.contains(id))
                store.remove(id, inUse);
        });
    }
    if (!refusals.isEmpty())
        throw InputError({}, refusals.values().join(u'\n') +
                                 "\nIts builds are kept for another time. The rest is cleaned up.");
}

} // namespace feedbench
