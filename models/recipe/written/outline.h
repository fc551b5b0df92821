#pragma once

#include "models/core/text_edit.h"

#include <QStringList>

#include <vector>

namespace feedbench {

/// A key or a list item of a recipe as it is written, before selectors and Jinja. So a key may come several times.
struct OutlineNode {
    enum class Kind { Root, Entry, Item, FlowItem };

    Kind kind = Kind::Root;
    QString key;
    /// The scalar as written, with any quotes but without its comment or anchor. Empty for a block list or map.
    QString value;
    TextRange valueRange;  ///< For `|` and `>`, the lines below them.
    QChar blockStyle;      ///< '|', '>' or null.
    QString selector;      ///< What stands in `# [...]` on its first line.
    qsizetype start = 0;   ///< Of the key or the dash.
    int indent = -1;       ///< The column of `start`, from 0.
    int line = 0;          ///< From 1.
    qsizetype headEnd = 0; ///< Past the line end of its first line.
    qsizetype end = 0;     ///< Past the line end of its last line, or of its last child's.
    int jinjaBlock = 0;    ///< Tells the branches of `{% if %}` and `{% for %}` apart; 0 outside all.
    int branchLine = 0;    ///< Of the innermost Jinja statement that it stands under; 0 outside all.
    int loopLine = 0;      ///< Of the innermost `{% for %}` that it stands in; 0 outside all.
    std::vector<OutlineNode> children;

    /// Never fails: a line that is not understood counts as more of the value before it.
    static OutlineNode parse(const QString& text);

    /// Of duplicate keys, the last that always applies, else the last.
    const OutlineNode* child(const QString& name) const;
    const OutlineNode* find(const QStringList& path) const;
    /// The scalars at or below this node: a list's items, those under `then` and `else` included, or its own value.
    QList<const OutlineNode*> scalars() const;

    bool isFlowList() const { return value.startsWith('[') && value.endsWith(']'); }
    bool isQuoted() const;
    /// `value` without its quotes.
    QString text() const;
};

} // namespace feedbench
