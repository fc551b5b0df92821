#pragma once

#include "models/recipe/written/recipe_editor.h"

#include <QHash>

namespace feedbench {

/// A value that the recipe spells out.
struct Literal {
    QString variable; ///< Empty for a key's own value.
    QString value;
    TextRange range; ///< Inside any quotes.
    bool isQuoted = false;

    bool operator==(const Literal&) const = default;
};

bool isWholeNumber(const Literal& literal);

/// Follows values back through `{% set %}` and `context` to the literals that they are made from.
class Origins {
public:
    Origins(const RecipeEditor& editor, RecipeFormat format);

    /// In the order of use.
    QList<Literal> of(const OutlineNode& node) const;

private:
    QList<Literal> m_literals;
    QHash<QString, QStringList> m_uses;
};

/// The entries `key` of a `section` of `parent`, or of `parent` itself. Selectors let a key come several times.
QList<const OutlineNode*> entriesOf(const OutlineNode& parent, const QString& section, const QString& key);

/// The definitions of the variable that counts builds, apart from offsets and what conditions test.
QList<Literal> countersAmong(QList<Literal> origins);

} // namespace feedbench
