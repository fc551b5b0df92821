#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <mutex>

namespace feedbench {

/// Carries a job's progress to the GUI thread. The job may call sender() from any thread, and may outlive the relay:
/// what it sends then is dropped.
template <typename Value>
class Relay {
public:
    explicit Relay(std::function<void(const Value&)> receive) : m_receive(std::move(receive)) { m_link->relay = this; }
    Q_DISABLE_COPY_MOVE(Relay)

    ~Relay()
    {
        const std::scoped_lock lock(m_link->mutex);
        m_link->relay = nullptr;
    }

    std::function<void(const Value&)> sender() const
    {
        return [link = m_link](const Value& value) {
            const std::scoped_lock lock(link->mutex);
            if (Relay* relay = link->relay)
                QMetaObject::invokeMethod(
                    &relay->m_context, [relay, value] { relay->m_receive(value); }, Qt::QueuedConnection);
        };
    }

private:
    struct Link {
        std::mutex mutex;
        Relay* relay = nullptr;
    };

    std::function<void(const Value&)> m_receive;
    std::shared_ptr<Link> m_link = std::make_shared<Link>();
    QObject m_context;
};

} // namespace feedbench
