#pragma once

#include "models/recipe/solve/conflicts.h"
#include "models/recipe/solve/recipe_solver.h"

#include <QDeadlineTimer>

namespace feedbench {

struct ConflictRemedies {
    QList<Fix> fixes; ///< Each has been rendered and solved: the conflict goes, and nothing else breaks.
    QString remark;   ///< A sentence on what could help, where no fix says it.
};

/// Tries the right name for a misspelt one, the nearest bounds that work, and a skip. Starts no solve after `deadline`.
ConflictRemedies remediesFor(const Conflict& conflict, const QList<SolvedVariant>& variants,
                             const RenderRequest& request, const RecipeSolver& solver, QDeadlineTimer deadline);

} // namespace feedbench
