#pragma once

#include "models/core/text_edit.h"

#include <optional>

namespace feedbench {

/// A `{% set name = … %}` of meta.yaml.
struct SetStatement {
    QString name;
    QString expression;
    TextRange range; ///< Of the expression.
    int line = 0;
    std::optional<QString> literal; ///< Where the expression is one string or number.
};

/// In the order of the text, without those on comment lines, which conda-build drops before Jinja runs.
QList<SetStatement> setStatements(const QString& text);

} // namespace feedbench
