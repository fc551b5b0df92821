#pragma once

#include "models/packages/package.h"

namespace feedbench {

/// The "NAME VERSION BUILD [CHANNEL]" rows that conda, mamba and micromamba print, picked out of other text.
struct PackageTable {
    QList<Package> packages;
    qsizetype lines = 0; ///< How many lines hold them.
    bool hasHeader = false;

    static PackageTable find(const QStringList& lines);
};

} // namespace feedbench
