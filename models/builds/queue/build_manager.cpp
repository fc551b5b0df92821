#include "models/builds/queue/build_manager.h"

#include "models/builds/record/history_size.h"
#include "models/builds/runners/build_shell.h"
#include "models/builds/runners/launch.h"
#include "models/core/input_error.h"

#include <QFuture>
#include <QtConcurrentRun>

namespace feedbench {
namespace {

// Polled, because a supervisor's death changes no file, and watching fails on network file systems.
constexpr int busyPollMilliseconds = 250;
constexpr int idlePollMilliseconds = 2000;

} // namespace

struct BuildManager::Snapshot {
    QSet<QString> ids;
    QStringList setAside;
    QList<BuildRun> runs; ///< Those that are new or may have changed.
};

BuildManager::BuildManager(QObject* parent, RunStore store) : QObject(parent), m_store(std::move(store))
{
    m_worker.setMaxThreadCount(1);
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &BuildManager::refresh);
    refresh();
}

void BuildManager::start(const BuildRequest& request)
{
    BuildRequest limited = request;
    limited.cpuCount = request.cpuCount > 0 ? request.cpuCount : m_limits.cpuCount;
    limited.stopAtFirstError = request.stopAtFirstError || m_limits.stopAtFirstError;
    limited.usesCache = request.usesCache && m_limits.usesCache;
    perform(&m_worker, [this, limited, store = m_store, limit = request.machine.usesSlurm ? 0 : m_limits.parallel] {
        const QString id = launchBuild(limited, store, limit).id;
        QMetaObject::invokeMethod(this, [this, id] { emit launched(id); }, Qt::QueuedConnection);
    });
}

void BuildManager::rerun(const QString& id, Rerun part)
{
    perform(&m_worker, [id, part, store = m_store] { launchRerun(store.read(id), part, store); });
}

void BuildManager::openTerminal(const QString& id)
{
    perform(QThreadPool::globalInstance(),
            [id, store = m_store] { openInTerminal(buildShell(store.read(id), store)); });
}

void BuildManager::stop(const QString& id)
{
    const auto known = run(id);
    if (!known || !known->canBeStopped())
        return;
    m_stopping.insert(id);
    perform(known->isActive() ? &m_worker : QThreadPool::globalInstance(),
            [id, store = m_store] { store.requestStop(id); });
    emit changed(*known);
}

void BuildManager::remove(const QStringList& ids)
{
    perform(QThreadPool::globalInstance(), [ids, store = m_store] {
        RunsInUse inUse(store);
        for (const QString& id : ids)
            store.remove(id, inUse);
    });
}

void BuildManager::cleanUp(const CleanUp& plan)
{
    perform(QThreadPool::globalInstance(), [plan, store = m_store] { feedbench::cleanUp(store, plan); });
}

std::optional<BuildRun> BuildManager::run(const QString& id) const
{
    const auto found = std::ranges::lower_bound(m_runs, id, std::greater(), &BuildRun::id);
    return found != m_runs.end() && found->id == id ? std::optional(*found) : std::nullopt;
}

bool BuildManager::hasActiveRuns() const
{
    return std::ranges::any_of(m_runs, &BuildRun::isActive);
}

void BuildManager::perform(QThreadPool* pool, std::function<void()> operation)
{
    ++m_operations;
    QtConcurrent::run(pool, [operation = std::move(operation)] {
        try {
            operation();
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }).then(this, [this](const QString& error) {
        if (--m_operations < 10) // Few looks serve a whole matrix.
            refresh();
        if (!error.isEmpty())
            emit failed(error);
    });
}

void BuildManager::refresh()
{
    QSet<QString> ended;
    QSet<QString> queued;
    for (const BuildRun& known : std::as_const(m_runs)) {
        if (!known.canBeStopped())
            ended.insert(known.id);
        else if (known.state == BuildRun::State::Queued)
            queued.insert(known.id);
    }
    QtConcurrent::run(&m_worker, [ended, queued, store = m_store] {
        Snapshot snapshot;
        for (const QString& id : store.ids()) {
            try {
                if (!ended.contains(id) && !(queued.contains(id) && store.isWaiting(id)))
                    attend(snapshot.runs.emplaceBack(store.read(id)), store);
                snapshot.ids.insert(id);
            } catch (const InputError&) {
                // A damaged record, or one of a later version, must not hide the others.
                if (const QString aside = store.setAsideIfDamaged(id); !aside.isEmpty())
                    snapshot.setAside.append(aside);
            }
        }
        return snapshot;
    }).then(this, [this](const Snapshot& snapshot) { apply(snapshot); });
}

void BuildManager::apply(const Snapshot& snapshot)
{
    if (!m_loaded) {
        m_runs = QList(snapshot.runs.rbegin(), snapshot.runs.rend());
        m_loaded = true;
        emit loaded();
    }
    for (qsizetype index = m_runs.size() - 1; index >= 0; --index) {
        if (!snapshot.ids.contains(m_runs[index].id))
            emit removed(m_runs.takeAt(index).id);
    }
    for (const BuildRun& current : snapshot.runs)
        update(current);
    if (!snapshot.setAside.isEmpty())
        emit damagedRunsSetAside(snapshot.setAside);
    m_poll.start(hasActiveRuns() ? busyPollMilliseconds : idlePollMilliseconds);
}

void BuildManager::update(const BuildRun& run)
{
    const auto place = std::ranges::lower_bound(m_runs, run.id, std::greater(), &BuildRun::id);
    const bool isNew = place == m_runs.end() || place->id != run.id;
    const BuildRun before = isNew ? BuildRun() : *place;
    if (run == before)
        return;
    if (!run.canBeStopped())
        m_stopping.remove(run.id);
    if (isNew) {
        m_runs.insert(place, run);
        emit added(run);
    } else {
        *place = run;
    }
    emit changed(run);
    if (run.started.isValid() && !before.started.isValid())
        emit started(run);
    if (before.isActive() && !run.isActive())
        emit finished(run);
}

} // namespace feedbench
