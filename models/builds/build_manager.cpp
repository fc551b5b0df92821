#include "models/builds/build_manager.h"

#include "models/builds/build_shell.h"
#include "models/builds/history_size.h"
#include "models/builds/launch.h"
#include "models/text/input_error.h"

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
    perform(&m_worker, [limited, store = m_store, limit = m_limits.parallel] { launchBuild(limited, store, limit); });
}

void BuildManager::rerun(const QString& id, Rerun part)
{
    perform(&m_worker, [id, part, store = m_store] { launchRerun(store.read(id), part, store); });
}

void BuildManager::openTerminal(const QString& id)
{
    perform(&m_worker, [id, store = m_store] { openInTerminal(buildShell(store.read(id), store)); });
}

void BuildManager::stop(const QString& id)
{
    const auto known = run(id);
    if (!known || !known->isActive())
        return;
    m_stopping.insert(id);
    perform(&m_worker, [id, store = m_store] { store.requestStop(id); });
    emit changed(*known);
}

void BuildManager::remove(const QString& id)
{
    perform(QThreadPool::globalInstance(), [id, store = m_store] { store.remove(id); });
}

void BuildManager::cleanUp(const CleanUp& plan)
{
    perform(QThreadPool::globalInstance(), [plan, store = m_store] { feedbench::cleanUp(store, plan); });
}

std::optional<BuildRun> BuildManager::run(const QString& id) const
{
    const auto found = std::ranges::find(m_runs, id, &BuildRun::id);
    return found != m_runs.end() ? std::optional(*found) : std::nullopt;
}

bool BuildManager::hasActiveRuns() const
{
    return std::ranges::any_of(m_runs, &BuildRun::isActive);
}

void BuildManager::perform(QThreadPool* pool, std::function<void()> operation)
{
    QtConcurrent::run(pool, [operation = std::move(operation)] {
        try {
            operation();
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }).then(this, [this](const QString& error) {
        refresh();
        if (!error.isEmpty())
            emit failed(error);
    });
}

void BuildManager::refresh()
{
    QSet<QString> ended;
    for (const BuildRun& known : std::as_const(m_runs)) {
        if (!known.isActive())
            ended.insert(known.id);
    }
    QtConcurrent::run(&m_worker, [ended, store = m_store] {
        Snapshot snapshot;
        for (const QString& id : store.ids()) {
            try {
                if (!ended.contains(id))
                    snapshot.runs.append(store.read(id));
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
    for (const BuildRun& known : QList(m_runs)) {
        if (!snapshot.ids.contains(known.id)) {
            m_runs.removeOne(known);
            emit removed(known.id);
        }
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
    if (!run.isActive())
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
