#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"
#include "models/recipe/written/build_scripts.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr qsizetype maxPinChoices = 4;

/// An item of a requirements list.
struct Listed {
    RecipePath list;
    QString name;
    QString spec;
    int line = 0;
    bool isRedundant = false; ///< Another item of the list brings this package at a matching version.

    /// The spec without its version, but with its channel.
    QString unpinned() const { return spec.left(spec.indexOf(name, spec.lastIndexOf("::") + 1) + name.size()); }
    QString constraint() const { return spec.mid(unpinned().size()).trimmed(); }
    bool isPinned() const { return !constraint().isEmpty(); }
    bool isLowerBound() const { return constraint().startsWith('>') && !constraint().contains('<'); }
};

/// The lists that make up an environment.
QList<RecipePath> listsOf(const FailedBuild& build, const RecipePath& owner, const QString& environment)
{
    if (environment != "test")
        return {owner + RecipePath{"requirements", environment}};
    QList<RecipePath> lists{owner + RecipePath{"requirements", "run"}, owner + RecipePath{"test", "requires"}};
    for (const RecipePath& test : build.recipe().mapsIn(owner + RecipePath{"tests"}))
        lists.append(test + RecipePath{"requirements", "run"});
    return lists;
}

QList<Listed> requirementsOf(const FailedBuild& build, const RecipePath& owner, const QString& environment)
{
    QList<Listed> all;
    for (const RecipePath& path : listsOf(build, owner, environment)) {
        const OutlineNode* list = build.recipe().find(path);
        QList<const OutlineNode*> items = list ? list->scalars() : QList<const OutlineNode*>();
        items.removeIf([&](const OutlineNode* item) { return !appliesTo(*item, build.variant()); });
        for (const OutlineNode* item : std::as_const(items)) {
            const QString name = requiredName(*item);
            const auto bringsIt = [&](const OutlineNode* other) {
                return runtimePackagesOf(requiredName(*other)).contains(name);
            };
            all.append({path, name, item->text(), item->line, std::ranges::any_of(items, bringsIt)});
        }
    }
    return all;
}

/// The constraint of each spec that the solver names, by package. Empty for a package that is only named.
QMap<QString, QString> blamedSpecs(const Finding& finding)
{
    static const QRegularExpression spec(R"(^\s*(?<name>[\w.+-]+)(?<constraint>.*))");
    QMap<QString, QString> specs;
    for (const QString& line : finding.subjects + finding.facts.value(fact::conflictingSpecs).split('\n')) {
        const QRegularExpressionMatch match = spec.match(line);
        specs[match.captured("name")] += match.captured("constraint");
    }
    return specs;
}

/// A bound on the interpreter or the machine says where the package works, and a pin from Jinja or on a build string
/// says which variant it is.
bool mustStay(const Listed& pin)
{
    static const QRegularExpression platform(
        R"(^(c?python(_abi|-gil|-freethreading)?|pypy.*|r-base|cuda-version|__.*|sysroot.*)$)");
    static const QRegularExpression buildString(R"([\w*][ =][\w*]|\[)");
    return pin.name.contains(platform) || pin.spec.contains("{{") || pin.constraint().contains(buildString);
}

QList<Listed> blamedPins(const FailedBuild& build, QList<Listed> requirements)
{
    const QMap<QString, QString> blamed = blamedSpecs(build.finding());
    requirements.removeIf([&](const Listed& item) {
        return build.makes(item.name) || !item.isPinned() || mustStay(item) || !blamed.contains(item.name);
    });
    return requirements;
}

/// The environments that may have failed, likeliest first.
QStringList possibleEnvironments(const FailedBuild& build)
{
    if (const QString named = build.fact(fact::environment); !named.isEmpty())
        return {named};
    if (build.isInTest())
        return {"test"};
    if (build.fact(fact::phase) == fact::renderPhase) // conda-build solves these two to finalize a recipe.
        return {"host", "build"};
    return {"host", "build", "test"};
}

/// The requirements of the one environment that failed: the first that holds most of what the solver blames.
QList<Listed> failedRequirements(const FailedBuild& build)
{
    const QMap<QString, QString> blamed = blamedSpecs(build.finding());
    const QStringList environments = possibleEnvironments(build);
    QList<RecipePath> owners{build.owner().value_or(RecipePath()), RecipePath()};
    // A solve may come before the log names its output, and a test installs the output's siblings too.
    if (build.fact(fact::output).isEmpty() || !build.owner() || environments == QStringList{"test"})
        owners += build.recipe().outputs();
    QList<Listed> best;
    qsizetype mostBlamed = 0;
    for (const QString& environment : environments) {
        for (const RecipePath& owner : std::as_const(owners)) {
            const QList<Listed> all = requirementsOf(build, owner, environment);
            const qsizetype count =
                std::ranges::count_if(all, [&](const Listed& item) { return blamed.contains(item.name); });
            if (count > mostBlamed) {
                mostBlamed = count;
                best = all;
            }
        }
    }
    return best;
}

/// Whether the log blames a pin that the recipe has dropped since. Run exports ("<2.0a0") and variant configs pin
/// without the recipe saying so.
bool isAlreadyLoosened(const FailedBuild& build, const QList<Listed>& requirements)
{
    static const QRegularExpression version(R"(\d)");
    const QMap<QString, QString> blamed = blamedSpecs(build.finding());
    return std::ranges::any_of(blamed.keys(), [&](const QString& name) {
        const auto pinsIt = [&](const Listed& item) { return item.name == name && item.isPinned(); };
        const auto bringsIt = [&](const Listed& item) {
            return item.name == name || item.name == developmentPackageOf(name);
        };
        const QString value = build.variant().values.value(QString(name).replace('-', '_')).section(".*", 0, 0);
        const bool comesFromVariant = !value.isEmpty() && blamed[name].contains(value);
        return blamed[name].contains(version) && !blamed[name].contains("a0") && !comesFromVariant &&
               std::ranges::none_of(requirements, pinsIt) && std::ranges::any_of(requirements, bringsIt);
    });
}

/// Whether the solver spoke of another version than the recipe has now.
bool isOtherPin(const Listed& pin, const QString& blamed)
{
    static const QRegularExpression version(R"(\d+(\.\d+)*)");
    static const QRegularExpression zeros(R"((\.0)+$)");
    return blamed.contains(version) && !blamed.contains(version.match(pin.constraint()).captured().remove(zeros));
}

bool loosen(RecipeEditor& recipe, const Listed& pin)
{
    const OutlineNode* list = recipe.find(pin.list);
    for (const OutlineNode* item : list ? list->scalars() : QList<const OutlineNode*>()) {
        if (item->line != pin.line || item->text() != pin.spec)
            continue;
        if (!pin.isRedundant)
            return recipe.replaceValue(*item, pin.unpinned());
        recipe.remove(*item);
        return true;
    }
    return false;
}

/// `copies` are one pin in several lists of an environment, where each alone would bring the conflict back.
Proposal loosening(QList<Listed> copies)
{
    const Listed pin = copies.first();
    Proposal proposal{
        .title = QString("Drop the version from `%1`").arg(pin.spec),
        .detail = "The solver can then choose a version that fits the rest. Check that the source works with it."};
    if (pin.isRedundant) {
        proposal.title = QString("Remove `%1`").arg(pin.spec);
        proposal.detail =
            QString("`%1` already brings the `%2` that fits it.").arg(developmentPackageOf(pin.name), pin.name);
    }
    std::ranges::sort(copies, std::greater(), &Listed::line); // A removal moves the lines below it.
    for (const Listed& copy : copies)
        proposal.recipeEdits.append([copy](RecipeEditor& recipe) { return loosen(recipe, copy); });
    return proposal;
}

} // namespace

void fixPins(const FailedBuild& build, Remedies& remedies)
{
    const QString& kind = build.finding().kind;
    if (kind != "solve.conflict" && kind != "solve.package-not-found")
        return;
    const QList<Listed> requirements = failedRequirements(build);
    QList<Listed> pins = blamedPins(build, requirements);
    // A later pin is more often the newcomer.
    std::ranges::stable_sort(
        pins, {}, [](const Listed& pin) { return std::tuple(!pin.isRedundant, pin.isLowerBound(), -pin.line); });
    const bool isStale = isAlreadyLoosened(build, requirements);
    for (qsizetype count = 0; count < maxPinChoices && !pins.isEmpty(); ++count) {
        const QString spec = pins.first().spec;
        QList<Listed> copies = pins;
        copies.removeIf([&](const Listed& pin) { return pin.spec != spec; });
        pins.removeIf([&](const Listed& pin) { return pin.spec == spec; });
        Proposal proposal = loosening(copies);
        const Listed& pin = copies.first();
        const bool isMissing = kind == "solve.package-not-found" &&
                               build.finding().facts.value(fact::missingPackage, pin.name) == pin.name;
        if (isStale || isOtherPin(pin, blamedSpecs(build.finding()).value(pin.name))) {
            proposal.safety = Fix::Safety::ExplicitChoice;
            proposal.detail += " The log blames a pin that the recipe does not have, so it may be out of date.";
        } else if (pin.isLowerBound() && !pin.isRedundant && !isMissing) {
            proposal.safety = Fix::Safety::ExplicitChoice;
            proposal.detail +=
                " A lower bound mostly comes from upstream, and an older version may build and then fail.";
        }
        remedies.proposals.append(proposal);
    }
}

} // namespace feedbench
