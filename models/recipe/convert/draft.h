#pragma once

#include "models/recipe/convert/unrolled.h"

namespace feedbench::convert {

/// A key or a list item on its way from one format to the other, with its conditions and its comments.
struct Draft {
    enum class Kind { Empty, Text, List, Map };

    Kind kind = Kind::Empty;
    QString key;  ///< Empty for an item.
    QString text; ///< Without quotes.
    bool isQuoted = false;
    QString blockHead; ///< Such as `|` or `>-`.
    Guard guard;       ///< Beyond its parent's. Of a mapping's entries only texts have one, and may then repeat a key.
    QStringList comments; ///< The lines above it; an empty one is a gap.
    QString remark;       ///< The comment beside it.
    int line = 0;         ///< In meta.yaml.
    QList<Draft> children;

    static Draft ofText(const QString& key, const QString& text) { return {Kind::Text, key, text}; }

    /// The first entry of that key, or null.
    const Draft* find(const QString& name) const;
    /// The mapping at a path of keys joined by `/`, made where it is missing.
    Draft& mapAt(const QString& path);
    /// Removes the entries of that key, and returns them.
    QList<Draft> take(const QString& name);
};

/// The items of lists, and texts as items of their own, each under the guard of its entry too.
QList<Draft> itemsOf(const QList<Draft>& entries);
/// One entry for the texts of one key, which chooses among them as the last that applies would win. `fallback` is for
/// where none does. Without one, the value is empty there; or, with `mustHaveValue`, that of the first.
Draft chosenAmong(const QList<Draft>& texts, bool mustHaveValue, const std::optional<Code>& fallback = {});

/// The YAML of an unrolled recipe. The comments of the result are those after its last line.
Draft readDraft(const UnrolledRecipe& recipe, QList<Remark>& remarks);
/// As recipe.yaml, with `if` and `then` around guarded items.
QString writeDraft(const Draft& root);

} // namespace feedbench::convert
