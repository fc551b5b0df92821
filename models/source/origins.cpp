#include "models/source/origins.h"

#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/set_statements.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

Literal literalOf(const OutlineNode& node, const QString& variable = {})
{
    return {variable, node.text(), textRange(node), node.isQuoted()};
}

QStringList namesIn(const QString& value)
{
    static const QRegularExpression word(R"("[^"]*"|'[^']*'|(?<![.\w])(?<name>[A-Za-z_]\w*))");
    QStringList names;
    for (const JinjaTag& tag : jinjaTags(value)) {
        for (const QRegularExpressionMatch& match : word.globalMatch(tag.code))
            names.append(match.captured("name"));
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace

bool isWholeNumber(const Literal& literal)
{
    static const QRegularExpression digits(R"(^\d{1,9}$)");
    return literal.value.contains(digits);
}

Origins::Origins(const RecipeEditor& editor, RecipeFormat format)
{
    static const QRegularExpression literal(R"re(^(?|"([^"]*)"|'([^']*)'|([\d.]+))(?:\s*\|\s*(?:int|string))?$)re");
    for (const SetStatement& set : setStatements(editor.text())) {
        const qsizetype start = set.range.start;
        if (const QRegularExpressionMatch plain = literal.match(set.expression); plain.hasMatch()) {
            m_literals.append(Literal{set.name,
                                      plain.captured(1),
                                      {start + plain.capturedStart(1), start + plain.capturedEnd(1)},
                                      plain.capturedStart(1) > 0});
        } else {
            m_uses[set.name] += namesIn("{{" + set.expression + "}}");
        }
    }
    if (const OutlineNode* context = format == RecipeFormat::RecipeYaml ? editor.find({"context"}) : nullptr) {
        for (const OutlineNode& node : context->children) {
            if (node.value.contains("{{"))
                m_uses[node.key] += namesIn(node.value);
            else if (node.children.empty())
                m_literals.append(literalOf(node, node.key));
        }
    }
}

QList<Literal> Origins::of(const OutlineNode& node) const
{
    if (!node.value.contains("{{") && !node.value.contains("{%"))
        return {literalOf(node)};
    QList<Literal> found;
    QStringList names = namesIn(node.value);
    for (qsizetype index = 0; index < names.size(); ++index) {
        std::ranges::copy_if(m_literals, std::back_inserter(found),
                             [&](const Literal& literal) { return literal.variable == names[index]; });
        names += m_uses.value(names[index]);
        names.removeDuplicates();
    }
    return found;
}

QList<const OutlineNode*> entriesOf(const OutlineNode& parent, const QString& section, const QString& key)
{
    QList<const OutlineNode*> found;
    for (const OutlineNode& child : parent.children) {
        if (section.isEmpty() && child.key == key && !child.value.isEmpty())
            found.append(&child);
        else if (!section.isEmpty() && child.key == section)
            found += entriesOf(child, {}, key);
    }
    return found;
}

QList<Literal> countersAmong(QList<Literal> origins)
{
    static const QRegularExpression offset("offset|prio|bonus|bump|incr|level|version",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression counter("build|num", QRegularExpression::CaseInsensitiveOption);
    origins.removeIf(
        [](const Literal& literal) { return !isWholeNumber(literal) || literal.variable.contains(offset); });
    if (origins.isEmpty())
        return {};
    const QString name = std::ranges::min(origins, {}, [](const Literal& literal) {
                             return std::pair(!literal.variable.contains(counter), literal.value.toInt() >= 100);
                         }).variable;
    origins.removeIf([&](const Literal& literal) { return literal.variable != name; });
    return origins;
}

} // namespace feedbench
