#pragma once

#include <QStringList>

#include <functional>

namespace feedbench {

/// Text of a rendered recipe, with its line in the recipe file; 0 where that is unknown.
struct PlacedText {
    QString text;
    int line = 0;

    bool operator==(const PlacedText&) const = default;
};

/// A value of a recipe after its conditions and Jinja, in the keys of its own format. Cheap to copy. Asking for what a
/// node does not have gives an empty one, so look-ups can be chained.
struct RecipeNode {
    enum class Kind { Missing, Text, List, Map };

    Kind kind = Kind::Missing;
    QString key;  ///< Empty for an item of a list.
    int line = 0; ///< Of the key or the item, in the recipe file.
    QString text;
    bool isQuoted = false;
    QList<int> textLines; ///< Where the text stands below its key: the line of each of its own.
    QList<RecipeNode> children;

    bool isMissing() const { return kind == Kind::Missing; }
    const RecipeNode& operator[](QStringView name) const;
    /// The items of a list; anything else that is not missing, as a list of one.
    QList<RecipeNode> items() const;
    /// Of those items, the ones that are text.
    QList<PlacedText> placedTexts() const;
    QStringList texts() const;
    /// Those texts, cut into lines.
    QList<PlacedText> lines() const;
    /// Visits every text at or below this node, with the keys that lead to it joined by `/`.
    void forEachText(const std::function<void(const QString& path, const RecipeNode&)>& visit) const;
    /// What a line of the recipe file became: several texts where it is in a loop.
    QList<RecipeNode> textsAt(int sourceLine) const;
    /// Replaces the entry of that key, or adds it.
    void set(const RecipeNode& entry);

    bool operator==(const RecipeNode& other) const;
};

} // namespace feedbench
