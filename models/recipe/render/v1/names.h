#pragma once

#include "models/jinja/syntax.h"

#include <QSet>

namespace feedbench::v1 {

/// The names in some Jinja, found without running it.
struct Names {
    /// Those that rattler-build finds so, with the keys that `compiler` and its kin read. Only these can come from a
    /// variant file.
    QSet<QString> counted;
    QSet<QString> uncounted; ///< Those that it overlooks, as in an argument given by name.

    void add(const jinja::Expression& expression, bool counts = true);
    void add(const jinja::Block& statements);
    void add(const Names& other);
    bool has(const QString& name) const { return counted.contains(name) || uncounted.contains(name); }
};

/// Variant keys are the same with `-`, `.` or `_`.
QString normalKey(QString key);

} // namespace feedbench::v1
