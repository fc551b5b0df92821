#pragma once

#include "models/recipe/form/scalars.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/recipe/written/set_statements.h"

namespace feedbench {

enum class FormSection { Package, Source, Build, Requirements, Tests, About };
inline constexpr int formSectionCount = 6;

/// One value of a recipe, or a customary key that it does not have yet.
struct FormField {
    enum class Kind { Key, Item, Variable, Map };
    /// Why the value can be changed only in the text.
    enum class Lock { None, Loop, Alias, Spelling };

    /// The keys and item numbers that lead to it: "package.version", "outputs.1.requirements.host.0".
    /// A key that is written again gets "~2". Variables are "set.NAME" and "context.NAME".
    QString id;
    QString label;
    Kind kind = Kind::Key;
    RecipePath path;
    int line = 0; ///< 0 while the key is not there.

    QString value;    ///< What to edit: the variable's value, where it comes from one.
    QString written;  ///< What stands at the key, without quotes.
    QString variable; ///< The `{% set %}` or `context` key that edits go to.
    TextRange range;  ///< What an edit of the value replaces.
    ScalarPlace place;
    bool isLiteral = false;   ///< `range` is a Jinja literal, and not YAML.
    bool isUsedBare = false;  ///< The variable's value lands in YAML without quotes.
    bool isMultiline = false; ///< A `|` or `>` block.

    QString condition; ///< Its selector, or all the `if:` around it.
    bool takesCondition = false;
    int branchLine = 0; ///< Of the `{% if %}` that it stands under.
    Lock lock = Lock::None;
    int originLine = 0; ///< Of the variable, the loop or the anchor.

    bool isPresent() const { return line > 0; }
    bool isLocked() const { return lock != Lock::None; }
};

/// The keys of a map, or the items of a list.
struct FormGroup {
    enum class Adds { Nothing, Item, Source, ImportTest, ScriptTest };

    QString id;
    QString title;
    QString condition;
    QList<FormField> fields;
    Adds adds = Adds::Nothing;
    RecipePath path;                ///< Of the list to add to.
    std::optional<FormField> whole; ///< For a source or a test, which can be moved and removed as one.
};

/// The top level of a recipe, or one of its outputs.
struct FormScope {
    QString title; ///< An output's name as it is written; empty for the top level.
    RecipePath path;
    int line = 0;
};

/// A recipe's text as the fields of a form. It is read as written, so broken text gives what can be made out.
class RecipeForm {
public:
    RecipeForm(const QString& text, RecipeFormat format);

    const QString& text() const { return m_editor.text(); }
    RecipeFormat format() const { return m_format; }
    const RecipeEditor& editor() const { return m_editor; }
    const QList<SetStatement>& sets() const { return m_sets; }

    /// The top level comes first.
    const QList<FormScope>& scopes() const { return m_scopes; }
    QList<FormGroup> groups(qsizetype scope, FormSection section) const;
    /// The scope and section that show a line.
    std::pair<qsizetype, FormSection> pageAt(int line) const;

private:
    RecipeFormat m_format;
    RecipeEditor m_editor;
    QList<SetStatement> m_sets;
    QList<FormScope> m_scopes;
};

} // namespace feedbench
