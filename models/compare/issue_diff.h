#pragma once

#include "models/compare/diff_table.h"
#include "models/core/finding.h"

namespace feedbench {

/// An issue that only one of two logs has.
struct IssueChange {
    bool isNew = true;
    Finding finding;
};

/// The new issues, root cause first, then those that are gone. Folders, line numbers, times and hashes are ignored.
QList<IssueChange> diffIssues(const QList<Finding>& before, const QList<Finding>& after);
DiffTable issuesTable(const QList<IssueChange>& changes);

} // namespace feedbench
