#include "models/packages/match_spec.h"
#include "models/recipe/explain/trace.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/render/meta/template_context.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using jinja::Value;

const QRegularExpression& expressionPattern()
{
    static const QRegularExpression pattern(R"(\$\{\{(?<source>.*?)\}\})");
    return pattern;
}

Value flagOrText(const QString& text)
{
    const bool isTrue = text.compare(u"true", Qt::CaseInsensitive) == 0;
    return isTrue || text.compare(u"false", Qt::CaseInsensitive) == 0 ? Value(isTrue) : Value(text);
}

/// rattler-build does not say which branches it took, so they are worked out here. What cannot be is left alone:
/// such a branch is not left out, and such an expression has no value.
class RecipeYamlTracer {
public:
    RecipeYamlTracer(const VariantCases& origin, const VariantValues& values, const QString& text)
        : m_lines(text.split('\n')), m_selectors{origin.job.config.buildPlatform, values},
          m_runtime(origin.job.cancellation), m_toolchain(origin.job, origin.space, m_selectors, {}, m_runtime)
    {
        const Yaml root = Yaml::parse(text, origin.job.recipeFile());
        for (const YamlEntry& entry : root["context"].entries())
            m_context.insert(entry.key, contextValue(entry.value).value_or(jinja::Undefined{entry.key}));
        walk(root);
        for (int line = 1; line <= m_lines.size(); ++line) {
            if (!m_trace.leftOut.contains(line))
                addExpressions(line);
        }
    }

    const Trace& trace() const { return m_trace; }

private:
    std::optional<Value> global(const QString& name)
    {
        if (m_context.contains(name))
            return m_context.value(name);
        if (name == u"host_platform")
            return m_selectors.targetPlatform();
        if (name == u"compiler" || name == u"stdlib")
            return m_toolchain.environment().globals(name);
        if (name == u"match") {
            return m_runtime.function([](const jinja::Arguments& given) {
                const QString version = given.required(0).toString().section(' ', 0, 0).remove(".*");
                const std::optional<bool> matches = versionMatches(given.required(1).string(), version);
                if (!matches)
                    throw jinja::Error("not a version");
                return Value(*matches);
            });
        }
        if (m_selectors.variant.contains(name))
            return flagOrText(m_selectors.variant.value(name));
        return m_selectors.value(m_runtime, name);
    }

    std::optional<Value> evaluate(const QString& source)
    {
        std::optional<Value> result;
        bool isKnown = true;
        const Value keep = m_runtime.function([&](const jinja::Arguments& given) {
            result = given.required(0);
            return Value();
        });
        const auto globals = [&](const QString& name) {
            const std::optional<Value> value = name == u"_keep" ? keep : global(name);
            isKnown = isKnown && value && !value->undefined();
            return value;
        };
        try {
            jinja::render(jinja::parseTemplate(QString("{{ _keep((" + source + ")) }}")), m_runtime, {globals, {}});
        } catch (const jinja::Error&) {
            return std::nullopt;
        }
        return isKnown ? result : std::nullopt;
    }

    std::optional<Value> contextValue(const Yaml& node)
    {
        if (!node.isScalar())
            return node.isList() ? std::optional<Value>(m_runtime.strings(node.texts())) : std::nullopt;
        QString text;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : expressionPattern().globalMatch(node.text())) {
            const std::optional<Value> value = evaluate(match.captured("source"));
            if (!value)
                return std::nullopt;
            text += node.text().sliced(copied, match.capturedStart() - copied) + value->toString();
            m_runtime.spendOnText(static_cast<double>(text.size()));
            copied = match.capturedEnd();
        }
        text += node.text().sliced(copied);
        bool isNumber = false;
        const qint64 number = text.toLongLong(&isNumber);
        if (node.style() != Yaml::Style::Plain)
            return text;
        return isNumber ? Value(number) : flagOrText(text);
    }

    void walk(const Yaml& node)
    {
        for (const Yaml& item : node.items())
            walk(item);
        const YamlEntry* condition = node.contains("then") ? node.find("if") : nullptr;
        const YamlEntry* untaken = condition ? decide(node, *condition) : nullptr;
        for (const YamlEntry& entry : node.entries()) {
            if (&entry != untaken)
                walk(entry.value);
            else if (entry.line != condition->line)
                m_trace.leaveOut(entry.line, lastLineOf(entry));
        }
    }

    /// Returns the branch that is not taken, if that is known.
    const YamlEntry* decide(const Yaml& node, const YamlEntry& condition)
    {
        const std::optional<Value> value = evaluate(condition.value.text());
        if (!value)
            return nullptr;
        const int end = static_cast<int>(m_lines.value(condition.line - 1).size()) + 1;
        m_trace.addValues({condition.line, condition.column},
                          {condition.line, end, condition.value.text(), {value->isTrue() ? "true" : "false"}});
        return node.find(value->isTrue() ? "else" : "then");
    }

    int lastLineOf(const YamlEntry& entry) const
    {
        int last = entry.line;
        for (int line = entry.line + 1; line <= m_lines.size(); ++line) {
            const QString content = m_lines[line - 1].trimmed();
            if (content.isEmpty() || content.startsWith('#'))
                continue;
            const qsizetype column = m_lines[line - 1].indexOf(content) + 1;
            if (column < entry.column || (column == entry.column && !content.startsWith('-')))
                break;
            last = line;
        }
        return last;
    }

    void addExpressions(int line)
    {
        for (const QRegularExpressionMatch& match : expressionPattern().globalMatch(m_lines[line - 1])) {
            const QString source = match.captured("source").trimmed();
            if (const std::optional<Value> value = evaluate(source)) {
                m_trace.addValues({line, static_cast<int>(match.capturedStart()) + 1},
                                  {line, static_cast<int>(match.capturedEnd()) + 1, source, {value->toString()}});
            }
        }
    }

    QStringList m_lines;
    ConditionContext m_selectors;
    jinja::Runtime m_runtime;
    TemplateContext m_toolchain;
    QHash<QString, Value> m_context;
    Trace m_trace;
};

} // namespace

Trace traceRecipeYaml(const VariantCases& origin, const VariantValues& values, const QString& text)
{
    return RecipeYamlTracer(origin, values, text).trace();
}

} // namespace feedbench
