#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace feedbench {

/// A value that is worked out on first use, from any thread. Copies share it.
template <typename Value>
class Deferred {
public:
    /// Holds a default value.
    Deferred() = default;
    explicit Deferred(std::function<Value()> compute) : m_state(std::make_shared<State>())
    {
        m_state->compute = std::move(compute);
    }

    const Value& operator*() const
    {
        static const Value none;
        if (!m_state)
            return none;
        std::call_once(m_state->once, [this] { m_state->value = std::exchange(m_state->compute, {})(); });
        return m_state->value;
    }

    const Value* operator->() const { return &**this; }
    bool operator==(const Deferred& other) const { return m_state == other.m_state || **this == *other; }

private:
    struct State {
        std::once_flag once;
        std::function<Value()> compute;
        Value value;
    };

    std::shared_ptr<State> m_state;
};

} // namespace feedbench
