#pragma once

#include "models/recipe/convert/remark.h"
#include "models/recipe/convert/translator.h"

namespace feedbench::convert {

/// A meta.yaml without its statements and selectors: loops are unrolled, each line has its conditions beside it, and
/// expressions are those of recipe.yaml.
struct UnrolledRecipe {
    struct Line {
        QString text;
        Guard guard;
        int source = 0;
        QString remark; ///< What stood in a comment beside its selector.
    };

    /// One entry for `context`.
    struct Variable {
        QString name;
        Code code;
        QStringList comments;
        int line = 0;
        QList<Remark> remarks; ///< These count only if the variable is used.
        bool isLiteral = false;
    };

    QList<Line> lines;
    QList<Variable> variables;
    QList<Remark> remarks;
};

/// Throws jinja::Error where the template cannot be parsed or is past a limit, and Cancelled.
UnrolledRecipe unroll(const QString& text, const QHash<QString, KeyFacts>& keys, const Cancellation& cancellation);

} // namespace feedbench::convert
