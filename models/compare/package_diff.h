#pragma once

#include "models/compare/concern.h"
#include "models/compare/omission.h"
#include "models/compare/value_change.h"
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
    QString environment; ///< Such as "host", where two builds are compared.

    /// Where both sides record dependencies: those that only one of them has.
    QStringList addedDepends;
    QStringList removedDepends;
    /// The other fields that differ, such as a checksum. Those that follow from another version are left out.
    QList<ValueChange> details;
    /// Both sides ask for packages, so a range or a missing version differs from anything but itself.
    bool isOfRequests = false;

    bool differs() const { return kind != Kind::Unchanged; }
    /// Whether both sides record the field, and differently. What meets a constraint does not differ from it.
    bool differsIn(QString Package::* field) const;
};

/// "added", "removed", "upgraded", "downgraded", "rebuilt", "channel" or "unchanged", as in JSON.
QString changeName(PackageChange::Kind kind);

/// One line such as "gast 0.3.3 → gast >=0.4; adds six; extras: none → gpu", or empty where only the version, build or
/// channel changed.
QString describeDetails(const PackageChange& change);

struct PackageDiff {
    /// Every package of both sides: the differences by concern and then by name, and last what is unchanged.
    QList<PackageChange> changes;
    /// What only one side records is no difference, and is named here.
    Omissions omissions;
};

PackageDiff diffPackages(const Environment& before, const Environment& after);

} // namespace feedbench
