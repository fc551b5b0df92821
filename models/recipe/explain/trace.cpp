#include "models/recipe/explain/trace.h"

namespace feedbench {

void Trace::leaveOut(int firstLine, int lastLine)
{
    for (int line = firstLine; line <= lastLine; ++line)
        leftOut.insert(line);
}

void Trace::addValues(Place start, const ExpressionValue& expression)
{
    constexpr qsizetype maxValues = 50;
    if (!expressions.contains(start))
        expressions.insert(start, {expression.endLine, expression.endColumn, expression.source});
    QStringList& known = expressions[start].values;
    for (const QString& value : expression.values) {
        if (known.size() < maxValues && !known.contains(value))
            known.append(value);
    }
}

void Trace::join(const Trace& other)
{
    leftOut.intersect(other.leftOut);
    for (const auto& [key, line] : other.keyLines.asKeyValueRange())
        keyLines.insert(key, std::min(line, keyLines.value(key, line)));
    for (const auto& [start, expression] : other.expressions.asKeyValueRange())
        addValues(start, expression);
}

const ExpressionValue* Trace::expressionAt(Place place) const
{
    auto found = expressions.upperBound(place);
    if (found == expressions.begin())
        return nullptr;
    --found;
    return place < Place(found->endLine, found->endColumn) ? &*found : nullptr;
}

} // namespace feedbench
