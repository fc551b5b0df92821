#include "models/core/latest_job.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace feedbench {
namespace {

/// More threads than cores, so that a preview never queues behind the scan of a large log.
QThreadPool* createJobPool()
{
    auto* pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(QThread::idealThreadCount() + 8);
    pool->setStackSize(8 << 20);
    return pool;
}

} // namespace

LatestJob::~LatestJob()
{
    m_cancellation.cancel();
}

void LatestJob::cancel()
{
    m_cancellation.cancel();
    setRunning(false);
}

void LatestJob::run(std::function<Delivery(const Cancellation&)> work)
{
    static QThreadPool* const pool = createJobPool();

    m_cancellation.cancel();
    m_cancellation = {};
    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, cancellation = m_cancellation] {
        watcher->deleteLater();
        if (cancellation.isCancelled())
            return;
        const Delivery deliver = watcher->result();
        setRunning(false);
        deliver();
    });
    watcher->setFuture(
        QtConcurrent::run(pool, [this, work = std::move(work), cancellation = m_cancellation]() -> Delivery {
            try {
                cancellation.throwIfCancelled();
                return work(cancellation);
            } catch (const std::exception& error) {
                // A delivery runs only while the job lives, so `this` is safe inside it.
                return [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
            }
        }));
    setRunning(true);
}

void LatestJob::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

} // namespace feedbench
