#pragma once

#include "models/checks/lint/lint_subject.h"
#include "models/jinja/syntax.h"

namespace feedbench {

/// A test that a recipe or a variant file makes of the variant.
struct RecipeCondition {
    enum class Kind {
        Selector, ///< `# [...]`
        Brackets, ///< `[...]` at the end of a line, which conda-build takes for a selector too.
        JinjaIf,  ///< `{% if %}`
        If,       ///< `if:` of recipe.yaml
        Skip,     ///< `skip:` of recipe.yaml
    };

    Kind kind = Kind::Selector;
    QString path;
    TextRange range;
    QString source;
    std::optional<jinja::Expression> expression; ///< Nothing where it cannot be parsed.
    QString error;                               ///< Why not.
    /// The `if:` conditions around it, by index, each with the verdict that leads here.
    QList<std::pair<qsizetype, bool>> guards;

    bool isRattlers() const { return kind == Kind::If || kind == Kind::Skip; }
    /// The variables that it reads. Functions, and names that it tests for being defined, are none.
    QStringList names() const;
};

QList<RecipeCondition> conditionsOf(const LintSubject& subject);

/// Whether the build tool itself gives conditions this name.
bool isBuiltInName(const QString& name, bool isRattlers);
/// The usual platform flags, to correct a spelling with.
const QStringList& commonFlags();

/// False where the platform and the Python version alone rule out the condition, or its guards, wherever it is
/// built. Any other name may have any value, and so may those in `shadowed`.
bool canHold(const QList<RecipeCondition>& all, qsizetype index, const QSet<QString>& shadowed);

} // namespace feedbench
