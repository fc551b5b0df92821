#pragma once

#include "models/core/cancellation.h"

#include <QObject>

#include <functional>

namespace feedbench {

/// Runs work off the GUI thread and reports back on it. Starting again cancels the work before and drops its
/// result, as does destroying the job. Work must therefore capture values, never its owner.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~LatestJob() override;

    /// Calls `work(const Cancellation&)` on a pool thread, then `done(result)` here. An exception gives failed().
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        run([work = std::move(work), done = std::move(done)](const Cancellation& cancellation) -> Delivery {
            auto result = std::make_shared<decltype(work(cancellation))>(work(cancellation));
            return [done, result] { done(std::move(*result)); };
        });
    }

    void cancel();
    bool isRunning() const { return m_running; }

signals:
    void failed(const QString& message);
    void runningChanged(bool running);

private:
    using Delivery = std::function<void()>;

    void run(std::function<Delivery(const Cancellation&)> work);
    void setRunning(bool running);

    Cancellation m_cancellation;
    bool m_running = false;
};

} // namespace feedbench
