#pragma once

#include "models/recipe/rerender/rerender_files.h"
#include "models/recipe/rerender/rerender_preview.h"

namespace feedbench {

/// What it takes to join migrations, besides a rerender.
struct MigrationJoin {
    QList<FileUpdate> copies; ///< Into `.ci_support/migrations`.
    Fix buildNumber;          ///< Without edits where no migration asks for a new one, or `notes` say why not.
    QStringList notes;
    QString commitMessage;
};

/// For `request.joining`. Writes nothing. Throws InputError and Cancelled.
MigrationJoin planJoin(const PreviewRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench
