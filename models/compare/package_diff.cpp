#include "models/compare/package_diff.h"

#include "models/packages/match_spec.h"
#include "models/packages/pypi_names.h"
#include "models/packages/version.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PackageChange)
};

using Kind = PackageChange::Kind;

bool switchesInstaller(const PackageChange& change)
{
    const auto isFromConda = [](const Package& package) { return !package.isFromPip() && !package.build.isEmpty(); };
    return change.before && change.after &&
           ((change.before->isFromPip() && isFromConda(*change.after)) ||
            (change.after->isFromPip() && isFromConda(*change.before)));
}

bool isConstraint(const QString& version)
{
    static const QRegularExpression marks("[*<>=,|]");
    return version.contains(marks);
}

/// Whether a version that fails a constraint is too high for it, rather than too low.
bool exceeds(const QString& version, const QString& constraint)
{
    for (const QString& term : constraint.section(u'|', -1).split(u',')) {
        if (versionMatches(term, version) == false && !term.startsWith(u'>'))
            return term.startsWith(u'<') || std::is_gt(compareVersions(version, boundsOf(term).value(0)));
    }
    return false;
}

/// Nothing for two spellings of one version.
std::optional<Kind> versionChange(const QString& before, const QString& after)
{
    if (isConstraint(before) != isConstraint(after))
        return (isConstraint(before) ? exceeds(after, before) : !exceeds(before, after)) ? Kind::Upgraded
                                                                                         : Kind::Downgraded;
    if (const auto order = compareBounds(before, after); std::is_neq(order))
        return std::is_lt(order) ? Kind::Upgraded : Kind::Downgraded;
    return isConstraint(before) ? std::optional(Kind::Rebuilt) : std::nullopt;
}

QString dependencyName(const QString& spec)
{
    return spec.section(u' ', 0, 0);
}

/// A list that someone shortened with "..." says nothing of the names that it lacks.
QStringList onlyIn(QStringList depends, const QStringList& others)
{
    const QSet<QString> specs(others.begin(), others.end());
    QSet<QString> names;
    for (const QString& spec : others)
        names.insert(dependencyName(spec));
    depends.removeIf([&](const QString& spec) {
        return spec == "..." || specs.contains(spec) ||
               (specs.contains("...") && !names.contains(dependencyName(spec)));
    });
    return depends;
}

Kind kindOf(const PackageChange& change)
{
    if (!change.before || !change.after)
        return change.after ? Kind::Added : Kind::Removed;
    if (change.differsIn(&Package::version)) {
        if (const auto kind = versionChange(change.before->version, change.after->version))
            return *kind;
    }
    if (change.differsIn(&Package::channel) || switchesInstaller(change))
        return Kind::Channel;
    const bool dependsDiffer = !change.addedDepends.isEmpty() || !change.removedDepends.isEmpty();
    return change.differsIn(&Package::build) || dependsDiffer ? Kind::Rebuilt : Kind::Unchanged;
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
    if (before && after && before->depends && after->depends) {
        change.addedDepends = onlyIn(*after->depends, *before->depends);
        change.removedDepends = onlyIn(*before->depends, *after->depends);
    }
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

/// Leaves of the packages that only `side` has those that `other` would have shown.
void dropUnrecorded(QList<Package>& unpaired, const Environment& side, const Environment& other)
{
    if (side.isComplete && !other.isComplete)
        unpaired.clear();
    unpaired.removeIf([&](const Package& package) { return other.unlisted.contains(package.name); });
}

QString installedName(const Package& package)
{
    return package.isFromPip() ? "pip " + package.name : package.name;
}

} // namespace

bool PackageChange::differsIn(QString Package::* field) const
{
    if (!before || !after)
        return false;
    const QString& first = (*before).*field;
    const QString& second = (*after).*field;
    if (first.isEmpty() || second.isEmpty() || first == second)
        return false;
    if (isConstraint(first) == isConstraint(second))
        return true;
    const auto& [wanted, found] = isConstraint(first) ? std::tie(first, second) : std::tie(second, first);
    if (field == &Package::build)
        return !MatchSpec{.build = wanted}.matches({.build = found});
    return versionMatches(wanted, found) == false;
}

QString describeDependencies(const PackageChange& change)
{
    QHash<QString, QString> dropped;
    for (const QString& spec : change.removedDepends)
        dropped[dependencyName(spec)] = spec;
    QStringList parts;
    QSet<QString> replaced;
    for (const QString& spec : change.addedDepends) {
        const QString old = dropped.take(dependencyName(spec));
        replaced.insert(old);
        parts.append(old.isEmpty() ? Words::tr("adds %1").arg(spec) : QString(old + " → " + spec));
    }
    for (const QString& spec : change.removedDepends) {
        if (!replaced.contains(spec))
            parts.append(Words::tr("drops %1").arg(spec));
    }
    return parts.join("; ");
}

QString changeName(Kind kind)
{
    static const QStringList names{"added", "removed", "upgraded", "downgraded", "rebuilt", "channel", "unchanged"};
    return names[static_cast<int>(kind)];
}

QList<PackageChange> diffPackages(const Environment& before, const Environment& after)
{
    Pairing pairing{before.packages, after.packages};
    if (!before.recordsCondaPackages || !after.recordsCondaPackages) {
        pairing = {asPipSeesIt(before, after), asPipSeesIt(after, before)};
    } else if (!before.recordsPipPackages || !after.recordsPipPackages) {
        dropPipPackages(pairing);
    }
    pairing.pairBy([](const Package& it) -> QString { return it.name + ' ' + it.version + ' ' + it.build; });
    pairing.pairBy([](const Package& it) -> QString { return installedName(it) + ' ' + it.version; });
    pairing.pairBy(installedName);
    // Only across installers: to conda, typing_extensions and typing-extensions are two packages.
    const Pairing::Key pipName = [](const Package& it) { return it.isFromPip() ? it.name : QString(); };
    const Pairing::Key anyName = [](const Package& it) { return normalPypiName(it.name); };
    const Pairing::Key knownName = [](const Package& it) { return wellKnownPypiName(it.name); };
    for (const Pairing::Key condaName : {knownName, anyName}) {
        pairing.pairBy(pipName, condaName);
        pairing.pairBy(condaName, pipName);
    }
    dropUnrecorded(pairing.before, before, after);
    dropUnrecorded(pairing.after, after, before);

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
