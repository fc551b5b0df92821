#pragma once

#include "models/recipe/impact/impact.h"

#include <QJsonObject>

namespace feedbench::cli {

QJsonObject impactJson(const Impact& impact);

} // namespace feedbench::cli
