#pragma once

#include "models/compare/concern.h"
#include "models/packages/environment.h"

namespace feedbench {

/// A package on one side or both.
struct PackageChange {
    enum class Kind { Added, Removed, Upgraded, Downgraded, Rebuilt, Channel, Unchanged };

    QString name;
    Kind kind = Kind::Unchanged;
    Concern concern = Concern::None;
    std::optional<Package> before;
    std::optional<Package> after;

    bool differs() const { return kind != Kind::Unchanged; }
    /// Whether both sides record the field, and differently.
    bool differsIn(QString Package::* field) const;
};

/// "added", "removed", "upgraded", "downgraded", "rebuilt", "channel" or "unchanged", as in JSON.
QString changeName(PackageChange::Kind kind);

/// Every package of both sides: the differences by concern and then by name, and last what is unchanged.
/// What one side does not record is no difference.
QList<PackageChange> diffPackages(const Environment& before, const Environment& after);

} // namespace feedbench
