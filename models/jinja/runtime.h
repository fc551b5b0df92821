#pragma once

#include "models/core/cancellation.h"
#include "models/jinja/value.h"

#include <QList>

#include <forward_list>

namespace feedbench::jinja {

/// A place where a missing value was printed, tested or computed with.
struct UndefinedUse {
    Undefined value;
    Position position;
};

/// The memory and the step budget of one evaluation. It owns every list, dict and function, so values that hold
/// themselves neither leak nor unwind recursively.
class Runtime {
public:
    explicit Runtime(Cancellation cancellation = {}, Engine engine = Engine::Jinja)
        : m_cancellation(std::move(cancellation)), m_engine(engine)
    {
    }
    Q_DISABLE_COPY_MOVE(Runtime)
    ~Runtime() = default;

    bool isMiniJinja() const { return m_engine == Engine::MiniJinja; }

    List* list(Values items = {});
    List* tuple(Values items);
    List* strings(const QStringList& texts);
    Dict* dict();
    Dict* object(std::vector<std::pair<Value, Value>> attributes);
    const Function* function(Function body);

    /// Throws Error past 10 million steps, and Cancelled.
    void spend(qint64 steps = 1)
    {
        m_steps += steps;
        if (m_steps >= m_nextCheck)
            checkBudget();
    }

    /// Counts the steps for making or scanning text of this size.
    void spendOnText(double size);
    /// Counts the steps for one pass over a string or a container.
    void spendOn(const Value& value);

    /// Notes the use where `value` is missing, and returns it. MiniJinja throws Error for a name without a value.
    const Value& use(const Value& value);
    /// Uses the value, and spells it as the engine does.
    QString print(const Value& value);
    const QList<UndefinedUse>& undefinedUses() const { return m_undefinedUses; }

    Position position() const { return m_position; }
    void moveTo(Position position) { m_position = position; }

private:
    void checkBudget();

    Cancellation m_cancellation;
    Engine m_engine;
    qint64 m_steps = 0;
    qint64 m_nextCheck = 0;
    Position m_position;
    QList<UndefinedUse> m_undefinedUses;
    std::forward_list<List> m_lists;
    std::forward_list<Dict> m_dicts;
    std::forward_list<Function> m_functions;
};

} // namespace feedbench::jinja
