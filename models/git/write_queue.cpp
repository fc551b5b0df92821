#include "models/git/write_queue.h"

#include <QCoreApplication>

namespace feedbench::git {

WriteQueue::WriteQueue()
{
    m_thread.setMaxThreadCount(1);
}

void WriteQueue::add(const QString& folder, const Work& work, const std::function<void()>& done)
{
    if (std::exchange(m_folder, folder) != folder || isIdle())
        m_series = {};
    ++m_pending;
    m_thread.start([this, folder, work, done, series = m_series] {
        std::function<void()> report;
        try {
            if (!series.isCancelled()) {
                report = [this, folder, done, news = work(folder)] {
                    emit succeeded(folder, news);
                    if (done)
                        done();
                };
            }
        } catch (const std::exception& error) {
            series.cancel();
            report = [this, folder, message = QString::fromUtf8(error.what())] { emit failed(folder, message); };
        }
        const auto finish = [this, report] {
            --m_pending;
            if (report)
                report();
            if (isIdle())
                emit idle();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void WriteQueue::wait(int milliseconds)
{
    m_thread.waitForDone(milliseconds);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace feedbench::git
