#include "models/recipe/render/v1/packages.h"

#include "models/packages/match_spec.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/v1/pin.h"
#include "models/recipe/render/variant_hash.h"

#include <map>

namespace feedbench::v1 {
namespace {

using UsedValues = QMap<QString, Part::UsedValue>;

QString hashOf(const UsedValues& used)
{
    QString json;
    for (const auto& [key, value] : used.asKeyValueRange())
        json += (json.isEmpty() ? "{\"" : ", \"") + key + "\": " + value.json;
    json += json.isEmpty() ? "{}" : "}";
    return variantHash(json.toUtf8());
}

QString prefixOf(const UsedValues& used, const QString& noarch)
{
    static const QList<std::pair<QString, QString>> languages{{"numpy", "np"}, {"python", "py"}, {"perl", "pl"},
                                                              {"lua", "lua"},  {"r", "r"},       {"r_base", "r"}};
    if (noarch == u"python")
        return "py";
    QString prefix;
    for (const auto& [key, letters] : languages) {
        if (used.contains(key) && (key != u"r" || !used.contains("r_base")))
            prefix += letters + used[key].text.section(u'.', 0, key == u"perl" ? 2 : 1).remove(u'.');
    }
    return prefix;
}

/// Calls `visit` with each requirement of a part, and its section.
template <typename Visit>
void forEachRequirement(const RecipeNode& node, const QString& section, Visit visit)
{
    if (node.kind == RecipeNode::Kind::Text)
        visit(section, node);
    for (const RecipeNode& child : node.children)
        forEachRequirement(child, section.isEmpty() ? child.key : section, visit);
}

struct PlacedPin {
    Pin pin;
    const RecipeNode* spec;
    bool isOfTests;
};

QList<PlacedPin> pinsOf(const Part& part)
{
    QList<PlacedPin> pins;
    for (const bool isOfTests : {false, true}) {
        forEachRequirement(part.whole[isOfTests ? u"tests" : u"requirements"], {},
                           [&](const QString&, const RecipeNode& spec) {
                               if (const std::optional<Pin> pin = Pin::parse(spec.text))
                                   pins.append({*pin, &spec, isOfTests});
                           });
    }
    return pins;
}

class PackageNamer {
public:
    PackageNamer(const RecipeTemplate& recipe, QList<Case>& cases, const Namer& namer)
        : m_recipe(recipe), m_cases(cases), m_namer(namer)
    {
        for (qsizetype index = 0; index < cases.size(); ++index) {
            for (const auto& part : cases.at(index).parts) {
                if (part->isStaging || part->skipLine > 0)
                    continue;
                const QString name = part->name.toLower();
                if (!m_byName.contains(name))
                    m_names.append({part->index, name});
                m_byName[name].append(PartBuild{index, part.get()});
                if (!m_pins.contains(part.get()))
                    m_pins.emplace(part.get(), pinsOf(*part));
            }
        }
        std::ranges::sort(m_names);
    }

    QList<PartBuild> packages()
    {
        QList<PartBuild> all;
        const QStringList order = buildOrder();
        for (const QString& name : order) {
            std::map<Likeness, const PartBuild*> named;
            for (PartBuild& package : m_byName[name]) {
                const qsizetype own = package.caseIndex;
                const qsizetype findings = m_cases.at(own).findings.size();
                const Likeness likeness = likenessOf(package);
                if (const auto known = named.find(likeness); known != named.end()) {
                    package = *known->second;
                    package.caseIndex = own;
                    continue;
                }
                nameOne(package);
                if (m_cases.at(own).findings.size() == findings)
                    named.emplace(likeness, &package);
            }
        }
        for (const QString& name : order) {
            std::map<Likeness, QHash<QString, QString>> filled;
            for (PartBuild package : m_byName.value(name)) {
                const auto [known, isNew] = filled.try_emplace(likenessOf(package));
                if (isNew)
                    known->second = pinsFilledIn(package);
                package.pins = known->second;
                all.append(package);
            }
        }
        return all;
    }

private:
    /// A part, with the builds that it pins. Packages that are alike in this are the same package.
    using Likeness = std::pair<const Part*, QStringList>;

    Likeness likenessOf(const PartBuild& package) const
    {
        QStringList builds;
        for (const PlacedPin& each : m_pins.at(package.part)) {
            const PartBuild* sibling = each.pin.isOnSibling ? siblingOf(package, each.pin.name) : nullptr;
            builds << (sibling ? sibling->part->version : QString());
            if (sibling && each.pin.isExact)
                builds << sibling->buildString;
        }
        return {package.part, builds};
    }

    QSet<QString> siblingsNeededBy(const Part& part) const
    {
        QSet<QString> names;
        forEachRequirement(part.whole[u"requirements"], {}, [&](const QString& section, const RecipeNode& spec) {
            const std::optional<Pin> pin = Pin::parse(spec.text);
            if (pin && pin->isOnSibling && (pin->isExact || section != u"run_constraints"))
                names.insert(pin->name);
            else if (section == u"build" || section == u"host")
                names.insert(pin ? pin->name : packageNameOf(spec.text));
        });
        names.removeIf([&](const QString& name) { return name == part.name.toLower() || !m_byName.contains(name); });
        return names;
    }

    /// As in the recipe, but for those that have to wait.
    QStringList buildOrder() const
    {
        QHash<QString, QSet<QString>> needs;
        QStringList waiting;
        for (const auto& [index, name] : m_names) {
            waiting.append(name);
            QSet<const Part*> parts;
            for (const PartBuild& package : m_names.size() > 1 ? m_byName.value(name) : QList<PartBuild>())
                parts.insert(package.part);
            for (const Part* part : std::as_const(parts))
                needs[name] += siblingsNeededBy(*part);
        }
        QStringList order;
        QSet<QString> done;
        while (!waiting.isEmpty()) {
            const auto ready =
                std::ranges::find_if(waiting, [&](const QString& name) { return done.contains(needs.value(name)); });
            if (ready == waiting.end()) {
                throw RecipeFault("output-cycle",
                                  QString("These outputs need each other in a circle: `%1`").arg(waiting.join(", ")),
                                  {m_recipe.source().path(), m_byName.value(waiting.first()).first().part->line});
            }
            order.append(*ready);
            done.insert(*ready);
            waiting.erase(ready);
        }
        return order;
    }

    /// The build of that name whose case has most in common with the package's own, and the last of those.
    const PartBuild* siblingOf(const PartBuild& package, const QString& name) const
    {
        const auto builds = m_byName.constFind(name);
        if (builds == m_byName.cend())
            return nullptr;
        if (name.compare(package.part->name, Qt::CaseInsensitive) == 0)
            return &package;
        if (const auto same = std::ranges::upper_bound(*builds, package.caseIndex, {}, &PartBuild::caseIndex);
            same != builds->begin() && (same - 1)->caseIndex == package.caseIndex)
            return &*(same - 1);
        const Case& own = m_cases.at(package.caseIndex);
        m_cases.first().evaluation().scope().runtime().spend(builds->size() * own.values.size());
        const PartBuild* best = nullptr;
        qsizetype most = -1;
        for (const PartBuild& build : *builds) {
            const VariantValues& values = m_cases.at(build.caseIndex).values;
            const qsizetype shared =
                std::count_if(values.keyValueBegin(), values.keyValueEnd(), [&](const auto& entry) {
                    return own.values.contains(entry.first) && own.values.value(entry.first) == entry.second;
                });
            best = shared >= most ? &build : best;
            most = std::max(most, shared);
        }
        return best;
    }

    void nameOne(PartBuild& package)
    {
        const Part& part = *package.part;
        UsedValues used = part.usedByStage;
        used.insert(part.used);
        package.differsByRelease = used.size() > part.used.size();
        if (!m_namer.isLaterRelease)
            used = part.used;
        for (const auto& [pin, spec, isOfTests] : m_pins.at(&part)) {
            if (isOfTests || !pin.isOnSibling)
                continue;
            const PartBuild* sibling = siblingOf(package, pin.name);
            if (!sibling)
                reportUnknown(package, pin, spec->line);
            if (sibling && sibling != &package && pin.isExact) {
                const QString build = sibling->part->version + ' ' + sibling->buildString;
                used.insert(normalKey(pin.name), {build, jinja::toJson(build)});
                package.differsByRelease = package.differsByRelease || sibling->differsByRelease;
            }
        }
        for (const auto& [key, value] : used.asKeyValueRange())
            package.variant.insert(key, value.text);
        const Part::Naming& later = part.namingInLaterReleases;
        package.buildString = buildStringOf(package, used, m_namer.isLaterRelease ? later : part.naming);
        package.differsByRelease =
            package.differsByRelease || later.number != part.naming.number || later.string != part.naming.string;
    }

    QString buildStringOf(const PartBuild& package, const UsedValues& used, const Part::Naming& naming)
    {
        const QString hash = hashOf(used);
        if (!naming.string)
            return prefixOf(used, package.part->noarch) + 'h' + hash + '_' + QString::number(naming.number);
        Case& own = m_cases[package.caseIndex];
        const Scope& outer = own.evaluation().scope();
        Scope scope(outer.runtime(), m_namer.machine, m_namer.machine);
        for (const auto& [key, value] : used.asKeyValueRange())
            scope.define(key, value.json.startsWith(u'"') ? value.text : plainValue(value.text));
        for (const auto& [name, value] : outer.context().asKeyValueRange())
            scope.define(name, value);
        scope.define("hash", hash);
        scope.define("build_number", naming.number);
        return own.evaluation().buildString(*naming.string, scope, own.findings);
    }

    /// rattler-build renders a pin that is not exact, and notices it only in the build.
    void reportUnknown(const PartBuild& package, const Pin& pin, int line)
    {
        Case& own = m_cases[package.caseIndex];
        const bool isSkipped = std::ranges::any_of(std::as_const(own.parts), [&](const auto& part) {
            return part->name.toLower() == pin.name && !part->isStaging;
        });
        Finding finding = renderFinding(
            "unknown-subpackage", pin.isExact ? Severity::Error : Severity::Warning,
            QString(isSkipped ? "`%1` is skipped in this variant, so it cannot be pinned"
                              : "`%1` is not an output of this recipe")
                .arg(pin.name),
            {m_recipe.source().path(), line},
            "`pin_subpackage` pins an output that is built along with this one. For any other package use `pin_compatible`.");
        finding.subjects = {pin.name};
        addFinding(own.findings, finding);
    }

    QHash<QString, QString> pinsFilledIn(const PartBuild& package) const
    {
        QHash<QString, QString> filled;
        for (const PlacedPin& each : m_pins.at(package.part)) {
            const Pin& pin = each.pin;
            const PartBuild* sibling = pin.isOnSibling ? siblingOf(package, pin.name) : nullptr;
            filled.insert(each.spec->text,
                          sibling ? pin.applyTo(sibling->part->version, sibling->buildString) : pin.name);
        }
        return filled;
    }

    const RecipeTemplate& m_recipe;
    QList<Case>& m_cases;
    const Namer& m_namer;
    QList<std::pair<size_t, QString>> m_names;
    std::map<const Part*, QList<PlacedPin>> m_pins;
    QHash<QString, QList<PartBuild>> m_byName; ///< Each list by case.
};

} // namespace

QList<PartBuild> namePackages(const RecipeTemplate& recipe, QList<Case>& cases, const Namer& namer)
{
    return PackageNamer(recipe, cases, namer).packages();
}

} // namespace feedbench::v1
