#pragma once

#include "models/channel/solving.h"
#include "models/source/scaffold/draft.h"
#include "models/source/source_copies.h"

namespace feedbench {

struct ProjectRequest {
    QString source; ///< An archive, its URL, or a folder.
    RecipeFormat format = RecipeFormat::RecipeYaml;
    std::optional<BuildSystem> system; ///< Without it, the project's files decide.
    Reach reach = Reach::Remembered;   ///< For confirming the names of its requirements.
    FetchListener onProgress;
    bool reusesDownload = false;
};

/// A draft with the fields that a source answers. None of its code is run. Throws InputError and Cancelled.
RecipeDraft readProject(const ProjectRequest& request, const Cancellation& cancellation = {});

/// The name and the version in a file's name or a URL; empty where it shows none.
std::pair<QString, QString> releaseNamedBy(const QString& url);

} // namespace feedbench
