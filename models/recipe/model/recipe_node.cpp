#include "models/recipe/model/recipe_node.h"

#include <algorithm>

namespace feedbench {
namespace {

void visitTexts(const RecipeNode& node, const QString& path,
                const std::function<void(const QString&, const RecipeNode&)>& visit)
{
    if (node.kind == RecipeNode::Kind::Text)
        visit(path, node);
    for (const RecipeNode& child : node.children)
        visitTexts(child,
                   child.key.isEmpty() || path.isEmpty() ? QString(path + child.key) : QString(path + '/' + child.key),
                   visit);
}

void addTextsAt(const RecipeNode& node, int line, QList<RecipeNode>& found)
{
    if (node.kind == RecipeNode::Kind::Text && node.line == line)
        found.append(node);
    for (const RecipeNode& child : node.children)
        addTextsAt(child, line, found);
}

} // namespace

const RecipeNode& RecipeNode::operator[](QStringView name) const
{
    static const RecipeNode missing;
    const auto found = std::ranges::find_if(children, [&](const RecipeNode& child) { return child.key == name; });
    return found == children.end() ? missing : *found;
}

QList<RecipeNode> RecipeNode::items() const
{
    return kind == Kind::List || isMissing() ? children : QList<RecipeNode>{*this};
}

QList<PlacedText> RecipeNode::placedTexts() const
{
    QList<PlacedText> all;
    for (const RecipeNode& item : items()) {
        if (item.kind == Kind::Text)
            all.append(PlacedText{item.text, item.line});
    }
    return all;
}

QStringList RecipeNode::texts() const
{
    QStringList all;
    for (const PlacedText& each : placedTexts())
        all.append(each.text);
    return all;
}

QList<PlacedText> RecipeNode::lines() const
{
    QList<PlacedText> all;
    for (const RecipeNode& item : items()) {
        if (item.kind != Kind::Text)
            continue;
        const QStringList parts = (item.text.endsWith(u'\n') ? item.text.chopped(1) : item.text).split(u'\n');
        for (qsizetype i = 0; i < parts.size(); ++i)
            all.append(PlacedText{parts[i], item.textLines.value(std::min(i, item.textLines.size() - 1), item.line)});
    }
    return all;
}

void RecipeNode::forEachText(const std::function<void(const QString&, const RecipeNode&)>& visit) const
{
    visitTexts(*this, {}, visit);
}

QList<RecipeNode> RecipeNode::textsAt(int sourceLine) const
{
    QList<RecipeNode> found;
    addTextsAt(*this, sourceLine, found);
    return found;
}

void RecipeNode::set(const RecipeNode& entry)
{
    kind = Kind::Map;
    const auto found = std::ranges::find(children, entry.key, &RecipeNode::key);
    if (found == children.end())
        children.append(entry);
    else
        *found = entry;
}

bool RecipeNode::operator==(const RecipeNode& other) const
{
    return kind == other.kind && key == other.key && line == other.line && text == other.text &&
           isQuoted == other.isQuoted && textLines == other.textLines && std::ranges::equal(children, other.children);
}

} // namespace feedbench
