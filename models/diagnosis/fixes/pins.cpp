#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"
#include "models/recipe/edit/build_scripts.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr qsizetype maxChoices = 4;

/// An item of a requirements list.
struct Listed {
    RecipePath list;
    QString name;
    QString spec;
    int line = 0;
    bool isRedundant = false; ///< Another item of the list brings this package at a matching version.

    bool isPinned() const { return name != spec; }
};

QList<Listed> requirementsOf(const FailedBuild& build, const RecipePath& owner)
{
    static const QList<RecipePath> paths = {
        {"requirements", "build"}, {"requirements", "host"}, {"requirements", "run"}, {"test", "requires"}};
    QList<Listed> all;
    for (const RecipePath& path : paths) {
        const OutlineNode* list = build.recipe().find(owner + path);
        const QList<const OutlineNode*> items = list ? list->scalars() : QList<const OutlineNode*>();
        for (const OutlineNode* item : items) {
            const QString name = requiredName(*item);
            const auto bringsIt = [&](const OutlineNode* other) {
                return runtimePackagesOf(requiredName(*other)).contains(name);
            };
            if (appliesTo(*item, build.variant()))
                all.append({owner + path, name, item->text(), item->line, std::ranges::any_of(items, bringsIt)});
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

QList<Listed> blamedPins(const FailedBuild& build, QList<Listed> requirements)
{
    const QMap<QString, QString> blamed = blamedSpecs(build.finding());
    const QList<RenderedOutput>& outputs = build.variant().outputs;
    requirements.removeIf([&](const Listed& item) {
        const bool isOwn = std::ranges::find(outputs, item.name, &RenderedOutput::name) != outputs.end();
        return isOwn || !item.isPinned() || !blamed.contains(item.name);
    });
    return requirements;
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

bool loosen(RecipeEditor& recipe, const Listed& pin)
{
    const OutlineNode* list = recipe.find(pin.list);
    for (const OutlineNode* item : list ? list->scalars() : QList<const OutlineNode*>()) {
        if (item->line != pin.line || item->text() != pin.spec)
            continue;
        if (!pin.isRedundant)
            return recipe.replaceValue(*item, pin.name);
        recipe.remove(*item);
        return true;
    }
    return false;
}

/// `copies` are one pin in several sections, where each alone would bring the conflict back.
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
    QList<Listed> requirements = build.owner() ? requirementsOf(build, *build.owner()) : QList<Listed>();
    if (blamedPins(build, requirements).isEmpty()) { // A solve may come before the log names its output.
        requirements.clear();
        for (const RecipePath& owner : QList<RecipePath>{RecipePath()} + build.recipe().outputs())
            requirements += requirementsOf(build, owner);
    }
    QList<Listed> pins = blamedPins(build, requirements);
    // Python is pinned for a reason more often than a library is, and a later pin is more often the newcomer.
    std::ranges::stable_sort(
        pins, {}, [](const Listed& pin) { return std::tuple(!pin.isRedundant, pin.name == "python", -pin.line); });
    const bool isStale = isAlreadyLoosened(build, requirements);
    for (qsizetype count = 0; count < maxChoices && !pins.isEmpty(); ++count) {
        const QString spec = pins.first().spec;
        QList<Listed> copies = pins;
        copies.removeIf([&](const Listed& pin) { return pin.spec != spec; });
        pins.removeIf([&](const Listed& pin) { return pin.spec == spec; });
        remedies.proposals.append(loosening(copies));
        if (isStale)
            remedies.proposals.last().safety = Fix::Safety::ExplicitChoice;
    }
}

} // namespace feedbench
