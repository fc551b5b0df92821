#include "models/jinja/interpreter.h"

#include "models/jinja/operators.h"

#include <algorithm>
#include <forward_list>

namespace feedbench::jinja {
namespace {

using StatementKind = Statement::Kind;
using ScopePointer = std::shared_ptr<Scope>;

ScopePointer inside(const ScopePointer& parent)
{
    return std::make_shared<Scope>(Scope{.parent = parent});
}

/// Gathers text, and where each of its lines came from.
class Sink {
public:
    /// With `verbatim`, the text stands in the template as it is, so its lines follow on from `line`.
    void write(QStringView text, int line, bool verbatim)
    {
        checkTextSize(m_output.text.size() + text.size());
        m_output.text += text;
        for (qsizetype start = 0;;) {
            const qsizetype end = text.indexOf(u'\n', start);
            if (!m_lineHasContent) {
                m_output.lines.last() = line;
                m_lineHasContent = !std::all_of(text.begin() + start, end < 0 ? text.end() : text.begin() + end,
                                                [](QChar c) { return c.isSpace(); });
            }
            if (end < 0)
                return;
            start = end + 1;
            line += static_cast<int>(verbatim);
            m_output.lines.append(line);
            m_lineHasContent = false;
        }
    }

    Output take() { return std::move(m_output); }

private:
    Output m_output{{}, {1}};
    bool m_lineHasContent = false;
};

class Interpreter {
public:
    Interpreter(Runtime& runtime, const Environment& environment)
        : m_runtime(runtime), m_environment(environment), m_evaluator(runtime, environment.globals)
    {
    }

    void run(const Block& statements, const ScopePointer& scope, Sink& sink)
    {
        const Evaluator::Descent descent(m_evaluator);
        m_runtime.spend();
        for (const Statement& statement : statements) {
            m_runtime.moveTo(statement.position);
            execute(statement, scope, sink);
        }
    }

private:
    void execute(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        switch (statement.kind) {
        case StatementKind::Text:
            m_runtime.spendOnText(statement.text.size());
            m_runtime.spend(statement.text.count(u'\n')); // A line costs whoever reads it far more than its one byte.
            sink.write(statement.text, statement.position.line, true);
            break;
        case StatementKind::Print:
        case StatementKind::Filter:
            print(valueOf(statement, scope), statement, sink);
            break;
        case StatementKind::If:
            runIf(statement, scope, sink);
            break;
        case StatementKind::For:
            runFor(statement, scope, sink);
            break;
        case StatementKind::Set:
            bind(statement.expressions[0], valueOf(statement, scope), *scope);
            break;
        case StatementKind::With:
            runWith(statement, scope, sink);
            break;
        case StatementKind::Macro:
            scope->names.insert(statement.text, macro(statement, scope));
            break;
        case StatementKind::CallBlock:
            runCall(statement, scope, sink);
            break;
        case StatementKind::Include:
        case StatementKind::Import:
        case StatementKind::FromImport:
            runFile(statement, scope, sink);
            break;
        }
    }

    void print(const Value& value, const Statement& statement, Sink& sink)
    {
        const QString text = m_runtime.print(value);
        m_runtime.spendOnText(text.size());
        m_runtime.spend(text.count(u'\n'));
        sink.write(text, statement.position.line, false);
    }

    QString capture(const Block& statements, const ScopePointer& scope)
    {
        Sink sink;
        run(statements, scope, sink);
        return sink.take().text;
    }

    /// The statement's last expression, over the text of its block if it has one.
    Value valueOf(const Statement& statement, const ScopePointer& scope)
    {
        if (!statement.blocks.empty())
            scope->captured = capture(statement.blocks[0], inside(scope));
        return m_evaluator.evaluate(statement.expressions.back(), *scope);
    }

    void bind(const Expression& target, const Value& value, Scope& scope)
    {
        if (target.kind == Expression::Kind::Name) {
            scope.names.insert(target.name, value);
        } else if (target.kind == Expression::Kind::Attribute) {
            Dict* owner = m_evaluator.evaluate(target.operands[0], scope).dict();
            if (!owner || !owner->isObject)
                throw Error("only an attribute of a `namespace()` can be set");
            assign(m_runtime, *owner, target.name, value);
        } else {
            const size_t count = target.operands.size();
            const Values parts = m_runtime.use(value).undefined() ? Values(count, value) : iterate(m_runtime, value);
            if (parts.size() != count)
                throw Error(QString("%1 values cannot be unpacked into %2 names").arg(parts.size()).arg(count));
            for (size_t i = 0; i < count; ++i)
                bind(target.operands[i], parts[i], scope);
        }
    }

    void runIf(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        size_t branch = 0;
        while (branch < statement.expressions.size() && !m_evaluator.holds(statement.expressions[branch], *scope))
            ++branch;
        if (branch < statement.blocks.size())
            run(statement.blocks[branch], scope, sink);
    }

    /// The `loop` variable, which follows `*index`.
    Value loopState(const List* members, const std::shared_ptr<qint64>& index)
    {
        Dict* loop = m_runtime.object({});
        const Value changed = m_runtime.function([this, last = Value()](const Arguments& given) mutable {
            const Value now = m_runtime.tuple(given.positional);
            return compare(m_runtime, u"!=", std::exchange(last, now), now);
        });
        loop->fallback = [this, members, index, changed](const QString& name) -> Value {
            const qint64 at = *index;
            const qint64 size = std::ssize(members->items);
            if (name == u"index" || name == u"index0")
                return at + static_cast<int>(name == u"index");
            if (name == u"revindex" || name == u"revindex0")
                return size - at - static_cast<int>(name == u"revindex0");
            if (name == u"first" || name == u"last")
                return at == (name == u"first" ? 0 : size - 1);
            if (name == u"length")
                return size;
            if (name == u"depth" || name == u"depth0")
                return static_cast<int>(name == u"depth");
            if (name == u"changed")
                return changed;
            if (name == u"previtem" && at > 0)
                return members->items[at - 1];
            if (name == u"nextitem" && at + 1 < size)
                return members->items[at + 1];
            if (name != u"cycle")
                return Undefined{"loop." + name};
            return m_runtime.function([at](const Arguments& choices) {
                return choices.required(at % std::max<size_t>(choices.positional.size(), 1));
            });
        };
        return loop;
    }

    void runFor(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        const auto scopeFor = [&](const Value& member) {
            ScopePointer body = inside(scope);
            bind(statement.expressions[0], member, *body);
            return body;
        };
        List* members = m_runtime.list(iterate(m_runtime, m_evaluator.evaluate(statement.expressions[1], *scope)));
        if (statement.expressions.size() > 2) {
            std::erase_if(members->items, [&](const Value& member) {
                return !m_evaluator.holds(statement.expressions[2], *scopeFor(member));
            });
        }
        const auto index = std::make_shared<qint64>(0);
        const Value loop = loopState(members, index);
        for (qint64 at = 0; at < std::ssize(members->items); ++at) {
            *index = at;
            const ScopePointer body = scopeFor(members->items[at]);
            body->names.insert(QStringLiteral("loop"), loop);
            run(statement.blocks[0], body, sink);
        }
        if (members->items.empty() && statement.blocks.size() > 1)
            run(statement.blocks[1], inside(scope), sink);
    }

    void runWith(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        const ScopePointer body = inside(scope);
        for (size_t i = 0; i < statement.expressions.size(); i += 2)
            bind(statement.expressions[i], m_evaluator.evaluate(statement.expressions[i + 1], *scope), *body);
        run(statement.blocks[0], body, sink);
    }

    void bindParameters(const Statement& definition, const Arguments& arguments, Scope& scope)
    {
        const std::vector<Parameter>& parameters = definition.parameters;
        const Values& given = arguments.positional;
        Dict* keywords = m_runtime.dict();
        for (const auto& [name, value] : arguments.named) {
            if (name == u"caller")
                scope.names.insert(name, value);
            else if (std::ranges::find(parameters, name, &Parameter::name) == parameters.end())
                keywords->entries.emplace_back(name, value);
        }
        scope.names.insert("kwargs", keywords);
        scope.names.insert("varargs",
                           m_runtime.tuple({given.begin() + std::min(parameters.size(), given.size()), given.end()}));
        for (size_t i = 0; i < parameters.size(); ++i) {
            const auto& [name, fallback] = parameters[i];
            m_runtime.spend();
            if (const Value* value = arguments.find(i, name))
                scope.names.insert(name, *value);
            else
                scope.names.insert(name, fallback ? m_evaluator.evaluate(*fallback, scope) : Undefined{name});
        }
    }

    Value macro(const Statement& definition, const ScopePointer& scope)
    {
        return m_runtime.function([this, &definition, scope](const Arguments& arguments) -> Value {
            const ScopePointer body = inside(scope);
            bindParameters(definition, arguments, *body);
            return capture(definition.blocks[0], body);
        });
    }

    void runCall(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        const Arguments caller{.named = {{"caller", macro(statement, scope)}}};
        print(m_evaluator.call(statement.expressions[0], *scope, caller), statement, sink);
    }

    const Block& load(const QString& name, Position position)
    {
        const QString source = m_environment.load(name);
        m_runtime.spend(100 + source.size());
        try {
            return m_files.emplace_front(parseTemplate(source, position));
        } catch (const Error& error) {
            throw Error(QString("in `%1`: %2").arg(name, error.message()), position);
        }
    }

    void runFile(const Statement& statement, const ScopePointer& scope, Sink& sink)
    {
        const QString name = m_runtime.use(m_evaluator.evaluate(statement.expressions[0], *scope)).toString();
        const ScopePointer module = inside(scope);
        const QString text = capture(load(name, statement.position), module);
        if (statement.kind == StatementKind::Include) {
            print(text, statement, sink);
        } else if (statement.kind == StatementKind::Import) {
            scope->names.insert(statement.text,
                                m_runtime.object({module->names.keyValueBegin(), module->names.keyValueEnd()}));
        } else {
            for (const auto& [alias, original] : statement.parameters)
                scope->names.insert(alias, module->names.value(original->name, Undefined{original->name}));
        }
    }

    Runtime& m_runtime;
    const Environment& m_environment;
    Evaluator m_evaluator;
    std::forward_list<Block> m_files; ///< Imported macros point into these.
};

} // namespace

Output render(const Block& statements, Runtime& runtime, const Environment& environment)
{
    Sink sink;
    try {
        Interpreter(runtime, environment).run(statements, std::make_shared<Scope>(), sink);
    } catch (const Error& error) {
        throw error.placedAt(runtime.position());
    }
    return sink.take();
}

} // namespace feedbench::jinja
