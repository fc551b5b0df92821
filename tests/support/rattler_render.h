#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench::test {

/// What the real rattler-build renders of a recipe folder, on and for `platform`. Throws where it refuses.
QJsonArray rattlerRender(const QString& folder, const QString& platform = "linux-64");

/// Sorted lines of "subdir/name-version-build", each with the names that its sections require.
QStringList packagesOf(const QJsonArray& ofRattlerBuild);
QStringList packagesOf(const RenderResult& result);

} // namespace feedbench::test
