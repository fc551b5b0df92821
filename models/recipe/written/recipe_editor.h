#pragma once

#include "models/recipe/model/feedstock.h"
#include "models/recipe/written/outline.h"

#include <optional>

namespace feedbench {

/// The way from the top of a recipe to a node: keys, and "#N" for item N of a list, counting from 0.
/// `{"outputs", "#1", "requirements", "host"}` is the host section of the second output.
using RecipePath = QStringList;

/// Makes the smallest changes to the text of meta.yaml or recipe.yaml; all else stays byte for byte. A change that
/// cannot be made, as in a section that Jinja or an alias supplies, returns false and changes nothing.
/// Values are YAML as it is to be written. Every change ends the life of the nodes that were handed out before it.
class RecipeEditor {
public:
    RecipeEditor(const QString& text, RecipeFormat format);

    const QString& text() const { return m_text; }
    const OutlineNode& root() const { return m_root; }
    const OutlineNode* find(const RecipePath& path) const;
    /// The path of each output, with those under `if:`.
    QList<RecipePath> outputs() const;
    /// The same for any list of maps, such as the sources.
    QList<RecipePath> mapsIn(const RecipePath& list) const;

    /// Adds an item at the end of a list, unless it is there, and creates the keys on the way. A `condition` becomes
    /// a selector in meta.yaml and an `if:` in recipe.yaml.
    bool addItem(const RecipePath& list, const QString& value, const QString& condition = {});
    /// Sets a scalar, creating the keys on the way.
    bool setValue(const RecipePath& path, const QString& value);
    /// Changes a scalar inside its quotes or, where it is one `{{ variable }}`, in the `set` or `context` behind it.
    bool replaceValue(const OutlineNode& node, const QString& value);
    /// Removes a node, and the keys and `if:` items that this leaves empty.
    void remove(const OutlineNode& node);
    /// Adds a map, given as lines without a margin, at the end of a list. A lone map there becomes the first item.
    bool addMap(const RecipePath& list, const QStringList& lines);
    /// Swaps a list item, and the comments just above it, with the one before (-1) or after (1).
    bool move(const OutlineNode& item, int step);
    /// Replaces the selector of a line, or all the `if:` around a scalar item. Empty for none.
    bool setCondition(const RecipePath& path, const QString& condition);
    /// Returns the node at `path`, or null where it cannot be made.
    const OutlineNode* create(const RecipePath& path);
    void apply(const TextEdit& edit);

private:
    /// As `node.end`, but past the ends of the Jinja blocks that open inside the node.
    qsizetype endOf(const OutlineNode& node) const;
    TextRange linesWithComments(const OutlineNode& item, qsizetype limit) const;
    void removeLines(const OutlineNode& node, qsizetype keepCommentsUpTo);
    void setSelector(const OutlineNode& node, const QString& selector);
    void makeList(const OutlineNode& map);
    void insertLines(qsizetype position, const QString& lines);
    QString itemLines(int indent, const QString& value, const QString& condition) const;
    bool appendToList(const OutlineNode& list, const QString& value, const QString& condition);
    void insertKey(const OutlineNode& parent, const QString& key);
    std::optional<TextRange> definitionOf(const QString& variable) const;

    QString m_text;
    RecipeFormat m_format;
    OutlineNode m_root;
};

} // namespace feedbench
