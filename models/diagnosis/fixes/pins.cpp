#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"
#include "models/recipe/edit/build_scripts.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr qsizetype maxChoices = 4;

struct Pin {
    RecipePath list;
    QString section;
    QString name;
    QString spec;
    int line = 0;
    bool isRedundant = false; ///< Another requirement of the list brings this package at a matching version.
};

QStringList blamedNames(const Finding& finding)
{
    static const QRegularExpression name(R"(^[\w.+-]+)");
    QStringList names = finding.subjects;
    for (const QString& spec : finding.facts.value(fact::conflictingSpecs).split('\n'))
        names.append(name.match(spec.trimmed()).captured());
    return names;
}

QList<Pin> pinsOf(const FailedBuild& build, const RecipePath& owner)
{
    const QStringList blamed = blamedNames(build.finding());
    QList<Pin> pins;
    for (const RecipePath& path : {RecipePath{"requirements", "build"},
                                   {"requirements", "host"},
                                   {"requirements", "run"},
                                   {"test", "requires"}}) {
        const OutlineNode* list = build.recipe().find(owner + path);
        const QList<const OutlineNode*> items = list ? list->scalars() : QList<const OutlineNode*>();
        for (const OutlineNode* item : items) {
            const QString name = requiredName(*item);
            if (name == item->text() || !blamed.contains(name) || !appliesTo(*item, build.variant()))
                continue;
            const auto bringsIt = [&](const OutlineNode* other) {
                return runtimePackagesOf(requiredName(*other)).contains(name);
            };
            pins.append({owner + path, path.first() == "test" ? "test" : path.last(), name, item->text(), item->line,
                         std::ranges::any_of(items, bringsIt)});
        }
    }
    return pins;
}

Proposal loosen(const Pin& pin)
{
    Proposal proposal;
    proposal.title = QString(pin.isRedundant ? "Remove `%1` from `%2`" : "Drop the version from `%1` in `%2`")
                         .arg(pin.spec, pin.section);
    proposal.detail =
        pin.isRedundant
            ? QString("`%1` already brings the `%2` that fits it.").arg(developmentPackageOf(pin.name), pin.name)
            : "The solver can then choose a version that fits the rest. Check that the source works with it.";
    proposal.recipeEdits.append([pin](RecipeEditor& recipe) {
        const QList<const OutlineNode*> items = recipe.find(pin.list)->scalars();
        const auto item = std::ranges::find_if(
            items, [&](const OutlineNode* each) { return each->line == pin.line && each->text() == pin.spec; });
        if (!pin.isRedundant)
            return recipe.replaceValue(**item, pin.name);
        recipe.remove(**item);
        return true;
    });
    return proposal;
}

} // namespace

void fixPins(const FailedBuild& build, Remedies& remedies)
{
    const QString& kind = build.finding().kind;
    if (kind != "solve.conflict" && kind != "solve.package-not-found")
        return;
    QList<Pin> pins = build.owner() ? pinsOf(build, *build.owner()) : QList<Pin>();
    if (pins.isEmpty()) { // Solves come before the log names an output.
        for (const RecipePath& owner : QList<RecipePath>{RecipePath()} + build.recipe().outputs())
            pins += pinsOf(build, owner);
    }
    // Python is pinned for a reason more often than a library is, and a later pin is more often the newcomer.
    std::ranges::stable_sort(pins, {}, [](const Pin& pin) {
        return std::tuple(!pin.isRedundant, pin.name == "python", pin.section == "run", -pin.line);
    });
    for (const Pin& pin : pins.mid(0, maxChoices))
        remedies.proposals.append(loosen(pin));
}

} // namespace feedbench
