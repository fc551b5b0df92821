#include "models/recipe/written/outline_queries.h"

#include "models/packages/match_spec.h"

namespace feedbench {
namespace {

void visitBelow(const OutlineNode& parent, RecipePath& path,
                const std::function<void(const OutlineNode&, const RecipePath&)>& visit)
{
    int items = 0;
    for (const OutlineNode& node : parent.children) {
        path.append(node.kind == OutlineNode::Kind::Entry ? node.key : QString('#' + QString::number(items++)));
        visit(node, path);
        visitBelow(node, path, visit);
        path.removeLast();
    }
}

std::optional<int> findStep(const OutlineNode& node, OutlineNode::Kind kind)
{
    for (const OutlineNode& child : node.children) {
        if (node.kind == OutlineNode::Kind::Entry && child.kind == kind)
            return child.indent - node.indent;
        if (const std::optional<int> step = findStep(child, kind))
            return step;
    }
    return {};
}

} // namespace

Nodes nodesAt(const OutlineNode& from, const QStringList& path)
{
    Nodes found{&from};
    for (const QString& key : path) {
        for (const OutlineNode* parent : std::exchange(found, {})) {
            for (const OutlineNode* map : mapsOf(*parent)) {
                for (const OutlineNode& child : map->children) {
                    if (child.key == key)
                        found.append(&child);
                }
            }
        }
    }
    return found;
}

Nodes scalarsAt(const OutlineNode& from, const QStringList& path)
{
    Nodes scalars;
    for (const OutlineNode* node : nodesAt(from, path))
        scalars += node->scalars();
    return scalars;
}

Nodes mapsOf(const OutlineNode& node)
{
    if (node.children.empty())
        return {};
    if (node.children.front().kind == OutlineNode::Kind::Entry && !node.child("if"))
        return {&node};
    Nodes maps;
    for (const OutlineNode& child : node.children)
        maps += mapsOf(child);
    return maps;
}

const OutlineNode& nearestTo(const OutlineNode& from, const QStringList& path)
{
    const OutlineNode* next = path.isEmpty() ? nullptr : from.child(path.first());
    return next ? nearestTo(*next, path.sliced(1)) : from;
}

void forEachNode(const OutlineNode& from, const std::function<void(const OutlineNode&)>& visit)
{
    for (const OutlineNode& child : from.children) {
        visit(child);
        forEachNode(child, visit);
    }
}

void forEachPath(const OutlineNode& root, const std::function<void(const OutlineNode&, const RecipePath&)>& visit)
{
    RecipePath path;
    visitBelow(root, path, visit);
}

QString sectionOf(const RecipePath& path)
{
    RecipePath keys = path;
    keys.removeIf([](const QString& key) { return key.startsWith('#') || key == u"then" || key == u"else"; });
    return keys.join('/');
}

const OutlineNode* outputNameOf(const OutlineNode& output)
{
    for (const QStringList& keys : {QStringList{"name"}, {"package", "name"}, {"staging", "name"}}) {
        if (const OutlineNode* name = output.find(keys))
            return name;
    }
    return nullptr;
}

QString requiredName(const OutlineNode& requirement)
{
    const QString name = packageNameOf(requirement.text());
    return name.contains(u'{') ? QString() : name;
}

bool spansLine(const OutlineNode& node, const QString& text, int line)
{
    const QStringView own = QStringView(text).sliced(node.start, std::max<qsizetype>(node.end - 1 - node.start, 0));
    return node.line <= line && line <= node.line + own.count(u'\n');
}

TextRange keyRange(const OutlineNode& node)
{
    return {node.start, node.start + node.key.size()};
}

TextRange textRange(const OutlineNode& node)
{
    const int quote = node.isQuoted() ? 1 : 0;
    return {node.valueRange.start + quote, node.valueRange.end - quote};
}

int indentStep(const OutlineNode& root, OutlineNode::Kind kind)
{
    return findStep(root, kind).value_or(findStep(root, OutlineNode::Kind::Entry).value_or(2));
}

bool holdsKeys(const OutlineNode& node)
{
    return node.value.isEmpty() && (node.children.empty() || node.children.front().kind == OutlineNode::Kind::Entry);
}

Nodes chainTo(const OutlineNode& from, const OutlineNode& node)
{
    if (&from == &node)
        return {&from};
    for (const OutlineNode& child : from.children) {
        if (Nodes chain = chainTo(child, node); !chain.isEmpty()) {
            chain.prepend(&from);
            return chain;
        }
    }
    return {};
}

} // namespace feedbench
