#pragma once

#include "models/compare/package_diff.h"
#include "models/compare/value_change.h"
#include "models/compare/variant_side.h"

namespace feedbench {

/// A requirement as a package, whose version is the constraint.
struct RequirementChange {
    QString output;
    QString section; ///< "build", "host", "run" or "run_constrained".
    PackageChange change;
};

struct VariantDiff {
    DiffTable table;          ///< Two columns that name the row, then one for each variant.
    bool isPaired = false;    ///< Those come two by two: a variant before, then after.
    bool areSiblings = false; ///< They are variants of one recipe as it is at one time, so none replaces another.
    // Each of these is listed once, however many pairs of variants show it.
    QList<ValueChange> keys;
    QList<RequirementChange> requirements;
    QList<RecipeFileChange> files;
    Omissions omissions;
};

/// Where the sets are the same, or one is a single variant, all are compared with the first. Otherwise each variant
/// is compared with its like on the other side, and pairs that do not differ are left out.
VariantDiff diffVariants(const VariantSet& before, const VariantSet& after);

/// The keys that a variant's outputs use. Several values are joined by " | ".
NamedValues usedKeysOf(const RenderedVariant& variant);

} // namespace feedbench
