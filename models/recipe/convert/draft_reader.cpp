#include "models/core/line_map.h"
#include "models/recipe/convert/draft.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

using Kind = Draft::Kind;

/// YAML's escapes count only outside the tags, which Jinja took away before YAML came.
QString unquoted(const OutlineNode& node)
{
    static const QRegularExpression escape(R"(\\(["\\/]))");
    static const QRegularExpression fold(R"(\s*\n\s*)");
    const QString text = node.text().replace(fold, " ");
    if (!node.isQuoted())
        return text;
    QString result;
    qsizetype copied = 0;
    const auto copy = [&](qsizetype end) {
        QString part = text.sliced(copied, end - copied);
        result += node.value.startsWith(u'"') ? part.replace(escape, "\\1") : part.replace("''", "'");
    };
    for (const JinjaTag& tag : jinjaTags(text, RecipeFormat::RecipeYaml)) {
        copy(tag.range.start);
        result += text.sliced(tag.range.start, tag.range.length());
        copied = tag.range.end;
    }
    copy(text.size());
    return result;
}

Guard sharedGuard(const QList<Draft>& drafts)
{
    Guard shared = drafts.value(0).guard;
    for (const Draft& each : drafts)
        shared = without(shared, without(shared, each.guard));
    return shared;
}

/// Until now each guard is that of its own line.
void makeGuardsRelative(Draft& draft, const Guard& outer)
{
    draft.guard = without(draft.guard, outer);
    for (Draft& child : draft.children)
        makeGuardsRelative(child, joined(outer, draft.guard));
}

/// Joins the lists and mappings of one key, with their guards on what they hold.
void mergeRepeatedKeys(Draft& draft)
{
    if (draft.kind == Kind::Map) {
        QList<Draft> merged;
        for (Draft child : std::as_const(draft.children)) {
            if (child.kind == Kind::Text) {
                merged.append(child);
                continue;
            }
            const Guard guard = std::exchange(child.guard, {});
            for (Draft& inner : child.children)
                inner.guard = joined(guard, inner.guard);
            const auto earlier = std::ranges::find_if(
                merged, [&](const Draft& each) { return each.key == child.key && each.kind != Kind::Text; });
            if (earlier != merged.end() && (earlier->kind == child.kind || earlier->kind == Kind::Empty)) {
                earlier->kind = child.kind;
                if (!child.children.isEmpty())
                    child.children.first().comments = child.comments + child.children.first().comments;
                earlier->children += child.children;
            } else if (earlier == merged.end() || child.kind != Kind::Empty) {
                merged.append(child);
            }
        }
        draft.children = merged;
    }
    for (Draft& child : draft.children)
        mergeRepeatedKeys(child);
}

class DraftReader {
public:
    DraftReader(const UnrolledRecipe& recipe, QList<Remark>& remarks) : m_lines(recipe.lines), m_remarks(remarks)
    {
        for (const UnrolledRecipe::Line& line : m_lines)
            m_text += line.text + '\n';
        m_map = LineMap(m_text);
    }

    Draft root()
    {
        const OutlineNode outline = OutlineNode::parse(m_text);
        Draft draft{Kind::Map};
        for (const OutlineNode& child : outline.children)
            draft.children.append(read(child));
        draft.comments = commentsUpTo(static_cast<int>(m_lines.size()) + 1);
        makeGuardsRelative(draft, {});
        mergeRepeatedKeys(draft);
        return draft;
    }

private:
    QStringList commentsUpTo(int line)
    {
        QStringList comments;
        for (; m_linesRead < line - 1; ++m_linesRead) {
            const QString text = m_lines[m_linesRead].text.trimmed();
            if (text.startsWith(u'#') || (text.isEmpty() && (comments.isEmpty() || !comments.last().isEmpty())))
                comments.append(text);
        }
        return comments;
    }

    Draft read(const OutlineNode& node)
    {
        static const QRegularExpression anchor(R"((?:^\s*-|:)\s+&([\w.-]+))");
        const UnrolledRecipe::Line& line = m_lines[node.line - 1];
        Draft draft{.key = node.key, .guard = line.guard, .comments = commentsUpTo(node.line), .line = line.source};
        const bool sharesLine = !node.children.empty() && node.children.front().line == node.line && !node.isFlowList();
        if (node.kind != OutlineNode::Kind::FlowItem && !sharesLine)
            draft.remark = remarkOn(node);
        if (!node.blockStyle.isNull()) {
            readBlock(node, draft);
        } else if (node.value.startsWith(u'*') && m_anchors.contains(node.value.sliced(1))) {
            const Draft& known = m_anchors[node.value.sliced(1)];
            draft = {known.kind,  draft.key,      known.text,   known.isQuoted, known.blockHead,
                     draft.guard, draft.comments, draft.remark, draft.line,     known.children};
        } else if (!node.children.empty()) {
            readChildren(node, draft);
        } else if (node.value.startsWith(u'{') && node.value != u"{}") {
            addRemark(m_remarks, {line.source,
                                  "A mapping between braces is not carried over. Write it on lines of its own.", true});
        } else if (!node.value.isEmpty() && !QStringList{"[]", "{}", "null", "~"}.contains(node.value)) {
            draft.kind = Kind::Text;
            draft.text = unquoted(node);
            draft.isQuoted = node.isQuoted();
        }
        if (const QString name = sharesLine ? QString() : anchor.match(line.text).captured(1); !name.isEmpty())
            m_anchors.insert(name, draft);
        return draft;
    }

    QString remarkOn(const OutlineNode& node) const
    {
        const qsizetype lineEnd = m_map.lineRange(node.line).end;
        const qsizetype from = node.blockStyle.isNull() ? std::min(node.valueRange.end, lineEnd) : node.start;
        const QString rest = m_text.sliced(from, lineEnd - from);
        return rest.contains(u'#') ? rest.sliced(rest.indexOf(u'#')) : m_lines[node.line - 1].remark;
    }

    void readChildren(const OutlineNode& node, Draft& draft)
    {
        draft.kind = node.children.front().kind == OutlineNode::Kind::Entry ? Kind::Map : Kind::List;
        for (const OutlineNode& child : node.children) {
            Draft made = read(child);
            if (made.key == u"<<")
                draft.children = made.children + draft.children;
            else if (draft.kind == Kind::List && made.kind == Kind::Map)
                addMapItem(made, draft.children);
            else
                draft.children.append(made);
        }
    }

    /// Where selectors choose between lines that start with a dash, the lines below belong to whichever is left.
    static void addMapItem(Draft item, QList<Draft>& items)
    {
        const Guard shared = sharedGuard(item.children);
        const auto isOtherStart = [&](const Draft& before) {
            return before.kind == Kind::Map && before.children.first().key == item.children.first().key &&
                   !without(before.guard, shared).isEmpty() && before.children.size() < item.children.size() + 1 &&
                   std::ranges::none_of(
                       item.children, [&](const Draft& each) { return each.guard == shared && before.find(each.key); });
        };
        const bool startsAlone = !without(item.guard, shared).isEmpty();
        const qsizetype known = items.size();
        while (startsAlone && !items.isEmpty() && isOtherStart(items.last())) {
            const Draft before = items.takeLast();
            item.children = before.children + item.children;
            item.comments = before.comments + item.comments;
        }
        if (items.size() < known)
            item.guard = shared;
        items.append(item);
    }

    /// Where its lines have guards of their own, it becomes a list with an item for each run of them.
    void readBlock(const OutlineNode& node, Draft& draft)
    {
        static const QRegularExpression head(R"([|>][-+\d]{0,2}(?=\s*(#.*)?$))");
        draft.kind = Kind::Text;
        draft.blockHead = head.match(m_lines[node.line - 1].text).captured().remove(QRegularExpression("\\d"));
        const int last = node.valueRange.length() > 0 ? m_map.lineAt(node.valueRange.end) : node.line;
        const qsizetype indent = m_map.columnAt(node.valueRange.start) - 1;
        QList<Draft> runs;
        for (int number = node.line + 1; number <= last; ++number) {
            const UnrolledRecipe::Line& line = m_lines[number - 1];
            const QString content = line.text.trimmed();
            const bool isInert = content.isEmpty() || content.startsWith(u'#');
            if (content.startsWith(u'#') && content.contains(u'{'))
                continue; // conda-build drops a comment before Jinja can read it.
            if (runs.isEmpty() || (!isInert && line.guard != runs.last().guard))
                runs.append(Draft{.kind = Kind::Text,
                                  .blockHead = draft.blockHead,
                                  .guard = isInert ? draft.guard : line.guard,
                                  .line = line.source});
            runs.last().text += (line.text.left(indent).trimmed().isEmpty() ? line.text.mid(indent) : content) + '\n';
        }
        m_linesRead = std::max(m_linesRead, last);
        if (runs.size() > 1 && node.key != u"description" && node.key != u"summary") {
            draft.kind = Kind::List;
            draft.children = runs;
            return;
        }
        for (const Draft& run : std::as_const(runs))
            draft.text += run.text;
        draft.guard = runs.size() == 1 ? joined(draft.guard, runs.first().guard) : draft.guard;
    }

    const QList<UnrolledRecipe::Line>& m_lines;
    QList<Remark>& m_remarks;
    QString m_text;
    LineMap m_map{QStringView()};
    int m_linesRead = 0;
    QHash<QString, Draft> m_anchors;
};

} // namespace

Draft readDraft(const UnrolledRecipe& recipe, QList<Remark>& remarks)
{
    return DraftReader(recipe, remarks).root();
}

} // namespace feedbench::convert
