#pragma once

#include "models/source/scaffold/draft.h"

namespace feedbench {

struct ProjectFacts {
    RecipeDraft draft;          ///< Only the fields that the project's files answer.
    QStringList read;           ///< The files that the answers come from.
    QStringList leftOut;        ///< Requirements that a noarch recipe cannot state, as the project writes them.
    QString unreadDependencies; ///< The file that has them in a form that is not read, such as setup.py.
};

/// Reads a source folder without running any of it. Without `system`, the folder's files decide; Python where they
/// do not. Files that cannot be read are passed over.
ProjectFacts readProject(const QString& folder, std::optional<BuildSystem> system = {});

} // namespace feedbench
