#include "models/core/yaml.h"

#include "models/core/input_error.h"
#include "models/core/yaml_slip.h"

#include <QHash>

#include <algorithm>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace feedbench {
namespace {

constexpr int maxNesting = 200;
constexpr qint64 maxAliasedNodes = 1'000'000;

/// yaml-cpp accepts a quoted scalar that runs to the end of the text.
bool quoteIsClosed(std::string_view text)
{
    const char quote = text.front();
    for (size_t i = 1; i < text.size(); ++i) {
        if ((quote == '"' && text[i] == '\\') || (quote == '\'' && text.substr(i, 2) == "''"))
            ++i;
        else if (text[i] == quote)
            return true;
    }
    return false;
}

QString nullSpelling(std::string_view text)
{
    const std::string_view word = text.substr(0, text.substr(0, 5).find_first_of(" \t\n,]}"));
    const bool isNull = word == "~" || word == "null" || word == "Null" || word == "NULL";
    return isNull ? QString::fromUtf8(word.data(), static_cast<qsizetype>(word.size())) : QString();
}

/// Keeps each key at its first place, with its last value.
std::vector<YamlEntry> withoutDuplicates(std::vector<YamlEntry> entries, std::vector<YamlEntry>& repeated)
{
    std::vector<YamlEntry> unique;
    unique.reserve(entries.size());
    QHash<QString, size_t> places;
    for (YamlEntry& entry : entries) {
        if (const auto place = places.constFind(entry.key); place != places.cend()) {
            repeated.push_back(entry);
            unique[*place] = std::move(entry);
        } else {
            places.insert(entry.key, unique.size());
            unique.push_back(std::move(entry));
        }
    }
    return unique;
}

} // namespace

struct Yaml::Node {
    Type type = Type::Null;
    Style style = Style::Plain;
    int line = 0;
    int column = 0;
    QString text;
    std::vector<Yaml> items;
    std::vector<YamlEntry> entries;
    std::vector<YamlEntry> repeated;
    bool hasAnchor = false;
    qint64 size = 1; ///< Nodes, with aliases expanded.
    int height = 0;
};

/// Builds the tree from the parser's events, which is faster than YAML::Node and lets limits apply on the way.
class Yaml::Builder : public YAML::EventHandler {
public:
    Builder(std::string_view source, QString file) : m_source(source), m_file(std::move(file)) {}

    const Yaml& root() const { return m_root; }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        if (std::exchange(m_started, true))
            fail("unexpected text after the YAML document", mark.line + 1);
    }

    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        Node node = nodeAt(mark, Type::Null);
        node.text = nullSpelling(sourceAt(mark));
        if (node.text.isEmpty())
            placeEmptyValue(node, mark);
        add(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto target = m_anchors.constFind(anchor);
        if (target == m_anchors.cend())
            fail("an alias refers to a node that contains it", mark.line + 1);
        m_aliasedNodes += target->node().size;
        if (m_aliasedNodes > maxAliasedNodes)
            throw InputError::pastLimit(m_file, "aliases expand past the limit of 1,000,000 nodes", mark.line + 1);
        checkNesting(target->node().height, mark);
        append(*target);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        Node node = nodeAt(mark, Type::Scalar);
        node.text = QString::fromStdString(value);
        if (tag != "?") {
            const std::string_view source = sourceAt(mark);
            node.style = source.starts_with('|') || source.starts_with('>') ? Style::Block : Style::Quoted;
            if ((source.starts_with('"') || source.starts_with('\'')) && !quoteIsClosed(source))
                fail("a quote is never closed", node.line);
        }
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(mark, Type::List, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(mark, Type::Map, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node node; ///< A map gathers its keys and values in turn as items.
        YAML::anchor_t anchor;
    };

    [[noreturn]] void fail(const QString& cause, int line) const { throw InputError(m_file, cause, line); }

    static Node nodeAt(const YAML::Mark& mark, Type type)
    {
        return {.type = type, .line = mark.line + 1, .column = mark.column + 1};
    }

    std::string_view sourceAt(const YAML::Mark& mark) const
    {
        return m_source.substr(std::min(static_cast<size_t>(mark.pos), m_source.size()));
    }

    /// The parser marks an empty value with whatever follows it.
    void placeEmptyValue(Node& node, const YAML::Mark& mark) const
    {
        if (m_open.empty())
            return;
        const Node& parent = m_open.back().node;
        if (parent.type == Type::Map && parent.items.size() % 2 == 1) {
            node.line = parent.items.back().line();
            node.column = parent.items.back().column();
        } else if (parent.type == Type::List) {
            const std::string_view before = m_source.substr(0, static_cast<size_t>(mark.pos));
            const size_t dash = before.find_last_not_of(" \t\n");
            if (dash != std::string_view::npos)
                node.line -= static_cast<int>(std::ranges::count(before.substr(dash), '\n'));
            node.column = parent.column;
        }
    }

    void checkNesting(int height, const YAML::Mark& mark) const
    {
        if (static_cast<int>(m_open.size()) + height > maxNesting)
            throw InputError::pastLimit(m_file, "YAML nests deeper than the limit of 200", mark.line + 1);
    }

    void open(const YAML::Mark& mark, Type type, YAML::anchor_t anchor)
    {
        checkNesting(1, mark);
        m_open.push_back({nodeAt(mark, type), anchor});
    }

    void close()
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        for (const Yaml& child : done.node.items) {
            done.node.size += child.node().size;
            done.node.height = std::max(done.node.height, child.node().height);
        }
        ++done.node.height;
        if (done.node.type == Type::Map)
            done.node.entries = pairUp(std::exchange(done.node.items, {}), done.node.repeated);
        add(std::move(done.node), done.anchor);
    }

    std::vector<YamlEntry> pairUp(const std::vector<Yaml>& children, std::vector<YamlEntry>& repeated) const
    {
        std::vector<YamlEntry> merged;
        std::vector<YamlEntry> own;
        for (size_t i = 0; i + 1 < children.size(); i += 2) {
            const Yaml& key = children[i];
            if (key.isList() || key.isMap())
                fail("a key must be plain text, not a list or a mapping", key.line());
            if (key.text() == u"<<" && key.style() == Style::Plain)
                merge(children[i + 1], merged);
            else
                own.push_back({key.text(), children[i + 1], key.line(), key.column()});
        }
        own.insert(own.begin(), merged.begin(), merged.end());
        return withoutDuplicates(std::move(own), repeated);
    }

    void merge(const Yaml& source, std::vector<YamlEntry>& entries) const
    {
        const std::vector<Yaml> maps = source.isList() ? source.items() : std::vector{source};
        for (size_t i = maps.size(); i-- > 0;) { // The first of several maps wins.
            if (!maps[i].isMap())
                fail("`<<` needs a mapping or a list of mappings", source.line());
            entries.insert(entries.end(), maps[i].entries().begin(), maps[i].entries().end());
        }
    }

    void add(Node node, YAML::anchor_t anchor)
    {
        node.hasAnchor = anchor != YAML::NullAnchor;
        const Yaml value(std::make_shared<const Node>(std::move(node)));
        if (anchor != YAML::NullAnchor)
            m_anchors.insert(anchor, value);
        append(value);
    }

    void append(const Yaml& value)
    {
        if (m_open.empty())
            m_root = value;
        else
            m_open.back().node.items.push_back(value);
    }

    std::string_view m_source;
    QString m_file;
    std::vector<Open> m_open;
    QHash<YAML::anchor_t, Yaml> m_anchors;
    qint64 m_aliasedNodes = 0;
    bool m_started = false;
    Yaml m_root;
};

Yaml Yaml::parse(const QString& text, const QString& file)
{
    // A NUL would make the parser guess UTF-16, and it reads U+0004 as the end of the text.
    for (const char16_t forbidden : {u'\0', u'\4'}) {
        if (const qsizetype at = text.indexOf(QChar(forbidden)); at >= 0)
            throw InputError(file, "a control character is not allowed in YAML", text.first(at).count(u'\n') + 1);
    }
    QString plain = text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text;
    // yaml-cpp misses that a carriage return on its own ends a line.
    const std::string source = plain.replace("\r\n", "\n").replace(u'\r', u'\n').toStdString();
    std::istringstream stream(source);
    Builder builder(source, file);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        if (const auto slip = findYamlSlip(plain); slip && slip->line <= error.mark.line + 1)
            throw InputError(file, "invalid YAML: " + slip->cause, slip->line);
        const bool isOutOfLine = error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ;
        throw InputError(
            file,
            "invalid YAML: " +
                (isOutOfLine
                     ? QString(
                           "this line does not fit those above it. Check its indentation, and the space after a `-`")
                     : QString::fromStdString(error.msg)),
            error.mark.line + 1);
    }
    return builder.root();
}

const Yaml::Node& Yaml::node() const
{
    static const Node missing;
    return m_node ? *m_node : missing;
}

Yaml::Type Yaml::type() const
{
    return node().type;
}

Yaml::Style Yaml::style() const
{
    return node().style;
}

int Yaml::line() const
{
    return node().line;
}

int Yaml::column() const
{
    return node().column;
}

const QString& Yaml::text() const
{
    return node().text;
}

std::optional<bool> Yaml::boolean() const
{
    static const QStringList yes{"true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON"};
    static const QStringList no{"false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"};
    if (style() != Style::Plain || (!yes.contains(text()) && !no.contains(text())))
        return std::nullopt;
    return yes.contains(text());
}

QStringList Yaml::texts() const
{
    if (isScalar())
        return {text()};
    QStringList all;
    for (const Yaml& item : items()) {
        if (item.isScalar())
            all.append(item.text());
    }
    return all;
}

const std::vector<Yaml>& Yaml::items() const
{
    return node().items;
}

const std::vector<YamlEntry>& Yaml::entries() const
{
    return node().entries;
}

const std::vector<YamlEntry>& Yaml::repeatedEntries() const
{
    return node().repeated;
}

bool Yaml::hasAnchor() const
{
    return node().hasAnchor;
}

const YamlEntry* Yaml::find(QAnyStringView key) const
{
    for (const YamlEntry& entry : entries()) {
        if (QAnyStringView::equal(entry.key, key))
            return &entry;
    }
    return nullptr;
}

const Yaml& Yaml::operator[](QAnyStringView key) const
{
    static const Yaml missing;
    const YamlEntry* entry = find(key);
    return entry ? entry->value : missing;
}

} // namespace feedbench
