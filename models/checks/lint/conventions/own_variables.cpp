#include "models/checks/lint/conventions/own_variables.h"

#include "models/jinja/error.h"
#include "models/jinja/interpreter.h"
#include "models/recipe/written/set_statements.h"

namespace feedbench::conventions {

OwnVariables::OwnVariables(const LintSubject& subject) : m_isMetaYaml(subject.isMetaYaml())
{
    if (m_isMetaYaml) {
        for (const SetStatement& set : setStatements(subject.recipe().text()))
            m_definitions.prepend(Definition{set.name, "{% set " + set.name + " = " + set.expression + " %}"});
    } else if (const OutlineNode* context = subject.recipe().root().child("context")) {
        for (const OutlineNode& entry : context->children) {
            const QString body = entry.text().replace("${{", "{{");
            if (entry.children.empty())
                m_definitions.prepend(Definition{entry.key, "{% set " + entry.key + " %}" + body + "{% endset %}"});
        }
    }
}

std::optional<QString> OwnVariables::expand(const QString& text) const
{
    if (!text.contains("{{") && !text.contains("{%"))
        return text;
    // Only the definitions that the text may need: any other might fail.
    QString source = m_isMetaYaml ? text : QString(text).replace("${{", "{{");
    for (const Definition& definition : m_definitions) {
        if (source.contains(definition.name))
            source.prepend(definition.statement);
    }
    try {
        jinja::Runtime runtime;
        const jinja::Environment nothing{[](const QString&) { return std::optional<jinja::Value>(); },
                                         [](const QString&) { return QString(); }};
        const QString result = jinja::render(jinja::parseTemplate(source), runtime, nothing).text;
        return runtime.undefinedUses().isEmpty() ? std::optional(result.trimmed()) : std::nullopt;
    } catch (const jinja::Error&) {
        return {};
    }
}

std::optional<QString> OwnVariables::valueOf(const OutlineNode* node) const
{
    return node && !node->value.startsWith('*') ? expand(node->text()) : std::nullopt;
}

} // namespace feedbench::conventions
