#pragma once

#include "models/recipe/render/render.h"

#include <QSet>

namespace feedbench {

struct Bump {
    QString oldVersion;
    QString newVersion;
    Fix fix;
    QStringList notes;          ///< What is left to the user.
    QSet<QString> oldLocations; ///< Of the sources before the bump.
};

/// The version as the recipe spells it at its source; empty where it is computed. Renders nothing.
QString writtenVersion(const QString& text, RecipeFormat format);

/// Sets the version and resets the build numbers, each at its source. Uses no network.
/// Throws Cancelled, and InputError for an unusable version, a recipe whose version cannot be set, or a source that
/// would stay the old one.
Bump planBump(const RenderRequest& request, const QString& version, const Renderer& renderer,
              const Cancellation& cancellation = {});

} // namespace feedbench
