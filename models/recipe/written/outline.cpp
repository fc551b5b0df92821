#include "models/recipe/written/outline.h"

#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr qsizetype maxDepth = 200;

/// Where the Jinja tag that opens at `at` has its last character; `at` itself where none opens.
qsizetype endOfTag(QStringView text, qsizetype at)
{
    const QStringView rest = text.sliced(at);
    if (!rest.startsWith(u"{{") && !rest.startsWith(u"{%"))
        return at;
    const qsizetype found = text.indexOf(rest[1] == '{' ? u"}}" : u"%}", at + 1);
    return found < 0 ? text.size() : found + 1;
}

qsizetype closingQuote(QStringView text, qsizetype opening)
{
    const QChar quote = text[opening];
    for (qsizetype at = opening + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.sliced(at).startsWith(u"''"))
            ++at;
        else if (text[at] == quote)
            return at;
        else
            at = endOfTag(text, at);
    }
    return text.size();
}

/// The first position outside Jinja and quoted scalars that `accepts` takes, or the size of `text`.
template <typename Predicate>
qsizetype findUnquoted(QStringView text, qsizetype from, Predicate accepts)
{
    QChar previous = '[';
    for (qsizetype at = from; at < text.size(); ++at) {
        const QChar next = text[at];
        const bool startsScalar = previous == '[' || previous == ',' || (previous == ':' && text[at - 1].isSpace());
        if (const qsizetype end = endOfTag(text, at); end != at)
            at = end;
        else if ((next == '"' || next == '\'') && startsScalar)
            at = closingQuote(text, at);
        else if (accepts(at))
            return at;
        if (!next.isSpace())
            previous = next;
    }
    return text.size();
}

TextRange trimmed(QStringView text, TextRange range)
{
    while (range.start < range.end && text[range.start].isSpace())
        ++range.start;
    while (range.start < range.end && text[range.end - 1].isSpace())
        --range.end;
    return range;
}

class OutlineReader {
public:
    explicit OutlineReader(const QString& text) : m_text(text) { m_open.emplace_back(); }

    OutlineNode read()
    {
        for (qsizetype start = 0; start < m_text.size(); start = m_next) {
            const qsizetype found = m_text.indexOf('\n', start);
            m_lineRange = {start, found < 0 ? m_text.size() : found};
            m_next = std::min(m_lineRange.end + 1, m_text.size());
            ++m_line;
            readLine();
        }
        while (m_open.size() > 1)
            close();
        return std::move(m_open.front());
    }

private:
    struct Block {
        int number = 0;
        int line = 0;
        int loopLine = 0;
    };

    Block innermostBlock() const { return m_blocks.isEmpty() ? Block() : m_blocks.last(); }
    QStringView slice(TextRange range) const { return m_text.sliced(range.start, range.length()); }

    void readLine()
    {
        const TextRange content = trimmed(m_text, m_lineRange);
        const QStringView line = slice(content);
        const int indent = static_cast<int>(content.start - m_lineRange.start);
        if (line.isEmpty() || content.start < m_skipUntil)
            return;
        if (!m_open.back().blockStyle.isNull() && indent > m_open.back().indent)
            extendValue(content);
        else if (line.startsWith(u"{%") || line.startsWith(u"{#"))
            readJinja(content);
        else if (!line.startsWith('#') && line != u"---")
            readNodes(content);
    }

    void readJinja(TextRange content)
    {
        static const QStringList ofBlocks{"if", "for", "elif", "else", "endif", "endfor"};
        const qsizetype end = m_text.indexOf(m_text[content.start + 1] == '#' ? u"#}" : u"%}", content.start);
        m_skipUntil = end < 0 ? m_text.size() : end;
        for (const JinjaTag& tag : jinjaTags(slice(content))) {
            const QString word = tag.keyword();
            if (!ofBlocks.contains(word))
                continue;
            if (word != "if" && word != "for" && !m_blocks.isEmpty())
                m_blocks.removeLast();
            if (!word.startsWith("end"))
                m_blocks.append(Block{++m_blockCount, m_line, word == "for" ? m_line : innermostBlock().loopLine});
        }
    }

    void readNodes(TextRange content)
    {
        const QStringView upToEnd = m_text.first(content.end);
        const auto isSeparated = [&](qsizetype at) { return at + 1 == content.end || m_text[at + 1].isSpace(); };
        bool opened = false;
        if (continuesScalar(content)) {
            extendValue(withoutComment(content));
            return;
        }
        while (content.length() > 0 && m_text[content.start] == '-' && isSeparated(content.start) &&
               std::ssize(m_open) < maxDepth) {
            open(OutlineNode::Kind::Item, content.start);
            content = trimmed(m_text, {content.start + 1, content.end});
            opened = true;
        }
        const TextRange comment{withoutComment(content).end, content.end};
        content.end = comment.start;
        const bool isFlow =
            slice(content).startsWith('[') || (slice(content).startsWith('{') && !slice(content).startsWith(u"{{"));
        const qsizetype colon = findUnquoted(upToEnd.first(content.end), content.start,
                                             [&](qsizetype at) { return m_text[at] == ':' && isSeparated(at); });
        if (!isFlow && colon < content.end && std::ssize(m_open) < maxDepth) {
            open(OutlineNode::Kind::Entry, content.start);
            m_open.back().key = slice({content.start, colon}).trimmed().toString().remove('"').remove('\'');
            content = trimmed(m_text, {colon + 1, content.end});
            opened = true;
        }
        if (opened)
            setValue(content, comment);
        else
            extendValue(content);
    }

    /// A deeper line under a value is more of it, unless it is a line of an unrendered list that only looks deeper.
    bool continuesScalar(TextRange content) const
    {
        const OutlineNode& node = m_open.back();
        if (node.valueRange.length() == 0 || content.start - m_lineRange.start <= node.indent)
            return false;
        return node.kind == OutlineNode::Kind::Entry || !slice(content).startsWith(u"- ");
    }

    TextRange withoutComment(TextRange content) const
    {
        const qsizetype hash = findUnquoted(m_text.first(content.end), content.start, [&](qsizetype at) {
            return m_text[at] == '#' && (at == content.start || m_text[at - 1].isSpace());
        });
        return trimmed(m_text, {content.start, hash});
    }

    void open(OutlineNode::Kind kind, qsizetype start)
    {
        const int indent = static_cast<int>(start - m_lineRange.start);
        const auto holdsIt = [&](const OutlineNode& parent) {
            if (parent.valueRange.length() > 0 || !parent.blockStyle.isNull())
                return false;
            // A list may stand in the column of its key.
            return parent.indent < indent || (parent.indent == indent && parent.kind == OutlineNode::Kind::Entry &&
                                              kind == OutlineNode::Kind::Item);
        };
        while (m_open.size() > 1 && !holdsIt(m_open.back()))
            close();
        m_open.push_back({.kind = kind,
                          .valueRange = {start, start},
                          .start = start,
                          .indent = indent,
                          .line = m_line,
                          .headEnd = m_next,
                          .end = m_next,
                          .jinjaBlock = innermostBlock().number,
                          .branchLine = innermostBlock().line,
                          .loopLine = innermostBlock().loopLine});
    }

    void setValue(TextRange content, TextRange comment)
    {
        static const QRegularExpression anchor(R"(^&\S+\s*)");
        static const QRegularExpression blockHead(R"(^[|>][-+\d]{0,2}$)");
        static const QRegularExpression selector(R"(#\s*\[(?<test>[^#]+)\][^()\[\]]*$)");
        content.start += anchor.match(slice(content).toString()).capturedLength();
        OutlineNode& node = m_open.back();
        node.valueRange = content;
        if (blockHead.match(slice(content).toString()).hasMatch()) {
            node.blockStyle = m_text[content.start];
            node.valueRange = {m_next, m_next};
        }
        const QString test = selector.match(slice(comment).toString()).captured("test");
        for (auto each = m_open.rbegin(); each->line == m_line; ++each)
            each->selector = test;
    }

    void extendValue(TextRange content)
    {
        OutlineNode& node = m_open.back();
        if (node.kind == OutlineNode::Kind::Root)
            return;
        node.valueRange = {node.valueRange.length() == 0 ? content.start : node.valueRange.start, content.end};
        node.end = m_next;
    }

    void readFlowItems(OutlineNode& list) const
    {
        const QStringView upToEnd = m_text.first(list.valueRange.end - 1);
        int line = list.line;
        qsizetype counted = list.start;
        for (qsizetype start = list.valueRange.start + 1; start < upToEnd.size();) {
            const qsizetype comma = findUnquoted(upToEnd, start, [&](qsizetype at) { return m_text[at] == ','; });
            const TextRange range = trimmed(m_text, {start, comma});
            line += static_cast<int>(slice({counted, range.start}).count('\n'));
            counted = range.start;
            if (range.length() > 0) {
                list.children.push_back({.kind = OutlineNode::Kind::FlowItem,
                                         .value = slice(range).toString(),
                                         .valueRange = range,
                                         .start = range.start,
                                         .line = line,
                                         .end = range.end});
            }
            start = comma + 1;
        }
    }

    void close()
    {
        OutlineNode node = std::move(m_open.back());
        m_open.pop_back();
        node.value = slice(node.valueRange).toString();
        if (node.isFlowList() && node.blockStyle.isNull())
            readFlowItems(node);
        m_open.back().end = node.end;
        m_open.back().children.push_back(std::move(node));
    }

    QStringView m_text;
    TextRange m_lineRange;
    qsizetype m_next = 0;
    qsizetype m_skipUntil = 0; ///< The end of a Jinja statement of several lines.
    int m_line = 0;
    std::vector<OutlineNode> m_open;
    QList<Block> m_blocks;
    int m_blockCount = 0;
};

} // namespace

OutlineNode OutlineNode::parse(const QString& text)
{
    return OutlineReader(text).read();
}

const OutlineNode* OutlineNode::child(const QString& name) const
{
    const auto always = [&](const OutlineNode& node) {
        return node.selector.isEmpty() && node.jinjaBlock == jinjaBlock;
    };
    const OutlineNode* best = nullptr;
    for (const OutlineNode& node : children) {
        if (node.kind == Kind::Entry && node.key == name && (!best || always(node) || !always(*best)))
            best = &node;
    }
    return best;
}

const OutlineNode* OutlineNode::find(const QStringList& path) const
{
    const OutlineNode* node = this;
    for (const QString& name : path)
        node = node ? node->child(name) : nullptr;
    return node;
}

QList<const OutlineNode*> OutlineNode::scalars() const
{
    if (children.empty())
        return value.isEmpty() || isFlowList() ? QList<const OutlineNode*>() : QList{this};
    QList<const OutlineNode*> found;
    for (const OutlineNode& node : children) {
        if (node.kind != Kind::Entry || node.key == "then" || node.key == "else")
            found += node.scalars();
    }
    return found;
}

bool OutlineNode::isQuoted() const
{
    return blockStyle.isNull() && value.size() >= 2 && (value.front() == '"' || value.front() == '\'') &&
           value.back() == value.front();
}

QString OutlineNode::text() const
{
    return isQuoted() ? value.sliced(1, value.size() - 2) : value;
}

} // namespace feedbench
