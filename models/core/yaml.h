#pragma once

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace feedbench {

struct YamlEntry;

/// A node of a YAML document. Immutable and cheap to copy. Scalars stay text, so `1.10` is never `1.1`.
/// Asking for what a node does not have gives an empty answer, so look-ups can be chained.
class Yaml {
public:
    enum class Type { Null, Scalar, List, Map };
    enum class Style { Plain, Quoted, Block };

    /// The null that stands for a missing value, at line 0.
    Yaml() = default;

    /// The last of duplicate keys wins and `<<` merges, as in PyYAML. Throws InputError naming `file` and the line:
    /// on bad syntax, a second document, nesting past 200 and aliases that expand past a million nodes.
    static Yaml parse(const QString& text, const QString& file);

    Type type() const;
    bool isNull() const { return type() == Type::Null; }
    bool isScalar() const { return type() == Type::Scalar; }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }
    Style style() const;

    /// Where the node starts, counting from 1. An empty value stands at its key.
    int line() const;
    int column() const;

    /// A scalar's text. For a null, its spelling: "", "~" or "null".
    const QString& text() const;
    /// For an unquoted YAML 1.1 boolean: true, False, yes, OFF...
    std::optional<bool> boolean() const;
    /// The scalars of a list, or a lone scalar as a list of one.
    QStringList texts() const;

    const std::vector<Yaml>& items() const;
    /// In the order of the document, each key once.
    const std::vector<YamlEntry>& entries() const;
    /// What PyYAML takes and rattler-build refuses: the entries of a map that repeat an earlier key, and `&anchor`.
    const std::vector<YamlEntry>& repeatedEntries() const;
    bool hasAnchor() const;
    const YamlEntry* find(QAnyStringView key) const;
    bool contains(QAnyStringView key) const { return find(key) != nullptr; }
    const Yaml& operator[](QAnyStringView key) const;

private:
    struct Node;
    class Builder;

    explicit Yaml(std::shared_ptr<const Node> node) : m_node(std::move(node)) {}
    const Node& node() const;

    std::shared_ptr<const Node> m_node;
};

struct YamlEntry {
    QString key;
    Yaml value;
    int line = 0; ///< Of the key.
    int column = 0;
};

} // namespace feedbench
