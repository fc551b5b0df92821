#pragma once

#include "models/recipe/convert/texts.h"

namespace feedbench::convert {

/// rattler-build builds a sibling before any output that pins it, so pins may not go in a circle as they can in
/// meta.yaml. This writes out those that would close one, in a draft of recipe.yaml.
void breakPinCircles(Draft& recipe, const TextConverter& texts, QList<Remark>& remarks);

} // namespace feedbench::convert
