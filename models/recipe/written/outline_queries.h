#pragma once

#include "models/recipe/written/recipe_editor.h"

#include <functional>

namespace feedbench {

using Nodes = QList<const OutlineNode*>;

/// Every node at `path`, since selectors may repeat a key. Steps through list items, `then` and `else`.
Nodes nodesAt(const OutlineNode& from, const QStringList& path);
/// The scalars at or below those nodes.
Nodes scalarsAt(const OutlineNode& from, const QStringList& path);
/// The maps that a node stands for: itself, or its items, with those under `then` and `else`.
Nodes mapsOf(const OutlineNode& node);
/// The node at `path`, or the last one on the way there: where to point at something that is missing.
const OutlineNode& nearestTo(const OutlineNode& from, const QStringList& path);
/// Calls `visit` for each node below `from`.
void forEachNode(const OutlineNode& from, const std::function<void(const OutlineNode&)>& visit);
/// Visits every node below `root` with its path, parents first.
void forEachPath(const OutlineNode& root, const std::function<void(const OutlineNode&, const RecipePath&)>& visit);
/// A path's keys without list positions, `then` and `else`, as in "outputs/requirements/host".
QString sectionOf(const RecipePath& path);

/// The nodes from `from` down to `node`, or none.
Nodes chainTo(const OutlineNode& from, const OutlineNode& node);
/// Whether a node is a map, or is empty and can become one.
bool holdsKeys(const OutlineNode& node);
/// How far the file indents a child of this kind below a key.
int indentStep(const OutlineNode& root, OutlineNode::Kind kind);

/// What names an output, in the spellings of both formats, or null.
const OutlineNode* outputNameOf(const OutlineNode& output);

/// The package that a requirement names; empty where Jinja spells it.
QString requiredName(const OutlineNode& requirement);

/// Whether a line of `text` is one of the node's.
bool spansLine(const OutlineNode& node, const QString& text, int line);
TextRange keyRange(const OutlineNode& node);
/// Where OutlineNode::text() stands: the value inside any quotes.
TextRange textRange(const OutlineNode& node);

} // namespace feedbench
