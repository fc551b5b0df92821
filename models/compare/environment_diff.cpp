#include "models/compare/environment_diff.h"

#include "models/packages/environment_file.h"
#include "models/packages/platform.h"
#include "models/packages/python_requirement.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/written/selectors.h"

#include <set>

namespace feedbench {
namespace {

using OmissionKind = Omission::Kind;
using Owner = Omission::Owner;

/// With the address of each channel that its packages come from.
NamedValues settingsOf(const Environment& environment)
{
    QMap<QString, std::set<QString>> addresses;
    for (const Package& package : environment.packages) {
        if (package.details.contains(detail::address))
            addresses[addressSetting(package.channel.isEmpty() ? "files" : package.channel)].insert(
                package.details[detail::address]);
    }
    NamedValues settings = environment.settings;
    for (auto [name, known] : addresses.asKeyValueRange()) {
        if (settings.contains(name))
            known.insert(settings[name]);
        settings[name] = QStringList(known.begin(), known.end()).join(", ");
    }
    return settings;
}

bool hasDetail(const Environment& environment, QLatin1StringView key)
{
    return std::ranges::any_of(environment.packages, [&](const Package& it) { return it.details.contains(key); });
}

bool selects(const QString& selector, const QString& platform)
{
    try {
        return SelectableText("line  # [" + selector + ']').select({platform}, {}).kept.front();
    } catch (const RecipeFault&) {
        return false;
    }
}

/// Where `other` has no selectors or markers to compare with, keeps the requirements that hold on its platform, and
/// gives the rest.
QStringList takeConditional(Environment& environment, const Environment& other)
{
    const bool bySelector = !hasDetail(other, detail::selector);
    const bool byMarker = other.isComplete && !(environment.isComplete && hasDetail(other, detail::marker));
    const QString known = other.knownPlatform();
    const QString platform = known.isEmpty() ? nativePlatform() : known;
    const auto python = std::ranges::find(other.packages, "python", &Package::name);
    const auto variables = markerVariables(platform, python != other.packages.end() ? &*python : nullptr);

    QStringList names;
    for (Package& package : std::exchange(environment.packages, {})) {
        const QString selector = bySelector ? package.details.take(detail::selector) : QString();
        const QString marker = byMarker ? package.details.value(detail::marker) : QString();
        const std::optional<bool> applies = PythonRequirement{.marker = marker}.appliesTo(variables);
        const bool stays = (selector.isEmpty() || selects(selector, platform)) && applies.value_or(false);
        if (!selector.isEmpty() || !stays)
            names.append(QString(stays ? "%1 [not (%2)]" : "%1 [%2]").arg(package.name, selector + marker));
        if (stays)
            environment.packages.append(package);
    }
    return names;
}

/// Whether a file shows that a tool exported it from an environment. One that only pins everything may be anyone's.
bool showsExport(const Environment& environment)
{
    return environment.labels.contains("prefix") || std::ranges::any_of(environment.packages, [](const Package& it) {
               return isNeverAskedFor(it) || it.details.value(detail::source).startsWith("file:///");
           });
}

class EnvironmentComparer {
public:
    explicit EnvironmentComparer(Comparison& comparison) : m_comparison(comparison), m_omissions(comparison.omissions)
    {
    }

    /// The environments that two builds share. False where there is none.
    bool compareBuilds(const Side& before, const Side& after)
    {
        for (const auto& [role, environment] : before.environments) {
            const auto other = std::ranges::find(after.environments, role, &std::pair<QString, Environment>::first);
            if (other != after.environments.end())
                comparePair(role, environment, other->second);
        }
        return !m_comparison.environments.isEmpty();
    }

    void noteOtherRoles(const Side& side, Owner owner)
    {
        const bool stoodForHost = m_comparison.environments.contains(QString());
        for (const auto& [role, environment] : side.environments) {
            if (!m_comparison.environments.contains(role) && !(stoodForHost && role == "host"))
                m_omissions.add(OmissionKind::Environments, owner, {role});
        }
    }

    void compareLists(const PackageLists& before, const PackageLists& after, bool areWhole)
    {
        const auto isSameForm = [](const Environment& left, const Environment& right) {
            return left.recordsCondaPackages == right.recordsCondaPackages;
        };
        if (before.isLockFile && after.isLockFile) {
            compareLocks(before, after, areWhole);
        } else if (!before.isLockFile && !after.isLockFile && before.environments.size() > 1 &&
                   std::ranges::equal(before.environments, after.environments, isSameForm)) {
            for (qsizetype index = 0; index < before.environments.size(); ++index)
                comparePair(environmentLabel(after, index), before.environments[index], after.environments[index]);
        } else if (before.isLockFile) {
            const Environment& other = choose(after, {}, Owner::After);
            comparePair({}, choose(before, other.knownPlatform(), Owner::Before), other);
        } else {
            const Environment& other = choose(before, {}, Owner::Before);
            comparePair({}, other, choose(after, other.knownPlatform(), Owner::After));
        }
    }

private:
    /// Of a lock file `default` on that platform, as far as it has them. Of several lists the longest.
    const Environment& choose(const PackageLists& lists, const QString& platform, Owner owner)
    {
        const QString native = nativePlatform();
        const auto best = std::ranges::max_element(lists.environments, {}, [&](const Environment& it) {
            return lists.isLockFile ? std::tuple(it.platform == (platform.isEmpty() ? native : platform),
                                                 it.name == "default", qsizetype{it.platform == native})
                                    : std::tuple(false, false, it.packages.size());
        });
        QStringList others;
        for (qsizetype index = 0; index < lists.environments.size(); ++index) {
            if (&lists.environments[index] != &*best)
                others.append(environmentLabel(lists, index));
        }
        m_omissions.add(lists.isLockFile ? OmissionKind::Environments : OmissionKind::Lists, owner, others);
        return *best;
    }

    /// For each environment of `before` the index of its partner, or -1.
    static QList<qsizetype> partnersOf(const PackageLists& before, const PackageLists& after, bool byName)
    {
        QList<qsizetype> partners(before.environments.size(), -1);
        QSet<qsizetype> taken;
        for (const auto platform : {&Environment::platformName, &Environment::platform}) {
            const auto keyOf = [&](const Environment& it) { return QStringList{byName ? it.name : "", it.*platform}; };
            QHash<QStringList, QList<qsizetype>> free;
            for (qsizetype index = 0; index < after.environments.size(); ++index) {
                if (!taken.contains(index))
                    free[keyOf(after.environments[index])].append(index);
            }
            for (qsizetype index = 0; index < partners.size(); ++index) {
                if (QList<qsizetype>& found = free[keyOf(before.environments[index])];
                    partners[index] < 0 && !found.isEmpty())
                    taken.insert(partners[index] = found.takeFirst());
            }
        }
        return partners;
    }

    void compareLocks(const PackageLists& before, const PackageLists& after, bool areWhole)
    {
        const auto hasOneName = [](const PackageLists& it) {
            return it.environments.first().name == it.environments.last().name;
        };
        const bool areChosen = !areWhole && hasOneName(before) && hasOneName(after);
        const bool areSingle = before.environments.size() == 1 && after.environments.size() == 1;
        const QList<qsizetype> partners =
            areChosen && areSingle ? QList<qsizetype>{0} : partnersOf(before, after, !areChosen);
        // conda-lock has no other environment than "default".
        const auto toolOf = [](const PackageLists& it) { return it.environments.first().schema.section(u' ', 0, 0); };
        const auto compareAlone = [&](const PackageLists& lists, qsizetype index, Owner owner) {
            const Environment& environment = lists.environments[index];
            const QString label = environmentLabel(lists, index);
            if (!areWhole || (toolOf(before) != toolOf(after) && environment.name != "default")) {
                m_omissions.add(OmissionKind::Environments, owner, {label});
                return;
            }
            const Environment bare{environment.packages};
            const std::optional<QString> locked = "locked";
            const bool isBefore = owner == Owner::Before;
            addPackages(label, isBefore ? bare : Environment(), isBefore ? Environment() : bare);
            addSetting({label, isBefore ? locked : std::nullopt, isBefore ? std::nullopt : locked});
        };
        for (qsizetype index = 0; index < partners.size(); ++index) {
            if (partners[index] < 0)
                compareAlone(before, index, Owner::Before);
            else
                comparePair(areSingle ? QString() : environmentLabel(after, partners[index]),
                            before.environments[index], after.environments[partners[index]]);
        }
        for (qsizetype index = 0; index < after.environments.size(); ++index) {
            if (!partners.contains(index))
                compareAlone(after, index, Owner::After);
        }
    }

    void comparePair(const QString& label, const Environment& before, const Environment& after)
    {
        Environment older = before;
        Environment newer = after;
        // Two versions of one file differ where a pin became a range, though the pin meets it.
        if (!before.schema.isEmpty() && before.schema == after.schema && before.isComplete != after.isComplete &&
            !showsExport(before.isComplete ? before : after))
            older.isComplete = newer.isComplete = false;
        const Environment wholeOlder = older;
        m_omissions.add(OmissionKind::Conditional, Owner::Before, takeConditional(older, newer));
        m_omissions.add(OmissionKind::Conditional, Owner::After, takeConditional(newer, wholeOlder));
        addPackages(label, older, newer);
        compareSettings(label, older, newer);
        for (const ValueChange& change : diffSharedValues(before.labels, after.labels))
            m_omissions.add(OmissionKind::Labels, Owner::Both, {change.name});
        m_omissions.add(OmissionKind::References, Owner::Before, before.unopened);
        m_omissions.add(OmissionKind::References, Owner::After, after.unopened);
        compareVariables(before, after);
    }

    void addPackages(const QString& label, const Environment& before, const Environment& after)
    {
        PackageDiff diff = diffPackages(before, after);
        for (PackageChange& change : diff.changes)
            change.environment = label;
        m_comparison.environments.append(label);
        m_comparison.packages += diff.changes;
        m_omissions.add(diff.omissions);
    }

    void compareSettings(const QString& label, const Environment& before, const Environment& after)
    {
        const bool shareSchema = !before.schema.isEmpty() && before.schema == after.schema;
        for (ValueChange& change : diffValues(settingsOf(before), settingsOf(after))) {
            // A channel that is given by name may have any address.
            if ((change.before && change.after) || (shareSchema && !change.name.startsWith(detail::address))) {
                change.name.prepend(label.isEmpty() ? QString() : QString(label + ": "));
                addSetting(change);
            } else {
                m_omissions.add(OmissionKind::Settings, change.before ? Owner::Before : Owner::After, {change.name});
            }
        }
    }

    void addSetting(const ValueChange& change)
    {
        (m_comparison.settings ? *m_comparison.settings : m_comparison.settings.emplace()).append(change);
    }

    void compareVariables(const Environment& before, const Environment& after)
    {
        const NamedValues older = before.variables.value_or(NamedValues());
        const NamedValues newer = after.variables.value_or(NamedValues());
        if (!before.variables || !after.variables) {
            m_omissions.add(OmissionKind::Variables, Owner::Before, older.keys());
            m_omissions.add(OmissionKind::Variables, Owner::After, newer.keys());
        } else if (older != newer) {
            m_comparison.variables =
                m_comparison.variables.value_or(QList<VariableChange>()) + diffVariableValues(older, newer);
        }
    }

    Comparison& m_comparison;
    Omissions& m_omissions;
};

/// A build stands for its host environment.
PackageLists listsOf(const Side& side)
{
    return side.lists.environments.isEmpty() ? PackageLists{{*side.environment}} : side.lists;
}

} // namespace

void compareEnvironments(const Side& before, const Side& after, Comparison& comparison)
{
    EnvironmentComparer comparer(comparison);
    if (!comparer.compareBuilds(before, after) && before.environment && after.environment)
        comparer.compareLists(listsOf(before), listsOf(after), !before.isPart && !after.isPart);
    comparer.noteOtherRoles(before, Owner::Before);
    comparer.noteOtherRoles(after, Owner::After);
}

QString environmentLabel(const PackageLists& lists, qsizetype index)
{
    const Environment& environment = lists.environments[index];
    if (!lists.isLockFile)
        return QString("#%1 %2").arg(index + 1).arg(environment.name).trimmed();
    QStringList platform{environment.platformName, environment.platform};
    platform.removeDuplicates();
    return environment.platform.isEmpty() ? environment.name
                                          : QString("%1 (%2)").arg(environment.name, platform.join(", "));
}

} // namespace feedbench
