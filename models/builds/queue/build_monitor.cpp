#include "models/builds/queue/build_monitor.h"

#include "models/builds/queue/build_manager.h"

namespace feedbench {

struct BuildMonitor::Sample {
    BuildRun run;
    Progress progress;
    QList<ResourceWatch::Warning> shortages;
};

BuildMonitor* BuildMonitor::of(BuildManager* manager)
{
    auto* monitor = manager->findChild<BuildMonitor*>();
    return monitor ? monitor : new BuildMonitor(manager);
}

BuildMonitor::BuildMonitor(BuildManager* manager) : QObject(manager), m_manager(manager)
{
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &BuildMonitor::refresh);
    clock->start(1000);
}

RunStatus BuildMonitor::status(const BuildRun& run) const
{
    RunStatus status = run.state == BuildRun::State::Running ? m_statuses.value(run.id) : RunStatus();
    status.phase = run.phase;
    return status;
}

void BuildMonitor::refresh()
{
    QList<BuildRun> running = m_manager->runs();
    running.removeIf([](const BuildRun& run) { return run.state != BuildRun::State::Running; });
    if (m_job.isRunning() || (running.isEmpty() && m_statuses.isEmpty()))
        return;
    m_job.start(
        [running](const Cancellation&) {
            QList<Sample> samples;
            for (const BuildRun& run : running)
                samples.append({run, readProgress(run), ResourceWatch::shortages(run)});
            return samples;
        },
        [this](const QList<Sample>& samples) { apply(samples); });
}

void BuildMonitor::apply(const QList<Sample>& samples)
{
    m_statuses.clear();
    QStringList news;
    for (const auto& [run, progress, shortages] : samples) {
        RunStatus status = RunStatus::of(run, progress, m_manager->runs());
        for (const ResourceWatch::Warning& shortage : shortages)
            status.warnings.append(shortage.text);
        m_statuses.insert(run.id, status);
        news += m_watches[run.id].news(shortages);
    }
    emit changed();
    news.removeDuplicates();
    if (!news.isEmpty())
        emit warned(news.join(u' '));
}

} // namespace feedbench
