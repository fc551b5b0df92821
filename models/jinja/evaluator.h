#pragma once

#include "models/jinja/runtime.h"
#include "models/jinja/syntax.h"

#include <QHash>

namespace feedbench::jinja {

/// Gives the value of a name that the template has not set.
using Globals = std::function<std::optional<Value>(const QString& name)>;

struct Scope {
    QHash<QString, Value> names;
    std::shared_ptr<Scope> parent;
    Value captured; ///< The value of Expression::Kind::Captured.
};

/// Computes expressions. An Error leaves the runtime at the position of its cause.
class Evaluator {
public:
    Evaluator(Runtime& runtime, Globals globals) : m_runtime(runtime), m_globals(std::move(globals)) {}

    Value evaluate(const Expression& expression, const Scope& scope);
    bool holds(const Expression& condition, const Scope& scope);
    /// Evaluates a Call expression, with further arguments.
    Value call(const Expression& expression, const Scope& scope, Arguments arguments = {});

    /// Counts one level of recursion for as long as it lives, so that no template overflows the stack.
    class Descent {
    public:
        explicit Descent(Evaluator& evaluator);
        Q_DISABLE_COPY_MOVE(Descent)
        ~Descent() { --m_depth; }

    private:
        int& m_depth;
    };

private:
    Value lookUpName(const QString& name, const Scope& scope);
    Values evaluateAll(const Expression& parent, const Scope& scope);
    void addArguments(const Expression& parent, const Scope& scope, Arguments& arguments);
    Value filterOrTest(const Expression& expression, const Scope& scope);
    Value combine(const Expression& expression, const Scope& scope);
    bool compareChain(const Expression& expression, const Scope& scope);

    Runtime& m_runtime;
    Globals m_globals;
    int m_depth = 0;
};

} // namespace feedbench::jinja
