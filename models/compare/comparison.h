#pragma once

#include "models/compare/package_diff.h"
#include "models/compare/side.h"

class QJsonObject;

namespace feedbench {

/// Two sides, compared in each facet that both have.
struct Comparison {
    QString beforeName;
    QString afterName;
    QList<PackageChange> packages; ///< Unchanged ones included.

    bool differs() const;
    /// How many packages changed in this way.
    qsizetype count(PackageChange::Kind kind) const;
};

/// Throws InputError where the sides have no facet in common.
Comparison compareSides(const Side& before, const Side& after);

/// "2 added, 1 upgraded, 140 unchanged". Like the exports, it is always in English.
QString comparisonSummary(const Comparison& comparison);
/// "VERSION BUILD CHANNEL", as far as they are recorded; empty for no package.
QString packageText(const std::optional<Package>& package);

/// Both hold only what differs.
QJsonObject comparisonJson(const Comparison& comparison);
QString comparisonMarkdown(const Comparison& comparison);

} // namespace feedbench
