#pragma once

#include "models/recipe/convert/sections.h"

namespace feedbench::convert {

/// The whole of recipe.yaml but for its context. `variants` are what meta.yaml renders to.
Draft draftRecipe(Draft top, const QList<RenderedVariant>& variants, const TextConverter& texts,
                  SectionConverter& sections, QList<Remark>& remarks);

} // namespace feedbench::convert
