#pragma once

#include "models/recipe/preview/variant_matrix.h"

#include <QJsonObject>

namespace feedbench::cli {

/// Columns that do not fit side by side continue in another table below.
QString matrixText(const VariantMatrix& matrix);
QJsonObject matrixJson(const VariantMatrix& matrix);

} // namespace feedbench::cli
