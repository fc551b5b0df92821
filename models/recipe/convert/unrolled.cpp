#include "models/recipe/convert/unrolled.h"

#include "models/recipe/convert/bare_template.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/v1/names.h"

#include <ranges>

namespace feedbench::convert {
namespace {

using jinja::Block;
using jinja::Expression;
using jinja::Statement;
using Variable = UnrolledRecipe::Variable;

bool spansLines(const Block& block)
{
    return std::ranges::any_of(block, [](const Statement& statement) {
        return (statement.kind == Statement::Kind::Text && statement.text.contains(u'\n')) ||
               std::ranges::any_of(statement.blocks, spansLines);
    });
}

bool setsVariables(const Block& block)
{
    return std::ranges::any_of(block, [](const Statement& statement) {
        return statement.kind == Statement::Kind::Set || std::ranges::any_of(statement.blocks, setsVariables);
    });
}

/// Runs a template for all variants at once.
class Unroller {
public:
    Unroller(const QString& text, const QHash<QString, KeyFacts>& keys, const Cancellation& cancellation)
        : m_template(text), m_hasOutputs(text.contains(u"\noutputs:")), m_keys(keys), m_runtime(cancellation),
          m_translator(keys, [this](const QString& name, bool isUsed) { return lookUp(name, isUsed); }, m_runtime)
    {
    }

    UnrolledRecipe result()
    {
        run(jinja::parseTemplate(m_template.text));
        endLine();
        m_result.variables.removeIf([](const Variable& variable) { return variable.name.isEmpty(); });
        return m_result;
    }

private:
    /// A name's value, and how it came by it.
    struct Definition {
        Binding binding;
        qsizetype variable = -1; ///< Its entry in the context, if it has one.
        bool isUsed = false;
        Guard guard;    ///< Under which it was first set, while it has no value otherwise.
        Code ifGuarded; ///< What it was set to then.
    };

    const Binding* lookUp(const QString& name, bool isUsed)
    {
        const auto found = m_names.find(name);
        if (found == m_names.end())
            return nullptr;
        found->isUsed = found->isUsed || isUsed;
        return &found->binding;
    }

    /// Gives `fallback`, with a remark, for what cannot be translated.
    template <typename Translate>
    Code translated(int line, const Code& fallback, QList<Remark>& remarks, Translate translate)
    {
        try {
            const Code code = translate();
            if (m_translator.takeHasFrozen())
                addRemark(
                    remarks,
                    {line, "An expression is replaced by its present value, since recipe.yaml cannot compute it."});
            return code;
        } catch (const jinja::Error& error) {
            if (error.isPastLimit())
                throw;
            addRemark(remarks, {line, error.message() + '.', true});
            return fallback;
        }
    }

    Guard guardAt(int line)
    {
        const QString selector = m_template.selectors.value(line);
        if (selector.isEmpty())
            return m_guard;
        return joined(m_guard,
                      {translated(line, {"false"}, m_result.remarks, [&] { return m_translator.selector(selector); })});
    }

    void run(const Block& block)
    {
        for (const Statement& statement : block) {
            m_runtime.spend(10);
            const int line = statement.position.line;
            if (statement.kind != Statement::Kind::Text && statement.kind != Statement::Kind::Print)
                m_hasStatement = true;
            switch (statement.kind) {
            case Statement::Kind::Text:
                addText(statement.text, line);
                break;
            case Statement::Kind::Print:
                append(printed(statement), line);
                break;
            case Statement::Kind::If:
                runIf(statement);
                break;
            case Statement::Kind::For:
                runFor(statement);
                break;
            case Statement::Kind::Set:
                runSet(statement);
                break;
            default:
                addRemark(m_result.remarks, {line, "recipe.yaml has no macros, includes or filter blocks.", true});
            }
        }
    }

    void append(const QString& text, int line)
    {
        m_runtime.spendOnText(static_cast<double>(text.size()));
        if (m_line.trimmed().isEmpty())
            m_lineNumber = line;
        m_line += text;
    }

    void addText(const QString& text, int line)
    {
        const QStringList parts = text.split(u'\n');
        for (qsizetype i = 0; i < parts.size(); ++i) {
            if (i > 0)
                endLine();
            append(parts[i], line + static_cast<int>(i));
        }
    }

    void endLine()
    {
        m_runtime.spend(100);
        const QString text = std::exchange(m_line, {});
        const QString comment = m_template.comments.value(m_lineNumber);
        if (text == u"#")
            m_result.lines.append({comment, {}, m_lineNumber});
        else if (!text.trimmed().isEmpty())
            m_result.lines.append({text, guardAt(m_lineNumber), m_lineNumber, comment});
        else if (!m_hasStatement)
            m_result.lines.append({{}, {}, m_lineNumber});
        m_hasStatement = false;
    }

    QString printed(const Statement& statement)
    {
        const Expression& expression = statement.expressions.front();
        const Binding known = m_translator.describe(expression);
        if (known.constant && !known.isOfContext)
            return known.constant->toString();
        const Code code = translated(statement.position.line, {R"("")"}, m_result.remarks,
                                     [&] { return m_translator.value(expression); });
        // Python prints the texts of a list in single quotes.
        return (known.members ? Code{'(' + code.at(Code::Concat) + R"( ~ "") | replace('"', "'"))"} : code).tag();
    }

    /// What a block within one line writes.
    QString capture(const Block& block)
    {
        const QString before = std::exchange(m_line, "x");
        run(block);
        return std::exchange(m_line, before).sliced(1);
    }

    /// Whether a statement chooses part of a value, and not whole lines.
    bool isWithinValue(const Statement& statement) const
    {
        return !m_line.trimmed().isEmpty() && std::ranges::none_of(statement.blocks, spansLines) &&
               std::ranges::none_of(statement.blocks, setsVariables);
    }

    void runGuarded(const Block& block, const Guard& guard)
    {
        const QString start = m_line;
        const Guard outer = std::exchange(m_guard, guard);
        run(block);
        if (m_line.trimmed() != start.trimmed())
            endLine();
        m_guard = outer;
        m_line = start;
        m_hasStatement = true;
    }

    void runIf(const Statement& statement)
    {
        const int line = statement.position.line;
        const bool isInline = isWithinValue(statement);
        Guard earlierFailed = isInline ? Guard() : guardAt(line);
        QList<std::pair<Guard, QString>> parts;
        for (size_t i = 0; i < statement.blocks.size(); ++i) {
            const Binding known = i < statement.expressions.size() ? m_translator.describe(statement.expressions[i])
                                                                   : Binding{.constant = true};
            const bool isDecided = known.constant && !known.isOfContext;
            if (isDecided && !known.constant->isTrue())
                continue;
            const Guard own = isDecided ? Guard() : Guard{translated(line, {"false"}, m_result.remarks, [&] {
                return m_translator.condition(statement.expressions[i]);
            })};
            if (isInline)
                parts.append({own, capture(statement.blocks[i])});
            else
                runGuarded(statement.blocks[i], joined(earlierFailed, own));
            if (isDecided)
                break;
            earlierFailed.append(negated(own.first()));
        }
        if (parts.size() == 1 && parts.first().first.isEmpty()) {
            append(parts.first().second, line);
            return;
        }
        std::optional<Code> code;
        for (const auto& [guard, text] : std::views::reverse(parts))
            code = choice(guard, codeOfText(text), code);
        if (code)
            append(code->tag(), line);
    }

    void bind(const Expression& target, const Binding& value)
    {
        if (target.kind == Expression::Kind::Name) {
            m_names.insert(target.name, {value});
            return;
        }
        for (size_t i = 0; i < target.operands.size(); ++i) {
            const Binding item{{value.code.at(Code::Atom) + '[' + QString::number(i) + ']'}};
            bind(target.operands[i], value.members ? value.members->value(static_cast<qsizetype>(i)).value : item);
        }
    }

    void runFor(const Statement& statement)
    {
        const int line = statement.position.line;
        const std::optional<QList<Member>> members = m_translator.describe(statement.expressions[1]).members;
        if (!members) {
            addRemark(m_result.remarks,
                      {line, "The items of this loop depend on the variant, so it cannot be written out.", true});
            return;
        }
        addRemark(m_result.remarks, {line, "The loop is written out, since recipe.yaml has none."});
        const bool isInline = isWithinValue(statement);
        const QHash<QString, Definition> outer = m_names;
        const Guard loopGuard = std::exchange(m_loopGuard, {});
        ++m_loopDepth;
        for (qsizetype index = 0; index < members->size(); ++index) {
            const Member& member = members->at(index);
            const jinja::Value loop = m_runtime.object({{"index", index + 1},
                                                        {"index0", index},
                                                        {"first", index == 0},
                                                        {"last", index + 1 == members->size()}});
            m_names.insert("loop", {{{"loop"}, loop}});
            bind(statement.expressions[0], member.value);
            Guard guard = member.guard;
            if (statement.expressions.size() > 2)
                guard.append(translated(line, {"false"}, m_result.remarks,
                                        [&] { return m_translator.condition(statement.expressions[2]); }));
            guard.removeAll(Code{"true"});
            m_loopGuard = joined(guardAt(line), guard);
            if (guard.contains(Code{"false"}))
                continue;
            if (!isInline)
                runGuarded(statement.blocks[0], m_loopGuard);
            else if (const QString text = capture(statement.blocks[0]); guard.isEmpty())
                append(text, line);
            else
                append(choice(guard, codeOfText(text), {}).tag(), line);
        }
        --m_loopDepth;
        m_loopGuard = loopGuard;
        leaveLoop(outer);
    }

    /// What a loop sets ends with it, but what it uses stays used.
    void leaveLoop(QHash<QString, Definition> outer)
    {
        for (const auto& [name, definition] : outer.asKeyValueRange()) {
            const Definition inner = m_names.value(name);
            definition.isUsed = definition.isUsed || inner.isUsed || inner.variable != definition.variable;
        }
        m_names = outer;
    }

    void runSet(const Statement& statement)
    {
        const int line = statement.position.line;
        const Expression& target = statement.expressions[0];
        const Expression& value = statement.expressions[1];
        const bool isCall = value.kind == Expression::Kind::Call && value.operands.size() == 2 &&
                            value.operands[0].kind == Expression::Kind::Attribute;
        const QString method = isCall ? value.operands[0].name : QString();
        if ((method == u"append" || method == u"extend") && m_loopDepth == 0) {
            const Expression& list = value.operands[0].operands[0];
            const Expression more = method == u"extend"
                                        ? value.operands[1]
                                        : Expression{.kind = Expression::Kind::List, .operands = {value.operands[1]}};
            define(list.name, {.kind = Expression::Kind::Binary, .name = "+", .operands = {list, more}}, line);
        } else if (method == u"append" || method == u"extend" || method == u"update" || !statement.blocks.empty() ||
                   target.kind == Expression::Kind::Attribute) {
            addRemark(m_result.remarks, {line, "recipe.yaml has no counterpart of this way to set a variable.", true});
        } else if (target.kind == Expression::Kind::Name) {
            define(target.name, value, line);
        } else {
            for (qsizetype i = 0; i < std::ssize(target.operands); ++i)
                define(target.operands[i].name, {.kind = Expression::Kind::Item, .operands = {value, {.value = i}}},
                       line);
        }
    }

    void define(const QString& name, const Expression& value, int line)
    {
        constexpr qsizetype longestInlined = 200;
        const Guard guard = without(guardAt(line), m_loopGuard);
        std::optional<Definition> old = m_names.contains(name) ? std::optional(m_names[name]) : std::nullopt;
        // A name such as ARCH would be taken for the build's own variable.
        Variable variable{
            isVariableOfTheBuild(name) ? "own_" + name.toLower() : name, {}, takeCommentsAbove(line), line};
        v1::Names read;
        read.add(value);
        Variable* const unused = old && old->variable >= 0 && !old->isUsed && m_loopDepth == 0
                                     ? &m_result.variables[old->variable]
                                     : nullptr;
        if (unused && unused->isLiteral && read.has(name)) {
            // What people and bots edit, such as a build number, keeps a line of its own.
            variable.name = std::exchange(unused->name, unused->name + "_base");
            old->binding.code = m_names[name].binding.code = {unused->name};
        } else if (unused && unused->code.text.size() < longestInlined) {
            // A value that nothing has used yet gives way to the new one, which takes it in.
            const Variable replaced = std::exchange(*unused, {});
            old->binding.code = m_names[name].binding.code = replaced.code;
            variable = {replaced.name, {}, replaced.comments + variable.comments, replaced.line, replaced.remarks};
        } else if (old) {
            const auto isEarlier = [&](const Variable& each) { return each.name.startsWith(variable.name); };
            variable.name += '_' + QString::number(std::ranges::count_if(m_result.variables, isEarlier) + 1);
        }
        Definition made{m_translator.describe(value)};
        const Code own = translated(line, {R"("")"}, variable.remarks, [&] { return m_translator.value(value); });
        variable.code = guarded(made, own, guard, old, name);
        if (const std::optional<Code> sum = old && !guard.isEmpty() ? guardedSum(name, value, guard) : std::nullopt)
            variable.code = *sum;
        variable.isLiteral = guard.isEmpty() && value.kind == Expression::Kind::Literal;
        m_runtime.spendOnText(static_cast<double>(variable.code.text.size()));
        // What `context` reads counts for every output, so a shared build would run once for each python.
        v1::Names keys;
        keys.add(jinja::parseExpression(variable.code.text));
        if (m_loopDepth > 0 || dependsOnPlace(variable.code) || (m_hasOutputs && keys.has("python"))) {
            made.binding.code = variable.code;
            for (const Remark& remark : std::as_const(variable.remarks))
                addRemark(m_result.remarks, remark);
        } else {
            made.binding.code = {variable.name};
            made.binding.isOfContext = true;
            made.variable = m_result.variables.size();
            m_result.variables.append(variable);
        }
        m_names.insert(name, made);
    }

    /// `x + 1` under a guard as `x + (1 if guard else 0)`, which does not repeat x.
    std::optional<Code> guardedSum(const QString& name, const Expression& value, const Guard& guard)
    {
        if (value.kind != Expression::Kind::Binary || (value.name != u"+" && value.name != u"~") ||
            value.operands[0].kind != Expression::Kind::Name || value.operands[0].name != name)
            return std::nullopt;
        const Binding added = m_translator.describe(value.operands[1]);
        const jinja::Value sample = added.constant.value_or(jinja::Value());
        const QString nothing = value.name == u"~" || sample.isString() ? R"("")"
                                : added.members                         ? "[]"
                                : sample.isInteger()                    ? "0"
                                                                        : "";
        if (nothing.isEmpty())
            return std::nullopt;
        QList<Remark> known;
        const Code more = translated(0, {nothing}, known, [&] { return m_translator.value(value.operands[1]); });
        const Code::Level level = value.name == u"+" ? Code::Sum : Code::Concat;
        return Code{m_names[name].binding.code.at(level) + ' ' + value.name + ' ' +
                        choice(guard, more, Code{nothing}).at(Code::Atom),
                    level};
    }

    /// The code for a value that is set only under a guard, and else stays what it was.
    Code guarded(Definition& made, const Code& value, const Guard& guard, const std::optional<Definition>& old,
                 const QString& name) const
    {
        if (guard.isEmpty())
            return value;
        made.binding.constant.reset();
        if (made.binding.members) {
            const QList<Member> before = old ? old->binding.members.value_or(QList<Member>()) : QList<Member>();
            made.binding.members = guardedMembers(*made.binding.members, guard, before);
        }
        if (old && areOpposite(old->guard, guard))
            return choice(old->guard, old->ifGuarded, value);
        if (old)
            return choice(guard, value, old->binding.code);
        made.guard = guard;
        made.ifGuarded = value;
        return choice(guard, value, Code{m_keys.contains(name) ? name + R"( | default(""))" : QString(R"("")")});
    }

    static QList<Member> guardedMembers(QList<Member> members, const Guard& guard, QList<Member> before)
    {
        const auto isSame = [](const Member& one, const Member& other) {
            return one.guard == other.guard && one.value.code == other.value.code;
        };
        const qsizetype kept = std::ranges::mismatch(members, before, isSame).in1 - members.begin();
        for (qsizetype i = kept; i < members.size(); ++i)
            members[i].guard = joined(guard, members[i].guard);
        for (qsizetype i = kept; i < before.size(); ++i) {
            if (!areOpposite(before[i].guard.mid(0, 1), guard))
                before[i].guard = joined(before[i].guard, {negated(allOf(guard))});
        }
        return before + members.mid(kept);
    }

    QStringList takeCommentsAbove(int line)
    {
        QStringList comments;
        if (m_template.comments.contains(line))
            comments.append(m_template.comments[line].trimmed());
        QList<UnrolledRecipe::Line>& lines = m_result.lines;
        // Further down, a comment is about the lines that use the variable.
        const auto isKey = [](const UnrolledRecipe::Line& each) {
            return !each.text.isEmpty() && !each.text.trimmed().startsWith(u'#');
        };
        const bool isAtTop = std::ranges::none_of(lines, isKey);
        while (isAtTop && m_loopDepth == 0 && !lines.isEmpty() && lines.last().text.trimmed().startsWith(u'#'))
            comments.prepend(lines.takeLast().text.trimmed());
        return comments;
    }

    BareTemplate m_template;
    bool m_hasOutputs;
    const QHash<QString, KeyFacts>& m_keys;
    jinja::Runtime m_runtime;
    Translator m_translator;
    UnrolledRecipe m_result;
    QHash<QString, Definition> m_names;
    Guard m_guard;
    Guard m_loopGuard; ///< Under which the body of the innermost loop runs.
    int m_loopDepth = 0;
    QString m_line; ///< What has been written of the line in hand.
    int m_lineNumber = 0;
    bool m_hasStatement = false;
};

} // namespace

UnrolledRecipe unroll(const QString& text, const QHash<QString, KeyFacts>& keys, const Cancellation& cancellation)
{
    return Unroller(text, keys, cancellation).result();
}

} // namespace feedbench::convert
