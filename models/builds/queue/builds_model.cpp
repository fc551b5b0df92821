#include "models/builds/queue/builds_model.h"

#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/build_monitor.h"
#include "models/builds/queue/failure_causes.h"
#include "models/builds/snapshot/stage.h"

#include <QFileInfo>
#include <QLocale>

namespace feedbench {
namespace {

QString variantText(const BuildRun& run, const QString& separator)
{
    QStringList pairs;
    for (const auto& [key, value] : run.variant.asKeyValueRange())
        pairs.append(key + '=' + value);
    return pairs.join(separator);
}

QString startText(const BuildRun& run)
{
    const QDateTime time = (run.started.isValid() ? run.started : run.created).toLocalTime();
    return time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                               : QLocale().toString(time, QLocale::ShortFormat);
}

} // namespace

BuildsModel::BuildsModel(BuildManager* manager, QObject* parent)
    : QAbstractTableModel(parent), m_manager(manager), m_monitor(BuildMonitor::of(manager)),
      m_causes(new FailureCauses(this)), m_runs(manager->runs())
{
    connect(manager, &BuildManager::loaded, this, &BuildsModel::reload);
    connect(manager, &BuildManager::added, this, &BuildsModel::insert);
    connect(manager, &BuildManager::changed, this, &BuildsModel::update);
    connect(manager, &BuildManager::removed, this, &BuildsModel::remove);
    connect(m_monitor, &BuildMonitor::changed, this, &BuildsModel::updateRunning);
    connect(m_causes, &FailureCauses::found, this, [this](const QString& id) {
        if (const int row = rowOf(id); row >= 0)
            emit dataChanged(index(row, Result), index(row, Result));
    });
}

int BuildsModel::rowOf(const QString& id) const
{
    const auto found = std::ranges::lower_bound(m_runs, id, std::greater(), &BuildRun::id);
    return found != m_runs.end() && found->id == id ? static_cast<int>(found - m_runs.begin()) : -1;
}

int BuildsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int BuildsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BuildsModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return text(m_runs[index.row()], index.column());
    if (index.isValid() && role == Qt::ToolTipRole)
        return index.column() == Config ? variantText(m_runs[index.row()], "\n") : details(m_runs[index.row()]);
    return {};
}

QVariant BuildsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Status"),  tr("Recipe"),   tr("Config"), tr("Phase"),
                       tr("Started"), tr("Duration"), tr("Result")}
        .value(section);
}

void BuildsModel::reload()
{
    beginResetModel();
    m_runs = m_manager->runs();
    endResetModel();
}

void BuildsModel::insert(const BuildRun& run)
{
    const auto row =
        static_cast<int>(std::ranges::count_if(m_runs, [&](const auto& other) { return other.id > run.id; }));
    beginInsertRows({}, row, row);
    m_runs.insert(row, run);
    endInsertRows();
}

void BuildsModel::update(const BuildRun& run)
{
    if (const int row = rowOf(run.id); row >= 0) {
        m_runs[row] = run;
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

void BuildsModel::remove(const QString& id)
{
    if (const int row = rowOf(id); row >= 0) {
        beginRemoveRows({}, row, row);
        m_runs.remove(row);
        endRemoveRows();
    }
}

void BuildsModel::updateRunning()
{
    for (int row = 0; row < rowCount(); ++row) {
        if (runAt(row).state == BuildRun::State::Running)
            emit dataChanged(index(row, Duration), index(row, Result));
    }
}

QString BuildsModel::text(const BuildRun& run, int column) const
{
    switch (column) {
    case Status:
        return statusText(run);
    case Recipe:
        return run.rerunOf.isEmpty() ? run.name : tr("%1 (re-run)").arg(run.name);
    case Config:
        if (!run.config.isEmpty())
            return run.config;
        return run.variant.isEmpty() ? tr("all variants") : variantText(run, ", ");
    case Phase:
        return run.state == BuildRun::State::Succeeded ? QString() : RunStatus::phaseText(run.phase);
    case Started:
        return startText(run);
    case Duration:
        return run.started.isValid() ? durationText(run.seconds()) : QString();
    default:
        return QStringList{jobText(run), run.state == BuildRun::State::Running ? progressText(run) : resultText(run)}
            .join(u' ')
            .trimmed();
    }
}

QString BuildsModel::statusText(const BuildRun& run) const
{
    if (m_manager->isStopping(run.id))
        return tr("Stopping");
    if (run.provisional && run.state == BuildRun::State::Succeeded)
        return tr("Provisional");
    if (!untestedText(run).isEmpty())
        return run.untested == BuildRun::Untested::NoPackage ? tr("Nothing built") : tr("Untested");
    return stateText(run.state);
}

QString BuildsModel::stateText(BuildRun::State state)
{
    return QStringList{tr("Queued"), tr("Running"), tr("Succeeded"), tr("Failed"), tr("Stopped"), tr("Lost")}.value(
        static_cast<int>(state));
}

QString BuildsModel::untestedText(const BuildRun& run)
{
    if (!run.untested || run.state != BuildRun::State::Succeeded)
        return {};
    return QStringList{tr("Not tested: this machine has no emulator for the target platform."),
                       tr("Not tested: conda-forge.yml tests only native builds."),
                       tr("Not tested: the arguments turn the tests off."),
                       tr("Not tested: only the script ran."),
                       tr("No package: the recipe may skip this variant."),
                       tr("Not tested: the log shows no test.")}
        .value(static_cast<int>(*run.untested));
}

QStringList BuildsModel::reservations(const BuildRun& run)
{
    QStringList lines{run.provisional ? QString() : untestedText(run)};
    if (!run.notFrozen.isEmpty())
        lines.append(tr("Not frozen: %1.").arg(run.notFrozen.join(", ")));
    lines.removeAll(QString());
    return lines + run.notes;
}

QString BuildsModel::cacheText(const BuildRun& run)
{
    QStringList sentences;
    for (const auto& [tool, hits, total] : run.cache.uses)
        sentences.append((tool == u"bazel" ? tr("Reused %1 of %2 Bazel actions.") : tr("Reused %1 of %2 compilations."))
                             .arg(hits)
                             .arg(total));
    return sentences.join(u' ');
}

QString BuildsModel::jobText(const BuildRun& run)
{
    if (!run.machine.isFar())
        return {};
    const QString machine = run.machine.title();
    if (run.isActive() && run.job.state == u"UNREACHABLE")
        return tr("Trying again. %1").arg(run.job.reason);
    if (!run.machine.usesSlurm || run.job.number.isEmpty())
        return tr("On %1.").arg(machine);
    const QString state = !run.isActive()            ? QString()
                          : run.job.reason.isEmpty() ? run.job.state
                                                     : QString(run.job.state + " (" + run.job.reason + ')');
    return state.isEmpty() ? tr("On %1, job %2.").arg(machine, run.job.number)
                           : tr("On %1, job %2: %3.").arg(machine, run.job.number, state);
}

QString BuildsModel::progressText(const BuildRun& run) const
{
    const RunStatus status = m_monitor->status(run);
    QStringList parts = QStringList(status.progressText()) + status.warnings;
    parts.removeAll(QString());
    return parts.join(". ");
}

QString BuildsModel::resultText(const BuildRun& run) const
{
    if (run.hasStrays)
        return tr("Its supervisor is gone, and parts of it may still run. Stop ends them.");
    if (!run.error.isEmpty())
        return run.error;
    if (run.state == BuildRun::State::Failed) {
        const QString cause = m_causes->of(run);
        const QString status = tr("%1 exited with status %2").arg(run.runner).arg(run.exitCode);
        return (QStringList(cause.isEmpty() ? status : cause) + run.notes).join(". ");
    }
    if (run.state == BuildRun::State::Succeeded && run.provisional)
        return tr("Passed, but only a full build proves it");
    if (run.state == BuildRun::State::Succeeded && !run.rerunOf.isEmpty())
        return run.untested ? untestedText(run) : tr("The tests passed");
    if (run.state == BuildRun::State::Succeeded && run.packages.isEmpty())
        return tr("No package: the recipe may skip this variant.");
    QStringList names;
    for (const QString& path : run.packages)
        names.append(QFileInfo(path).fileName());
    return (reservations(run) << names.join(", ") << cacheText(run)).join(u' ').trimmed();
}

QString BuildsModel::details(const BuildRun& run)
{
    QStringList lines{tr("Run %1").arg(run.id), run.recipeFile, run.error, originalCommand(run)};
    if (!run.gitCommit.isEmpty())
        lines.insert(2, tr("Commit %1").arg(run.gitCommit.left(10)));
    lines << jobText(run) << cacheText(run) << reservations(run) << run.packages;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace feedbench
