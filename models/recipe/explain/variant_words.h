#pragma once

#include "models/recipe/model/render_result.h"

#include <QSet>

namespace feedbench {

/// Names some of the variants, given by index, by what sets them apart: "linux or osx, with python 3.12". Where
/// nothing simple does, by the first few labels.
QString variantWords(const QList<RenderedVariant>& variants, const QSet<qsizetype>& some);

} // namespace feedbench
