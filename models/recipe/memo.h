#pragma once

#include <QCache>
#include <QMutex>

#include <memory>

namespace feedbench {

/// Remembers what was computed from a text, for any number of threads. What was used longest ago goes first.
template <typename Value>
class Memo {
public:
    /// `compute` runs outside the lock, and what it throws is not remembered.
    template <typename Compute>
    std::shared_ptr<const Value> get(const QString& key, Compute compute)
    {
        QMutexLocker lock(&m_mutex);
        if (const auto* known = m_values.object(key))
            return *known;
        lock.unlock();
        auto value = std::make_shared<const Value>(compute());
        lock.relock();
        m_values.insert(key, new std::shared_ptr<const Value>(value), key.size() + 1);
        return value;
    }

private:
    static constexpr qsizetype rememberedCharacters = 2'000'000;

    QMutex m_mutex;
    QCache<QString, std::shared_ptr<const Value>> m_values{rememberedCharacters};
};

} // namespace feedbench
