#pragma once

#include "models/packages/environment.h"

#include <QSet>

namespace feedbench {

/// What one form of package list makes of some lines.
struct Reading {
    Environment environment;
    QSet<qsizetype> lines; ///< The indexes of those that it accounts for.
    QList<qsizetype> rows; ///< The line of each package. Empty for a form that is not read line by line.
    bool isMarked = false; ///< The text has this form's header, and so is a list even without packages.

    void add(const Package& package, qsizetype line)
    {
        environment.packages.append(package);
        lines.insert(line);
        rows.append(line);
    }
};

} // namespace feedbench
