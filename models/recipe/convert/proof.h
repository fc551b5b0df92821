#pragma once

#include "models/recipe/impact/impact.h"

namespace feedbench::convert {

/// How the packages of a recipe.yaml differ from those of the meta.yaml that it was made of. The two tools hash
/// differently and spell some things differently, and that is no difference.
Impact proveConversion(QList<RenderedVariant> before, QList<RenderedVariant> after);

} // namespace feedbench::convert
