#pragma once

#include "models/recipe/convert/draft.h"
#include "models/recipe/render/render.h"

namespace feedbench::convert {

/// conda-build and rattler-build count variant keys by different rules. Adds `use_keys`, `ignore_keys` and a stage's
/// `env`, so that each output is built as often as before and its script sees the keys that it reads.
/// `recipe` wrote `text`, which renders to `after`. Returns whether anything was added.
bool reconcileKeys(Draft& recipe, const QString& text, const QList<RenderedVariant>& before,
                   const QList<RenderedVariant>& after, const RenderRequest& request);

} // namespace feedbench::convert
