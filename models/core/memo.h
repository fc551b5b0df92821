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
        auto value = find(key);
        if (!value) {
            value = std::make_shared<const Value>(compute());
            insert(key, value);
        }
        return value;
    }

    /// Null where nothing is remembered.
    std::shared_ptr<const Value> find(const QString& key)
    {
        const QMutexLocker lock(&m_mutex);
        const auto* known = m_values.object(key);
        return known ? *known : nullptr;
    }

    /// `characters` is the size of a value that can be far larger than its key.
    void insert(const QString& key, std::shared_ptr<const Value> value, qsizetype characters = 0)
    {
        const QMutexLocker lock(&m_mutex);
        m_values.insert(key, new std::shared_ptr<const Value>(std::move(value)), key.size() + characters + 1);
    }

private:
    static constexpr qsizetype rememberedCharacters = 2'000'000;

    QMutex m_mutex;
    QCache<QString, std::shared_ptr<const Value>> m_values{rememberedCharacters};
};

} // namespace feedbench
