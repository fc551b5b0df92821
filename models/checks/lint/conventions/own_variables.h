#pragma once

#include "models/checks/lint/lint_subject.h"

namespace feedbench::conventions {

/// The variables that the recipe itself sets, with `{% set %}` or in `context`.
class OwnVariables {
public:
    explicit OwnVariables(const LintSubject& subject);

    /// `text` after Jinja; nothing where it needs more than these variables.
    std::optional<QString> expand(const QString& text) const;
    /// Nothing for null.
    std::optional<QString> valueOf(const OutlineNode* node) const;

private:
    struct Definition {
        QString name;
        QString statement;
    };

    bool m_isMetaYaml;
    QList<Definition> m_definitions; ///< The last first.
};

} // namespace feedbench::conventions
