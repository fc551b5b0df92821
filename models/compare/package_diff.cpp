#include "models/compare/package_diff.h"

#include "models/packages/version.h"

#include <QHash>
#include <QSet>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;

bool switchesInstaller(const PackageChange& change)
{
    const auto isFromConda = [](const Package& package) { return !package.isFromPip() && !package.build.isEmpty(); };
    return change.before && change.after &&
           ((change.before->isFromPip() && isFromConda(*change.after)) ||
            (change.after->isFromPip() && isFromConda(*change.before)));
}

Kind kindOf(const PackageChange& change)
{
    if (!change.before || !change.after)
        return change.after ? Kind::Added : Kind::Removed;
    if (change.differsIn(&Package::version)) {
        if (const auto order = compareVersions(change.before->version, change.after->version); std::is_neq(order))
            return std::is_lt(order) ? Kind::Upgraded : Kind::Downgraded;
    }
    if (change.differsIn(&Package::channel) || switchesInstaller(change))
        return Kind::Channel;
    return change.differsIn(&Package::build) ? Kind::Rebuilt : Kind::Unchanged;
}

Concern concernOf(const PackageChange& change)
{
    if (!change.differs())
        return Concern::None;
    if (const Concern concern = concernOfPackage(change.name); concern != Concern::None)
        return concern;
    if (switchesInstaller(change))
        return Concern::Pip;
    return change.differsIn(&Package::channel) ? Concern::Channel : Concern::None;
}

PackageChange describe(const std::optional<Package>& before, const std::optional<Package>& after)
{
    PackageChange change{.name = after && !(before && after->isFromPip()) ? after->name : before->name,
                         .before = before,
                         .after = after};
    change.kind = kindOf(change);
    change.concern = concernOf(change);
    return change;
}

/// Takes packages off both sides as it pairs them, so that each later and looser rule sees only what is left.
struct Pairing {
    /// Packages pair where their keys are equal and not empty.
    using Key = QString (*)(const Package&);

    void pairBy(Key beforeKey, Key afterKey)
    {
        QHash<QString, QList<qsizetype>> candidates;
        for (qsizetype index = 0; index < after.size(); ++index)
            candidates[afterKey(after[index])].append(index);
        candidates.remove(QString());

        QList<Package> unpaired;
        for (const Package& package : std::as_const(before)) {
            if (QList<qsizetype>& partners = candidates[beforeKey(package)]; partners.isEmpty())
                unpaired.append(package);
            else
                changes.append(describe(package, std::exchange(after[partners.takeFirst()], {})));
        }
        before = unpaired;
        after.removeAll(Package());
    }

    void pairBy(Key key) { pairBy(key, key); }

    QList<Package> before;
    QList<Package> after;
    QList<PackageChange> changes;
};

/// A list that never shows pip's packages says nothing of them, nor of the conda packages that they replaced.
void dropPipPackages(Pairing& pairing)
{
    QSet<QString> names;
    for (QList<Package>* side : {&pairing.before, &pairing.after}) {
        for (const Package& package : std::as_const(*side)) {
            if (package.isFromPip())
                names.insert(package.name);
        }
        side->removeIf([](const Package& package) { return package.isFromPip(); });
    }
    for (QList<Package>* side : {&pairing.before, &pairing.after})
        side->removeIf([&](const Package& package) { return names.contains(normalPypiName(package.name)); });
}

} // namespace

bool PackageChange::differsIn(QString Package::* field) const
{
    return before && after && !((*before).*field).isEmpty() && !((*after).*field).isEmpty() &&
           (*before).*field != (*after).*field;
}

QString changeName(Kind kind)
{
    static const QStringList names{"added", "removed", "upgraded", "downgraded", "rebuilt", "channel", "unchanged"};
    return names[static_cast<int>(kind)];
}

QList<PackageChange> diffPackages(const Environment& before, const Environment& after)
{
    Pairing pairing{before.packages, after.packages};
    if (!before.recordsPipPackages || !after.recordsPipPackages)
        dropPipPackages(pairing);
    pairing.pairBy([](const Package& it) -> QString { return it.name + ' ' + it.version + ' ' + it.build; });
    pairing.pairBy([](const Package& it) -> QString { return it.name + ' ' + it.version; });
    pairing.pairBy([](const Package& it) { return it.name; });
    // Only across installers: to conda, typing_extensions and typing-extensions are two packages.
    const Pairing::Key pipName = [](const Package& it) { return it.isFromPip() ? it.name : QString(); };
    const Pairing::Key anyName = [](const Package& it) { return normalPypiName(it.name); };
    pairing.pairBy(pipName, anyName);
    pairing.pairBy(anyName, pipName);

    QList<PackageChange> changes = std::move(pairing.changes);
    for (const Package& package : std::as_const(pairing.before))
        changes.append(describe(package, std::nullopt));
    for (const Package& package : std::as_const(pairing.after))
        changes.append(describe(std::nullopt, package));
    std::ranges::stable_sort(changes, {}, [](const PackageChange& change) {
        return std::tuple<bool, Concern, const QString&>(!change.differs(), change.concern, change.name);
    });
    return changes;
}

} // namespace feedbench
