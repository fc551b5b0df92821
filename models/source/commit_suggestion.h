#pragma once

#include "models/core/cancellation.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

struct CommitSuggestion {
    QString message;
    QString branch;
};

/// Words for a recipe that is new, whose saved version differs from the last commit's, or that has joined a migration.
/// Empty for any other change, and where the recipe does not render.
CommitSuggestion suggestCommit(const Feedstock& feedstock, const Cancellation& cancellation = {});

} // namespace feedbench
