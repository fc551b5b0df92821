#pragma once

#include "models/source/sources.h"

namespace feedbench {

/// A recipe as it renders before and after a bump.
struct BumpRendering {
    const RecipeSources& before;
    const RecipeSources& after;
    QString oldVersion;
    QString newVersion;
    QStringList names; ///< The package's.
};

/// Throws an InputError at `file` where the bump breaks a variant, changes no package, or would put the new version on
/// the old source. Returns what is left to the user.
QStringList proveBump(const BumpRendering& rendering, const QString& file);

/// Whether both have the same packages, at the same versions and from the same sources.
bool buildsTheSameReleases(const RecipeSources& one, const RecipeSources& other);

} // namespace feedbench
