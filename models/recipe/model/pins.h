#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench {

/// The constraint that pins `version` with so many places in each bound, 0 leaving a bound out.
/// 1.2.3 with 6 and 1 places gives ">=1.2.3,<2.0a0".
QString pinConstraint(const QString& version, int lowerPlaces, int upperPlaces);

/// "zlib 1.3" gives "zlib 1.3.*". A spec with an operator, a wildcard or a build string stays as it is.
QString withWildcard(const QString& spec);

/// The spec that the variant makes of a bare name; empty where it has no such key.
QString pinnedByVariant(const QString& name, const VariantValues& variant);

} // namespace feedbench
