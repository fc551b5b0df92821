#include "models/compare/package_diff.h"

#include "models/packages/match_spec.h"
#include "models/packages/pypi_names.h"
#include "models/packages/python_version.h"
#include "models/packages/version.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <set>

namespace feedbench {
namespace {

struct PackageWords {
    Q_DECLARE_TR_FUNCTIONS(PackageChange)
};

using Kind = PackageChange::Kind;
using Owner = Omission::Owner;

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

/// Such a package's version follows PEP 440, and not conda's rules.
bool isNamedByPip(const Package& package)
{
    return package.isFromPip() || package.details.contains(detail::extras);
}

QStringList termsOf(const QString& constraint)
{
    QStringList terms = constraint.split(u',');
    if (!constraint.contains(u'|'))
        terms.sort();
    return terms;
}

/// Nothing for two spellings of one version.
std::optional<Kind> versionChange(const PackageChange& change)
{
    const QString& before = change.before->version;
    const QString& after = change.after->version;
    const bool arePips = isNamedByPip(*change.before) && isNamedByPip(*change.after);
    const auto pythonOrder = arePips ? comparePythonVersions(before, after) : std::nullopt;
    if (before.isEmpty() || after.isEmpty())
        return Kind::Rebuilt;
    if (!change.isOfRequests && isConstraint(before) != isConstraint(after))
        return (isConstraint(before) ? exceeds(after, before) : !exceeds(before, after)) ? Kind::Upgraded
                                                                                         : Kind::Downgraded;
    if (const auto order = pythonOrder.value_or(compareBounds(before, after)); std::is_neq(order))
        return std::is_lt(order) ? Kind::Upgraded : Kind::Downgraded;
    return isConstraint(before) || isConstraint(after) ? std::optional(Kind::Rebuilt) : std::nullopt;
}

QString dependencyName(const QString& spec)
{
    return spec.section(u' ', 0, 0);
}

/// A list that someone shortened with "..." says nothing of the names that it lacks.
QStringList dependsOnlyIn(QStringList depends, const QStringList& others)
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
        if (const auto kind = versionChange(change))
            return *kind;
    }
    if (change.differsIn(&Package::channel) || switchesInstaller(change))
        return Kind::Channel;
    const bool dependsDiffer = !change.addedDepends.isEmpty() || !change.removedDepends.isEmpty();
    return change.differsIn(&Package::build) || dependsDiffer || !change.details.isEmpty() ? Kind::Rebuilt
                                                                                           : Kind::Unchanged;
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

/// Compares two packages field by field, and remembers the fields that only one of them records.
class FieldComparer {
public:
    FieldComparer(const Environment& before, const Environment& after)
        : m_areRequests(!before.isComplete && !after.isComplete), m_isOneOpen(before.isComplete != after.isComplete),
          m_shareSchema(!before.schema.isEmpty() && before.schema == after.schema)
    {
    }

    PackageChange describe(const std::optional<Package>& before, const std::optional<Package>& after)
    {
        PackageChange change{.name = after && !(before && after->isFromPip()) ? after->name : before->name,
                             .before = before,
                             .after = after,
                             .isOfRequests = m_areRequests};
        if (before && after)
            compare(change, *before, *after);
        change.kind = kindOf(change);
        // environment.yml tells pip's packages from conda's even where it gives no build.
        if (m_shareSchema && !change.differs() && before->isFromPip() != after->isFromPip())
            change.kind = Kind::Channel;
        change.concern = concernOf(change);
        if (m_isOneOpen && !change.differs() && isConstraint(before->version) != isConstraint(after->version))
            m_metRanges[isConstraint(before->version) ? Owner::Before : Owner::After].append(change.name);
        return change;
    }

    void report(Omissions& omissions) const
    {
        for (const auto& [owner, fields] : m_unmatched.asKeyValueRange())
            omissions.add(Omission::Kind::Fields, owner, {fields.begin(), fields.end()});
        for (const auto& [owner, names] : m_metRanges.asKeyValueRange())
            omissions.add(Omission::Kind::Ranges, owner, names);
    }

private:
    void compare(PackageChange& change, const Package& before, const Package& after)
    {
        for (const auto& [name, field] :
             {std::pair{"version", &Package::version}, {"build", &Package::build}, {"channel", &Package::channel}}) {
            if (!m_areRequests && !(field != &Package::version && (before.isFromPip() || after.isFromPip())))
                noteUnmatched(name, !(before.*field).isEmpty(), !(after.*field).isEmpty());
        }
        if (before.depends && after.depends) {
            change.addedDepends = dependsOnlyIn(*after.depends, *before.depends);
            change.removedDepends = dependsOnlyIn(*before.depends, *after.depends);
        }
        const auto isWhole = [](const Package& it) { return it.depends && !it.depends->contains("..."); };
        noteUnmatched("depends", before.depends && !isWhole(after), false);
        noteUnmatched("depends", false, after.depends && !isWhole(before));

        const bool isOtherFile = change.differsIn(&Package::version) || change.differsIn(&Package::build);
        for (const ValueChange& field : diffValues(before.details, after.details)) {
            const bool hasBefore = !field.before.value_or(QString()).isEmpty();
            const bool hasAfter = !field.after.value_or(QString()).isEmpty();
            if (field.name == detail::address || (!hasBefore && !hasAfter))
                continue; // Addresses are compared once for each channel.
            if (!isComparable(field, hasBefore && hasAfter))
                noteUnmatched(field.name, hasBefore, hasAfter);
            else if (!isOtherFile || isAskedFor(field.name) || field.name == detail::subdir)
                change.details.append(field);
        }
    }

    static bool isAskedFor(const QString& field)
    {
        return field == detail::source || field == detail::extras || field == detail::marker ||
               field == detail::selector || field == detail::category;
    }

    bool isComparable(const ValueChange& field, bool bothHaveValues) const
    {
        // What a request leaves open, any environment meets.
        if (bothHaveValues || m_isOneOpen)
            return bothHaveValues;
        return m_shareSchema || (field.before && field.after);
    }

    void noteUnmatched(const QString& field, bool isBefore, bool isAfter)
    {
        if (isBefore != isAfter)
            m_unmatched[isBefore ? Owner::Before : Owner::After].insert(field);
    }

    bool m_areRequests;
    bool m_isOneOpen;
    bool m_shareSchema;
    QMap<Owner, std::set<QString>> m_unmatched;
    QMap<Owner, QStringList> m_metRanges;
};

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
                pairs.append({package, std::exchange(after[partners.takeFirst()], {})});
        }
        before = unpaired;
        after.removeAll(Package());
    }

    void pairBy(Key key) { pairBy(key, key); }

    QList<Package> before;
    QList<Package> after;
    QList<std::pair<Package, Package>> pairs;
};

/// Removes the packages for which `goes` holds, and gives their names.
template <typename Test>
QStringList takeNames(QList<Package>& packages, const Test& goes)
{
    QStringList names;
    for (const Package& package : std::exchange(packages, {})) {
        if (goes(package))
            names.append(package.name);
        else
            packages.append(package);
    }
    return names;
}

/// A list that never shows pip's packages says nothing of them, nor of the conda packages that they replaced.
void dropPipPackages(Pairing& pairing, Omissions& omissions)
{
    QSet<QString> names;
    for (const Package& package : pairing.before + pairing.after) {
        if (package.isFromPip())
            names.insert(package.name);
    }
    const auto goes = [&](const Package& package) { return names.contains(normalPypiName(package.name)); };
    omissions.add(Omission::Kind::Packages, Owner::Before, takeNames(pairing.before, goes));
    omissions.add(Omission::Kind::Packages, Owner::After, takeNames(pairing.after, goes));
}

/// Leaves of the packages that only `side` has those that `other` would have shown, and gives the rest.
QStringList takeUnrecorded(QList<Package>& unpaired, const Environment& side, const Environment& other)
{
    return takeNames(unpaired, [&](const Package& package) {
        return (side.isComplete && !other.isComplete) ||
               (other.unlisted.contains(package.name) && !side.unlisted.contains(package.name));
    });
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
    if (termsOf(first) == termsOf(second))
        return false;
    if (isOfRequests)
        return field == &Package::version || !(before->isFromPip() || after->isFromPip()) ||
               (!first.isEmpty() && !second.isEmpty());
    if (first.isEmpty() || second.isEmpty())
        return false;
    if (isConstraint(first) == isConstraint(second))
        return true;
    const auto& [wanted, found] = isConstraint(first) ? std::tie(first, second) : std::tie(second, first);
    if (field == &Package::build)
        return !MatchSpec{.build = wanted}.matches({.build = found});
    if (isNamedByPip(isConstraint(first) ? *before : *after))
        return pythonVersionMatches(wanted.front().isDigit() ? QString("==" + wanted) : wanted, found) != true;
    return versionMatches(wanted, found) != true;
}

QString describeDetails(const PackageChange& change)
{
    QHash<QString, QString> dropped;
    for (const QString& spec : change.removedDepends)
        dropped[dependencyName(spec)] = spec;
    QStringList parts;
    QSet<QString> replaced;
    for (const QString& spec : change.addedDepends) {
        const QString old = dropped.take(dependencyName(spec));
        replaced.insert(old);
        parts.append(old.isEmpty() ? PackageWords::tr("adds %1").arg(spec) : QString(old + " → " + spec));
    }
    for (const QString& spec : change.removedDepends) {
        if (!replaced.contains(spec))
            parts.append(PackageWords::tr("drops %1").arg(spec));
    }
    const auto shown = [](const std::optional<QString>& value) {
        return value && !value->isEmpty() ? *value : PackageWords::tr("none");
    };
    for (const ValueChange& field : change.details)
        parts.append(field.name + ": " + shown(field.before) + " → " + shown(field.after));
    return parts.join("; ");
}

QString changeName(Kind kind)
{
    static const QStringList names{"added", "removed", "upgraded", "downgraded", "rebuilt", "channel", "unchanged"};
    return names[static_cast<int>(kind)];
}

PackageDiff diffPackages(const Environment& before, const Environment& after)
{
    PackageDiff diff;
    Pairing pairing{before.packages, after.packages};
    if (!before.recordsCondaPackages || !after.recordsCondaPackages) {
        const PipView older = asPipSeesIt(before, after);
        const PipView newer = asPipSeesIt(after, before);
        pairing = {older.distributions, newer.distributions};
        diff.omissions.add(Omission::Kind::Packages, Owner::Before, older.others);
        diff.omissions.add(Omission::Kind::Packages, Owner::After, newer.others);
    } else if (!before.recordsPipPackages || !after.recordsPipPackages) {
        dropPipPackages(pairing, diff.omissions);
    }
    // One name can stand once for each condition, subdir or source.
    pairing.pairBy([](const Package& it) -> QString {
        return it.name + ' ' + it.version + ' ' + it.build + ' ' + it.channel + it.details.values().join(u' ');
    });
    pairing.pairBy([](const Package& it) -> QString {
        const QString condition = it.details.value(detail::marker) + it.details.value(detail::selector);
        return condition.isEmpty() ? QString() : QString(installedName(it) + ' ' + condition);
    });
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
    diff.omissions.add(Omission::Kind::Packages, Owner::Before, takeUnrecorded(pairing.before, before, after));
    diff.omissions.add(Omission::Kind::Packages, Owner::After, takeUnrecorded(pairing.after, after, before));

    FieldComparer comparer(before, after);
    for (const auto& [older, newer] : std::as_const(pairing.pairs))
        diff.changes.append(comparer.describe(older, newer));
    for (const Package& package : std::as_const(pairing.before))
        diff.changes.append(comparer.describe(package, std::nullopt));
    for (const Package& package : std::as_const(pairing.after))
        diff.changes.append(comparer.describe(std::nullopt, package));
    comparer.report(diff.omissions);
    std::ranges::stable_sort(diff.changes, {}, [](const PackageChange& change) {
        return std::tuple<bool, Concern, const QString&>(!change.differs(), change.concern, change.name);
    });
    return diff;
}

} // namespace feedbench
