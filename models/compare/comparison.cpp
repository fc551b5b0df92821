#include "models/compare/comparison.h"

#include "models/compare/conclusions.h"
#include "models/compare/environment_diff.h"
#include "models/compare/privacy.h"
#include "models/core/input_error.h"

namespace feedbench {
namespace {

using Owner = Omission::Owner;

/// A variant holds the keys that it uses, a run those of its config, and a build's variables hold both among others.
std::optional<QList<ValueChange>> compareKeys(const Side& before, const Side& after, Omissions& omissions)
{
    const auto keysOf = [](const Side& side, const Side& other) {
        return side.keys.isEmpty() && side.variables && other.variants ? side.variables->shell : side.keys;
    };
    const NamedValues older = keysOf(before, after);
    const NamedValues newer = keysOf(after, before);
    const bool shareNone = std::ranges::none_of(older.keys(), [&](const QString& key) { return newer.contains(key); });
    if (!shareNone && !before.variants && !after.variants)
        return diffValues(older, newer);
    omissions.add(Omission::Kind::UnusedKeys, Owner::Before, namesOnlyIn(before.keys, newer));
    omissions.add(Omission::Kind::UnusedKeys, Owner::After, namesOnlyIn(after.keys, older));
    return shareNone ? std::nullopt : std::optional(diffSharedValues(older, newer));
}

/// Names what `side` holds and the comparison could not cover, since `other` has nothing like it.
void noteUnmatched(const Side& side, const Side& other, Owner owner, Comparison& comparison)
{
    QStringList facets;
    const auto note = [&](const char* facet, bool isLeftOut) {
        facets += isLeftOut ? QStringList{facet} : QStringList();
    };
    note("packages", side.environment && side.environments.isEmpty() && comparison.environments.isEmpty());
    note("variables", side.variables && !other.variables);
    note("variants", side.variants && !other.variants);
    note("built packages", side.archives && !other.archives);
    note("issues", side.issues && !side.issues->isEmpty() && !other.issues);
    note("recipe", side.recipe && !other.recipe);
    comparison.omissions.add(Omission::Kind::Facets, owner, facets + namesOnlyIn(side.facts, other.facts));
    comparison.omissions.add(Omission::Kind::Lines, owner, side.lists.unreadLines);
    comparison.omissions.add(Omission::Kind::References, owner, side.notFrozen);
    if (side.invalidLine > 0)
        comparison.omissions.add(Omission::Kind::InvalidBytes, owner, {QString::number(side.invalidLine)});
    if (side.lacksRecipe)
        comparison.omissions.add(Omission::Kind::Recipe, owner, {side.name});
    if (side.issues)
        comparison.omissions.add(Omission::Kind::LogText, other.issues ? Owner::Both : owner, {side.name});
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
    QList<PackageChange> changes;
    std::ranges::copy_if(packages, std::back_inserter(changes),
                         [&](const PackageChange& change) { return change.environment == environment; });
    return changes;
}

Comparison compareSides(const Side& before, const Side& after, ShownValues shown)
{
    Comparison comparison{before.name, after.name};
    compareEnvironments(before, after, comparison);
    if (before.variants && after.variants) {
        comparison.variants = diffVariants(*before.variants, *after.variants);
        comparison.files = comparison.variants->files;
        comparison.omissions.add(comparison.variants->omissions);
    } else {
        comparison.keys = compareKeys(before, after, comparison.omissions);
    }
    if (before.archives && after.archives) {
        comparison.archives = diffArchives(*before.archives, *after.archives);
        for (const ArchivePairDiff& pair : std::as_const(comparison.archives->pairs))
            comparison.omissions.add(Omission::Kind::BuildTimes, Owner::Both, pair.otherBuildTimes);
    }
    if (before.issues && after.issues)
        comparison.issues = diffIssues(*before.issues, *after.issues);
    if (!before.commands.all.isEmpty() && !after.commands.all.isEmpty())
        comparison.commands = diffCommands(before.commands, after.commands);
    if (before.recipe && after.recipe)
        comparison.files = diffRecipeFiles(*before.recipe, *after.recipe);
    if (before.variables && after.variables) {
        comparison.variables =
            comparison.variables.value_or(QList<VariableChange>()) + diffVariables(*before.variables, *after.variables);
        comparison.omissions.add(uncomparedVariables(*before.variables, *after.variables));
    }
    if (!before.facts.isEmpty() && !after.facts.isEmpty())
        comparison.facts = diffSharedValues(before.facts, after.facts);
    if (comparison.environments.isEmpty() && !comparison.archives && otherTables(comparison).isEmpty()) {
        throw InputError(before.name, QString("holds %1, which has nothing to compare with %2 in %3")
                                          .arg(contentOf(before), contentOf(after), after.name));
    }
    noteUnmatched(before, after, Owner::Before, comparison);
    noteUnmatched(after, before, Owner::After, comparison);
    makeFitToShare(comparison, shown);
    comparison.conclusions = conclusionsOf(comparison);
    return comparison;
}

} // namespace feedbench
