#include "models/compare/comparison.h"

#include "models/text/input_error.h"

namespace feedbench {
namespace {

void compareEnvironments(const Side& before, const Side& after, Comparison& comparison)
{
    for (const auto& [role, environment] : before.environments) {
        const auto other = std::ranges::find(after.environments, role, &std::pair<QString, Environment>::first);
        if (other == after.environments.end())
            continue;
        comparison.environments.append(role);
        for (PackageChange& change : diffPackages(environment, other->second)) {
            change.environment = role;
            comparison.packages.append(change);
        }
    }
    if (comparison.environments.isEmpty() && before.environment && after.environment) {
        comparison.environments.append(QString());
        comparison.packages = diffPackages(*before.environment, *after.environment);
    }
}

/// A variant holds the keys that it uses, a run those of its config, and a build's variables hold both among others.
std::optional<QList<ValueChange>> compareKeys(const Side& before, const Side& after)
{
    const auto keysOf = [](const Side& side, const Side& other) {
        return side.keys.isEmpty() && side.variables && other.variants ? side.variables->shell : side.keys;
    };
    const NamedValues older = keysOf(before, after);
    const NamedValues newer = keysOf(after, before);
    if (std::ranges::none_of(older.keys(), [&](const QString& key) { return newer.contains(key); }))
        return std::nullopt;
    return before.variants || after.variants ? diffSharedValues(older, newer) : diffValues(older, newer);
}

QString contentOf(const Side& side)
{
    if (side.variants)
        return "a recipe";
    if (side.archives)
        return "built packages";
    if (side.environment)
        return "an environment";
    return side.issues ? "a log without a host environment" : "variables";
}

} // namespace

bool Comparison::differs() const
{
    const auto hasRows = [](const DiffTable& table) { return !table.rows.isEmpty(); };
    return std::ranges::any_of(packages, &PackageChange::differs) || (archives && archives->differs()) ||
           std::ranges::any_of(otherTables(*this), hasRows);
}

qsizetype Comparison::count(PackageChange::Kind kind) const
{
    return std::ranges::count(packages, kind, &PackageChange::kind);
}

QList<PackageChange> Comparison::packagesOf(const QString& environment) const
{
    QList<PackageChange> changes = packages;
    changes.removeIf([&](const PackageChange& change) { return change.environment != environment; });
    return changes;
}

Comparison compareSides(const Side& before, const Side& after)
{
    Comparison comparison{before.name, after.name};
    compareEnvironments(before, after, comparison);
    if (before.variants && after.variants) {
        comparison.variants = diffVariants(*before.variants, *after.variants);
        comparison.files = comparison.variants->files;
    } else {
        comparison.keys = compareKeys(before, after);
    }
    if (before.archives && after.archives)
        comparison.archives = diffArchives(*before.archives, *after.archives);
    if (before.issues && after.issues)
        comparison.issues = diffIssues(*before.issues, *after.issues);
    if (before.recipe && after.recipe)
        comparison.files = diffRecipeFiles(*before.recipe, *after.recipe);
    if (before.variables && after.variables)
        comparison.variables = diffVariables(*before.variables, *after.variables);
    if (!before.facts.isEmpty() && !after.facts.isEmpty())
        comparison.facts = diffSharedValues(before.facts, after.facts);
    if (comparison.environments.isEmpty() && !comparison.archives && otherTables(comparison).isEmpty()) {
        throw InputError(before.name, QString("holds %1, which has nothing to compare with %2 in %3")
                                          .arg(contentOf(before), contentOf(after), after.name));
    }
    return comparison;
}

} // namespace feedbench
