#pragma once

#include "models/jinja/evaluator.h"

namespace feedbench::jinja {

/// What a template can reach. Nothing else is.
struct Environment {
    Globals globals;
    /// The text of an included or imported file. Throws Error.
    std::function<QString(const QString& name)> load;
};

struct Output {
    QString text;
    QList<int> lines; ///< For each line of `text`, the template's line that wrote its first character.
};

/// Missing values do not stop it; the runtime lists their uses. Throws Error with a position, and Cancelled.
Output render(const Block& statements, Runtime& runtime, const Environment& environment);

} // namespace feedbench::jinja
