#pragma once

#include "models/recipe/render/meta/used_keys.h"

namespace feedbench {

/// What a package's build string depends on. Its requirements already have their versions from the variant.
struct BuildStringInput {
    const PackageSpec& package;
    const VariantSpace& space;
    const VariantValues& variant;
    const UsedValues& used;
    bool pinsNumpyMinor = false; ///< As `numpy x.x` does.
    bool spellsHash = false;     ///< Its source has `h{{ PKG_HASH }}`.
};

struct BuildStrings {
    QString unsolved;
    QString predicted;
    QString predictedHash; ///< With its "h"; empty where nothing is hashed.
    QStringList hashedKeys;
    QStringList doubts; ///< Why `predicted` may be wrong.
};

BuildStrings buildStrings(const BuildStringInput& input);

} // namespace feedbench
