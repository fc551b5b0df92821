#include "models/recipe/written/recipe_editor.h"

#include "models/core/word_search.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/set_statements.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

using Kind = OutlineNode::Kind;

/// The customary order of the keys below `parent`.
QStringList keyOrder(const OutlineNode& parent)
{
    if (parent.key == "requirements")
        return {"build", "host", "run", "run_constrained", "run_constraints", "run_exports", "ignore_run_exports"};
    return {"schema_version", "context", "package", "recipe",  "name",   "version", "url",
            "sha256",         "patches", "number",  "source",  "script", "files",   "build",
            "requirements",   "test",    "tests",   "outputs", "about",  "extra"};
}

QString selectorComment(const QString& selector)
{
    return selector.isEmpty() ? QString() : "  # [" + selector + ']';
}

void collectMaps(const OutlineNode& list, const RecipePath& path, QList<RecipePath>& maps)
{
    for (qsizetype index = 0; index < std::ssize(list.children); ++index) {
        const OutlineNode& item = list.children[index];
        const RecipePath itemPath = path + RecipePath{'#' + QString::number(index)};
        if (item.kind != Kind::Item)
            continue;
        if (!item.child("if")) {
            maps.append(itemPath);
            continue;
        }
        for (const char* key : {"then", "else"}) {
            const OutlineNode* branch = item.child(key);
            if (branch && holdsKeys(*branch))
                maps.append(itemPath + RecipePath{key});
            else if (branch)
                collectMaps(*branch, itemPath + RecipePath{key}, maps);
        }
    }
}

bool lists(const OutlineNode& list, const QString& value, const QString& condition)
{
    return std::ranges::any_of(list.children, [&](const OutlineNode& item) {
        if (const OutlineNode *test = item.child("if"), *branch = item.child("then"); test && branch) {
            return test->text() == condition && std::ranges::any_of(branch->scalars(), [&](const OutlineNode* each) {
                       return each->text() == value;
                   });
        }
        const bool always = item.kind == Kind::FlowItem || item.jinjaBlock == list.jinjaBlock;
        return always && item.text() == value && (item.selector.isEmpty() || item.selector == condition);
    });
}

/// The `then` of the list's `if` with this condition. Where the order counts, only the last item can take more.
const OutlineNode* branchToJoin(const OutlineNode& list, const QString& condition, bool isUnordered)
{
    for (const OutlineNode& item : list.children) {
        const OutlineNode* test = item.child("if");
        const OutlineNode* branch = item.child("then");
        if (!test || !branch || test->text() != condition || (!isUnordered && &item != &list.children.back()))
            continue;
        const bool isOneLine = branch->blockStyle.isNull() && branch->end == branch->headEnd;
        if (branch->value.isEmpty() ? !holdsKeys(*branch) : isOneLine)
            return branch;
    }
    return nullptr;
}

bool isBranch(const OutlineNode& node)
{
    return node.key == "then" || node.key == "else";
}

TextRange flowItemWithComma(const OutlineNode& list, const OutlineNode& item)
{
    if (&item != &list.children.back())
        return {item.start, (&item + 1)->start};
    return {(&item - 1)->end, item.end};
}

} // namespace

RecipeEditor::RecipeEditor(const QString& text, RecipeFormat format)
    : m_text(text), m_format(format), m_root(OutlineNode::parse(text))
{
}

const OutlineNode* RecipeEditor::find(const RecipePath& path) const
{
    const OutlineNode* node = &m_root;
    for (const QString& step : path) {
        if (step.startsWith('#')) {
            const size_t index = step.sliced(1).toUInt();
            node = index < node->children.size() ? &node->children[index] : nullptr;
        } else {
            node = node->child(step);
        }
        if (!node)
            break;
    }
    return node;
}

QList<RecipePath> RecipeEditor::outputs() const
{
    return mapsIn({"outputs"});
}

QList<RecipePath> RecipeEditor::mapsIn(const RecipePath& list) const
{
    QList<RecipePath> paths;
    if (const OutlineNode* node = find(list))
        collectMaps(*node, list, paths);
    return paths;
}

qsizetype RecipeEditor::endOf(const OutlineNode& node) const
{
    qsizetype end = node.end;
    int depth = 0;
    for (qsizetype from = node.start; const std::optional<JinjaTag> tag = nextJinjaTag(m_text, from);) {
        if (tag->range.start >= end && depth <= 0)
            break;
        from = tag->range.end;
        const QString word = tag->keyword();
        const int step = word == u"if" || word == u"for" ? 1 : word == u"endif" || word == u"endfor" ? -1 : 0;
        if (step == 0 || isOnCommentLine(m_text, tag->range.start))
            continue;
        depth += step;
        const qsizetype lineEnd = m_text.indexOf('\n', from);
        end = std::max(end, lineEnd < 0 ? m_text.size() : lineEnd + 1);
    }
    return depth > 0 ? node.end : end;
}

void RecipeEditor::apply(const TextEdit& edit)
{
    m_text.replace(edit.range.start, edit.range.length(), edit.replacement);
    m_root = OutlineNode::parse(m_text);
}

void RecipeEditor::insertLines(qsizetype position, const QString& lines)
{
    const bool afterOpenLine = position > 0 && m_text[position - 1] != '\n';
    apply({{position, position}, afterOpenLine ? '\n' + lines.chopped(1) : lines});
}

void RecipeEditor::insertKey(const OutlineNode& parent, const QString& key)
{
    const QStringList order = keyOrder(parent);
    const qsizetype rank = order.contains(key) ? order.indexOf(key) : order.size();
    const OutlineNode* previous = nullptr;
    for (const OutlineNode& child : parent.children) {
        if (order.indexOf(child.key) >= rank && (previous || parent.kind == Kind::Entry))
            break;
        if (child.jinjaBlock == parent.jinjaBlock)
            previous = &child;
    }
    const int indent = !parent.children.empty()    ? parent.children.front().indent
                       : parent.kind == Kind::Root ? 0
                                                   : parent.indent + indentStep(m_root, Kind::Entry);
    const bool spaced = parent.kind == Kind::Root && previous && m_text.contains("\n\n");
    const QString line = QString(indent, ' ') + key + ':' + selectorComment(parent.selector) + '\n';
    const qsizetype fallback = parent.kind == Kind::Root ? m_text.size() : parent.headEnd;
    insertLines(previous ? endOf(*previous) : fallback, spaced ? '\n' + line : line);
}

const OutlineNode* RecipeEditor::create(const RecipePath& path)
{
    qsizetype present = path.size();
    while (!find(path.first(present)))
        --present;
    const auto isIndex = [](const QString& step) { return step.startsWith('#'); };
    if (present < path.size() &&
        (!holdsKeys(*find(path.first(present))) || std::ranges::any_of(path.mid(present), isIndex)))
        return nullptr;
    for (; present < path.size(); ++present) {
        const OutlineNode* parent = find(path.first(present));
        if (!parent)
            return nullptr;
        insertKey(*parent, path[present]);
    }
    return find(path);
}

QString RecipeEditor::itemLines(int indent, const QString& value, const QString& condition) const
{
    const QString margin(indent, ' ');
    if (m_format == RecipeFormat::MetaYaml || condition.isEmpty())
        return margin + "- " + value + selectorComment(condition) + '\n';
    return margin + "- if: " + condition + '\n' + margin + "  then: " + value + '\n';
}

bool RecipeEditor::appendToList(const OutlineNode& list, const QString& value, const QString& condition)
{
    if (list.isFlowList() && condition.isEmpty()) {
        const qsizetype end = list.children.empty() ? list.valueRange.start + 1 : list.children.back().end;
        const bool needsQuotes = value.contains(',') || (m_format == RecipeFormat::RecipeYaml && value.contains('{'));
        apply({{end, end}, (list.children.empty() ? "" : ", ") + (needsQuotes ? '"' + value + '"' : value)});
        return true;
    }
    int indent = list.indent + indentStep(m_root, Kind::Item);
    if (list.isFlowList()) { // A condition needs a line of its own.
        QString lines = "\n";
        for (const OutlineNode& item : list.children)
            lines += itemLines(indent, item.value, {});
        const qsizetype colon = m_text.lastIndexOf(':', list.valueRange.start);
        apply({{colon + 1, list.valueRange.end}, lines + itemLines(indent, value, condition).chopped(1)});
        return true;
    }
    if (!list.value.isEmpty() || (!list.children.empty() && list.children.front().kind != Kind::Item))
        return false;
    qsizetype position = list.headEnd;
    for (const OutlineNode& item : list.children) {
        indent = item.indent;
        if (item.jinjaBlock == list.jinjaBlock)
            position = endOf(item);
    }
    // Where a selector drops the key, it must drop the item too.
    QString test = condition.isEmpty() ? list.selector : condition;
    if (!list.selector.isEmpty() && test != list.selector)
        test = QString("(%1) and (%2)").arg(list.selector, condition);
    insertLines(position, itemLines(indent, value, test));
    return true;
}

bool RecipeEditor::addItem(const RecipePath& list, const QString& value, const QString& condition)
{
    const OutlineNode* node = create(list);
    if (!node)
        return false;
    if (lists(*node, value, condition.isEmpty() ? node->selector : condition))
        return true;
    const OutlineNode* branch = branchToJoin(*node, condition, list.contains("requirements"));
    if (!branch)
        return appendToList(*node, value, condition);
    if (branch->value.isEmpty() || branch->isFlowList())
        return appendToList(*branch, value, {});
    const int indent = branch->indent + indentStep(m_root, Kind::Item);
    const qsizetype colon = m_text.lastIndexOf(':', branch->valueRange.start);
    const TextEdit toItem{{colon + 1, branch->valueRange.start}, '\n' + QString(indent, ' ') + "- "};
    insertLines(branch->end, itemLines(indent, value, {}));
    apply(toItem);
    return true;
}

bool RecipeEditor::setValue(const RecipePath& path, const QString& value)
{
    const OutlineNode* node = create(path);
    return node && replaceValue(*node, value);
}

std::optional<TextRange> RecipeEditor::definitionOf(const QString& variable) const
{
    if (m_format == RecipeFormat::RecipeYaml) {
        const OutlineNode* node = m_root.find({"context", variable});
        if (!node || node->value.contains("{{") || !node->children.empty())
            return {};
        return textRange(*node);
    }
    QList<SetStatement> sets = setStatements(m_text);
    sets.removeIf([&](const SetStatement& set) { return set.name != variable; });
    if (sets.size() != 1 || !sets.first().literal)
        return {};
    const SetStatement& set = sets.first();
    return set.expression.front().isDigit() ? set.range : TextRange{set.range.start + 1, set.range.end - 1};
}

bool RecipeEditor::replaceValue(const OutlineNode& node, const QString& value)
{
    if (node.kind == Kind::Root || !node.children.empty() || !node.blockStyle.isNull())
        return false;
    const QString variable = wholeJinjaTag(node.text()).value_or(JinjaTag()).loneName();
    const bool isBare = !value.contains('"') && !value.contains('\'');
    const std::optional<TextRange> definition = isBare && !variable.isEmpty() ? definitionOf(variable) : std::nullopt;
    if (definition)
        apply({*definition, value});
    else if (node.isQuoted() && isBare)
        apply({textRange(node), value});
    else
        apply({node.valueRange, node.value.isEmpty() ? ' ' + value : value});
    return true;
}

void RecipeEditor::remove(const OutlineNode& node)
{
    QList<const OutlineNode*> chain = chainTo(m_root, node);
    if (chain.size() < 2)
        return;
    const auto parent = [&] { return chain[chain.size() - 2]; };
    const auto emptiesParent = [&] {
        // A key that holds a Jinja statement or an anchor is still needed.
        static const QRegularExpression needed(R"(\{%|:\s+&\w)");
        if (m_text.sliced(parent()->start, chain.last()->start - parent()->start).contains(needed))
            return false;
        return parent()->children.size() == 1 || (chain.last()->key == "then" && !parent()->child("else"));
    };
    while (chain.size() > 2 && emptiesParent())
        chain.removeLast();
    const OutlineNode& removed = *chain.last();
    if (removed.kind == Kind::FlowItem)
        apply({parent()->children.size() == 1 ? removed.valueRange : flowItemWithComma(*parent(), removed), {}});
    else if (removed.key == "then") // An `else` needs its `then`.
        apply({{removed.start, removed.end}, "then: []\n"});
    else if (removed.line == parent()->line &&
             &removed != &parent()->children.back()) // The next key moves up behind the dash.
        apply({{removed.start, (&removed + 1)->start}, {}});
    else
        removeLines(removed, node.start);
}

void RecipeEditor::removeLines(const OutlineNode& node, qsizetype keepCommentsUpTo)
{
    TextRange range{node.start - node.indent, endOf(node)};
    QString comments;
    for (const QString& line : m_text.sliced(range.start, keepCommentsUpTo - range.start).split('\n')) {
        if (line.trimmed().startsWith('#'))
            comments += line + '\n';
    }
    const bool endsParagraph = range.end == m_text.size() || m_text[range.end] == '\n';
    if (comments.isEmpty() && node.indent == 0 && endsParagraph && m_text.first(range.start).endsWith("\n\n"))
        --range.start;
    if (comments.isEmpty() && range.start > 0 && m_text[range.end - 1] != '\n')
        --range.start; // The file had no final line end, and gets none.
    apply({range, comments});
}

void RecipeEditor::makeList(const OutlineNode& map)
{
    const OutlineNode& first = map.children.front();
    const qsizetype end = endOf(map);
    // A dash must not vanish with the line that it stands on.
    const bool sharesLine = first.selector.isEmpty() && first.jinjaBlock == map.jinjaBlock;
    const qsizetype start = sharesLine ? first.start - first.indent : map.headEnd;
    QStringList lines = m_text.sliced(start, end - start).split('\n');
    for (QString& line : lines) {
        if (!line.isEmpty())
            line.prepend("  ");
    }
    if (sharesLine)
        lines.first()[first.indent] = '-';
    else
        lines.prepend(QString(first.indent, ' ') + '-' + selectorComment(map.selector));
    apply({{start, end}, lines.join('\n')});
}

bool RecipeEditor::addMap(const RecipePath& list, const QStringList& lines)
{
    const OutlineNode* node = create(list);
    if (!node || !node->value.isEmpty())
        return false;
    if (!node->children.empty() && holdsKeys(*node)) {
        makeList(*node);
        node = find(list);
    }
    const int indent =
        node->children.empty() ? node->indent + indentStep(m_root, Kind::Item) : node->children.back().indent;
    QString text;
    for (const QString& line : lines)
        text += QString(indent, ' ') + (text.isEmpty() ? "- " : "  ") + line + selectorComment(node->selector) + '\n';
    insertLines(endOf(*node), text);
    return true;
}

/// Without the last line end. Comments before `limit` belong to something else.
TextRange RecipeEditor::linesWithComments(const OutlineNode& item, qsizetype limit) const
{
    if (item.kind == Kind::FlowItem)
        return item.valueRange;
    qsizetype start = item.start - item.indent;
    while (start > std::max<qsizetype>(limit, 1)) {
        const qsizetype above = m_text.lastIndexOf('\n', start - 2) + 1;
        if (!QStringView(m_text).sliced(above, start - above).trimmed().startsWith('#'))
            break;
        start = above;
    }
    const qsizetype end = endOf(item);
    return {start, m_text[end - 1] == '\n' ? end - 1 : end};
}

bool RecipeEditor::move(const OutlineNode& item, int step)
{
    QList<const OutlineNode*> chain = chainTo(m_root, item);
    const auto parent = [&] { return chain[chain.size() - 2]; };
    while (chain.size() > 2 && (isBranch(*chain.last()) || (isBranch(*parent()) && parent()->children.size() == 1)))
        chain.removeLast();
    if (chain.size() < 2)
        return false;
    const std::vector<OutlineNode>& items = parent()->children;
    const qsizetype index = chain.last() - items.data() + std::min(step, 0);
    if (index < 0 || index + 1 >= std::ssize(items))
        return false;
    const OutlineNode& upper = items[index];
    const OutlineNode& lower = items[index + 1];
    if (upper.kind == Kind::Entry || upper.kind != lower.kind || upper.jinjaBlock != lower.jinjaBlock ||
        (upper.kind == Kind::Item && upper.line == parent()->line))
        return false;
    const TextRange first = linesWithComments(upper, index > 0 ? items[index - 1].end : parent()->headEnd);
    const TextRange second = linesWithComments(lower, upper.end);
    if (second.start < first.end)
        return false;
    const auto slice = [&](qsizetype start, qsizetype end) { return m_text.sliced(start, end - start); };
    apply({{first.start, second.end},
           slice(second.start, second.end) + slice(first.end, second.start) + slice(first.start, first.end)});
    return true;
}

void RecipeEditor::setSelector(const OutlineNode& node, const QString& selector)
{
    const qsizetype lineEnd = m_text[node.headEnd - 1] == '\n' ? node.headEnd - 1 : node.headEnd;
    if (node.selector.isEmpty()) {
        qsizetype end = lineEnd;
        while (m_text[end - 1].isSpace())
            --end;
        apply({{end, end}, selectorComment(selector)});
        return;
    }
    const qsizetype open = m_text.lastIndexOf('[' + node.selector + ']', lineEnd - 1);
    TextRange range{open + 1, open + 1 + node.selector.size()};
    if (selector.isEmpty()) {
        const QString rest = m_text.sliced(range.end + 1, lineEnd - range.end - 1).trimmed();
        const bool keepsHash = !rest.isEmpty() && !rest.startsWith('#');
        range = {keepsHash ? open : m_text.lastIndexOf('#', open), range.end + 1};
        while (m_text[range.start - 1].isSpace())
            --range.start;
    }
    apply({range, selector});
}

bool RecipeEditor::setCondition(const RecipePath& path, const QString& condition)
{
    const OutlineNode* node = find(path);
    if (!node || node->kind == Kind::Root || !node->children.empty() || !node->blockStyle.isNull())
        return false;
    if (m_format == RecipeFormat::MetaYaml) {
        if (node->kind != Kind::FlowItem)
            setSelector(*node, condition);
        return find(path) && find(path)->selector == condition;
    }
    QList<const OutlineNode*> chain = chainTo(m_root, *node);
    const qsizetype depth = chain.size();
    while (chain.size() > 2 && (isBranch(*chain.last()) || isBranch(*chain[chain.size() - 2])))
        chain.removeLast();
    const OutlineNode& top = *chain.last();
    if (top.kind != Kind::Item)
        return false;
    const qsizetype valueStart = node->valueRange.start;
    const OutlineNode* test = top.child("if");
    const bool isAlone = test && top.children.size() == 2 && top.scalars().size() == 1 && depth - chain.size() <= 2;
    if (&top == node) {
        const QString margin(valueStart - (top.start - top.indent), ' ');
        if (!condition.isEmpty())
            apply({{valueStart, valueStart}, "if: " + condition + '\n' + margin + "then: "});
    } else if (isAlone && !condition.isEmpty()) {
        apply({test->valueRange, condition});
    } else if (isAlone && !m_text.sliced(test->start, valueStart - test->start).contains('#') &&
               node->kind != Kind::FlowItem && test->line == top.line) {
        apply({{test->start, valueStart}, {}});
    } else { // The others keep their condition, so this item leaves them.
        const qsizetype end = node->kind == Kind::FlowItem ? node->valueRange.end : node->end;
        insertLines(top.end, itemLines(top.indent, m_text.sliced(valueStart, end - valueStart).trimmed(), condition));
        remove(*find(path));
    }
    return true;
}

} // namespace feedbench
