#pragma once

#include "models/recipe/solve/solution.h"

#include <QSet>

namespace feedbench {

/// One fault of the recipe, with every place where it keeps an environment from solving.
struct Conflict {
    Obstacle obstacle;           ///< As the first of those places has it.
    QList<Requirement> culprits; ///< For the obstacle's specs.
    QSet<qsizetype> variants;    ///< By index.
    QSet<int> lines;
    QStringList roles;
    QStringList outputs;
    QStringList subdirs;
    QList<SolveRequest> requests;

    /// Whether the recipe itself names the package that is missing, or the versions that are.
    bool isDirect() const;
};

QList<Conflict> conflictsIn(const QList<SolvedVariant>& variants);

/// In two or three sentences, at the lines of `recipe`, which is the text of `recipeFile`. `remark` is one more.
Finding findingOf(const Conflict& conflict, const QList<SolvedVariant>& variants, const QString& recipeFile,
                  const QString& recipe, const QString& remark);

/// A `pin_compatible` on a package that host does not have, and each reason why something is unknown.
QList<Finding> otherFindings(const QList<SolvedVariant>& variants, const QString& recipeFile, const QString& recipe);

} // namespace feedbench
