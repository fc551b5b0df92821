#include "models/recipe/render/v1/cases.h"

#include "models/packages/match_spec.h"
#include "models/recipe/model/recipe_fault.h"

#include <unordered_map>

namespace feedbench::v1 {
namespace {

QSet<QString> alwaysUsed(const QString& platform)
{
    const QStringList names =
        platformVariables(platform) + QStringList{"target_platform", "channel_targets", "channel_sources"};
    return {names.begin(), names.end()};
}

/// Evaluates each section once for each combination of the values that can reach it.
class SectionMemo {
public:
    SectionMemo(const RecipeTemplate& recipe, QStringList varyingKeys)
        : m_ofContext(recipe.root()[u"context"].names()), m_varyingKeys(std::move(varyingKeys))
    {
    }

    const Evaluated& evaluate(const TemplateNode& section, Case& in)
    {
        const auto [entry, isNew] = m_sections.try_emplace(&section);
        Known& known = entry->second;
        if (isNew) {
            const Names names = section.names();
            known.keys = m_varyingKeys;
            known.keys.removeIf([&](const QString& key) {
                const bool isOfFunction = key.contains(u"_compiler") || key.contains(u"_stdlib") ||
                                          key.startsWith(u"cdt_") || key == u"CONDA_BUILD_SYSROOT";
                return !isOfFunction && !names.has(key) && !m_ofContext.has(key);
            });
        }
        QString values;
        for (const QString& key : std::as_const(known.keys))
            values += (in.values.contains(key) ? in.values.value(key) : QString(QChar(1))) + QChar();
        const auto [result, isDue] = known.results.try_emplace(values);
        if (isDue)
            result->second = in.evaluation->evaluate(section);
        for (const Finding& finding : std::as_const(result->second.findings))
            addFinding(in.findings, finding);
        return result->second;
    }

private:
    struct Known {
        QStringList keys;
        std::unordered_map<QString, Evaluated> results;
    };

    Names m_ofContext;
    QStringList m_varyingKeys;
    std::unordered_map<const TemplateNode*, Known> m_sections;
};

/// An output's own settings over those of the top level.
RecipeNode merged(const RecipeNode& top, const RecipeNode& own, const QString& key,
                  const QStringList& notInherited = {})
{
    RecipeNode all = top;
    all.children.removeIf([&](const RecipeNode& entry) { return notInherited.contains(entry.key); });
    for (const RecipeNode& entry : own.children)
        all.set(entry);
    all.key = key;
    return all;
}

RecipeNode joined(const RecipeNode& top, const RecipeNode& own, const QString& key)
{
    return {.kind = RecipeNode::Kind::List, .key = key, .children = top.items() + own.items()};
}

Part::Naming namingOf(const RecipeNode& build, const TemplateNode& ownBuild, const TemplateNode& inheritedBuild)
{
    const TemplateNode& string = (ownBuild[u"string"].isMissing() ? inheritedBuild : ownBuild)[u"string"];
    return {build[u"number"].text.toLongLong(), string.isMissing() || string.isBroken ? nullptr : &string};
}

/// Works out the parts of one case.
class CaseReader {
public:
    CaseReader(const RecipeTemplate& recipe, SectionMemo& memo, const QSet<QString>& always, Case& made)
        : m_recipe(recipe), m_root(recipe.root()), m_memo(memo), m_always(always), m_case(made)
    {
        m_case.findings = m_case.evaluation->context().findings;
        if (recipe.isSplit())
            readOutputs();
        else
            readOnlyPackage();
    }

    /// Of the parts that are built.
    const QSet<QString>& bareNames() const { return m_allBareNames; }

private:
    /// Evaluates a section for the part in hand.
    const Evaluated& take(const TemplateNode& owner, QStringView key)
    {
        static const Evaluated none;
        const TemplateNode& section = owner[key];
        if (section.isMissing())
            return none;
        const Evaluated& result = m_memo.evaluate(section, m_case);
        m_taken.append(&result);
        (&owner == &m_root ? m_case.top : m_part.own).set(result.node);
        return result;
    }

    void start(size_t index, const TemplateNode& written)
    {
        m_part = {.index = index, .line = written.line, .own = {RecipeNode::Kind::Map, {}, written.line}};
        m_taken.clear();
        m_bareNames.clear();
    }

    void readOnlyPackage()
    {
        start(0, m_root[u"package"]);
        for (const TemplateNode& section : m_root.children) {
            if (section.key == u"context" || section.key == u"schema_version")
                continue;
            const Evaluated& result = take(m_root, section.key);
            m_part.skipLine = std::max(m_part.skipLine, result.skipLine);
            addBareNames(result);
        }
        m_part.whole = m_case.top;
        m_part.name = m_case.top[u"package"][u"name"].text;
        m_part.line = std::max(m_part.line, m_case.top[u"package"][u"name"].line);
        m_part.version = m_case.top[u"package"][u"version"].text;
        m_part.naming = m_part.namingInLaterReleases = namingOf(m_case.top[u"build"], m_root[u"build"], {});
        finish();
    }

    void readOutputs()
    {
        const std::vector<TemplateNode>& outputs = m_root[u"outputs"].children;
        // rattler-build never fills in the recipe's own name, so a fault in it is none.
        if (const TemplateNode& name = m_root[u"recipe"]; !name.isMissing())
            m_case.top.set(m_case.evaluation->evaluate(name).node);
        for (const bool isStaging : {true, false}) {
            for (size_t index = 0; index < outputs.size(); ++index) {
                if (outputs[index][u"staging"].isMissing() == isStaging)
                    continue;
                start(index, outputs[index]);
                if (isStaging)
                    readStaging(outputs[index]);
                else
                    readPackage(outputs[index]);
            }
        }
        std::ranges::sort(m_case.parts, {}, &Part::index);
    }

    void readStaging(const TemplateNode& output)
    {
        m_part.isStaging = true;
        m_part.name = take(output, u"staging").node[u"name"].text;
        take(output, u"build");
        addBareNames(take(output, u"requirements"));
        const RecipeNode sources = joined(take(m_root, u"source").node, take(output, u"source").node, "source");
        m_part.whole = m_part.own;
        m_part.whole.set(sources);
        m_stages.insert(m_part.name, m_bareNames);
        finish();
    }

    QString versionOf(const TemplateNode& output, const RecipeNode& package)
    {
        if (!output[u"package"][u"version"].isMissing())
            return package[u"version"].text;
        const TemplateNode& owner = m_root[u"recipe"].isMissing() ? m_root : m_root[u"recipe"];
        if (!owner[u"version"].isMissing()) {
            m_taken.append(&m_memo.evaluate(owner[u"version"], m_case));
            return m_taken.last()->node.text;
        }
        fail("This output has no `version`, and neither has `recipe`", output[u"package"]);
        return {};
    }

    void readPackage(const TemplateNode& output)
    {
        const RecipeNode& package = take(output, u"package").node;
        m_part.name = package[u"name"].text;
        m_part.version = versionOf(output, package);
        const RecipeNode& inherit = take(output, u"inherit").node;
        m_part.stage = inherit.kind == RecipeNode::Kind::Map ? inherit[u"from"].text : inherit.text;
        const bool isStaged = !m_part.stage.isEmpty();
        const Evaluated& topBuild = take(m_root, u"build");
        const Evaluated& ownBuild = take(output, u"build");
        m_part.skipLine = ownBuild.skipLine > 0 ? ownBuild.skipLine : topBuild.skipLine;
        if (m_part.skipLine > 0) {
            m_case.parts.append(m_part);
            return;
        }
        const RecipeNode build =
            merged(topBuild.node, ownBuild.node, "build", isStaged ? QStringList{"script"} : QStringList());
        m_part.namingInLaterReleases = namingOf(build, output[u"build"], m_root[u"build"]);
        m_part.naming = isStaged ? namingOf(ownBuild.node, output[u"build"], {}) : m_part.namingInLaterReleases;
        addBareNames(take(output, u"requirements"));
        take(m_root, u"extra");
        const RecipeNode about = merged(take(m_root, u"about").node, take(output, u"about").node, "about");
        const auto both = [&](const QString& key) {
            const RecipeNode inherited = isStaged ? RecipeNode() : take(m_root, key).node;
            return joined(inherited, take(output, key).node, key);
        };
        const RecipeNode sources = both("source");
        const RecipeNode tests = both("tests");
        m_part.whole = m_part.own;
        for (const RecipeNode* section : {&build, &about, &sources, &tests})
            m_part.whole.set(*section);
        if (isStaged && !m_stages.contains(m_part.stage))
            fail(QString("No `staging` output is named `%1`").arg(m_part.stage), output[u"inherit"]);
        m_bareNames += m_stages.value(m_part.stage);
        finish();
    }

    void addBareNames(const Evaluated& section)
    {
        for (auto name = section.bareNames.keyBegin(); name != section.bareNames.keyEnd(); ++name)
            m_bareNames.insert(*name);
        m_allBareNames += m_bareNames;
    }

    void fail(const QString& title, const TemplateNode& at)
    {
        const SourceText& source = m_recipe.source();
        addFinding(m_case.findings,
                   source.error("invalid-field", title, source.rangeOfKey({at.key, {}, at.line, at.column})));
    }

    void use(const QString& key, const jinja::Value& value)
    {
        m_part.used.insert(key, {jinja::toMiniJinjaText(value), jinja::toJson(value)});
    }

    /// Finds the keys that the part uses.
    void finish()
    {
        const Scope& scope = m_case.evaluation->scope();
        const KeyPlaces& ofContext = m_case.evaluation->context().reads;
        const RecipeNode& build = m_part.whole[u"build"];
        m_part.noarch = build[u"noarch"].text;
        for (const auto& [key, value] : scope.variant().asKeyValueRange()) {
            const bool isHidden = scope.context().contains(key);
            const auto reads = [&key](const Evaluated* section) { return section->reads.contains(key); };
            const bool isUsed =
                ofContext.contains(key) || (!isHidden && (m_always.contains(key) || m_bareNames.contains(key) ||
                                                          std::ranges::any_of(m_taken, reads)));
            // The outputs of a split recipe hash what `context` made of a key.
            if (isUsed && (key != u"python" || m_part.noarch != u"python"))
                use(key, isHidden && m_recipe.isSplit() ? scope.context().value(key) : value);
        }
        if (!m_part.noarch.isEmpty())
            use("target_platform", "noarch");
        for (const RecipeNode& spec : m_part.whole[u"requirements"][u"run"].children) {
            if (spec.text.startsWith(u"__"))
                use(normalKey(packageNameOf(spec.text)), spec.text);
        }
        for (const QString& name : build[u"variant"][u"use_keys"].texts()) {
            if (const QString key = normalKey(name); scope.variant().contains(key))
                use(key, scope.variant().value(key));
        }
        for (const QString& name : build[u"variant"][u"ignore_keys"].texts())
            m_part.used.remove(normalKey(name));
        m_case.parts.append(m_part);
    }

    const RecipeTemplate& m_recipe;
    const TemplateNode& m_root;
    SectionMemo& m_memo;
    const QSet<QString>& m_always;
    Case& m_case;
    Part m_part;
    QList<const Evaluated*> m_taken;
    QSet<QString> m_bareNames;
    QSet<QString> m_allBareNames;
    QHash<QString, QSet<QString>> m_stages; ///< The bare names of each, which its heirs use too.
};

QList<Case> namedCombinations(const RecipeTemplate& recipe, const VariantSpace& space)
{
    const VariantValues first = visibleValues(recipe, space.at(space.first()));
    const QList<int> axes = space.varyingAxes({first.keyBegin(), first.keyEnd()});
    QMap<QStringList, Case> sorted;
    for (const VariantSpace::Point& point : space.expand(space.first(), axes, recipe.source().path())) {
        const VariantValues values = point == space.first() ? first : visibleValues(recipe, space.at(point));
        if (!sorted.contains(values.values()))
            sorted.insert(values.values(), {values, point});
    }
    return sorted.values();
}

} // namespace

VariantValues visibleValues(const RecipeTemplate& recipe, const VariantValues& all)
{
    const QSet<QString> always = alwaysUsed(all.value("target_platform"));
    VariantValues visible = all;
    visible.removeIf([&](VariantValues::iterator entry) {
        return entry.key() != u"build_platform" && !always.contains(entry.key()) &&
               !recipe.names().counted.contains(entry.key());
    });
    return visible;
}

QList<Case> evaluateCases(const RecipeTemplate& recipe, const VariantConfig& config, jinja::Runtime& runtime)
{
    const VariantSpace& space = config.space();
    QList<Case> waiting = namedCombinations(recipe, space);
    const VariantValues first = waiting.first().values;
    QStringList varyingKeys = config.keys();
    varyingKeys.removeIf([&](const QString& key) {
        return first.contains(key) && std::ranges::all_of(waiting, [&](const Case& each) {
                   return each.values.value(key) == first.value(key);
               });
    });
    SectionMemo memo(recipe, varyingKeys);
    const QSet<QString> always = alwaysUsed(first.value("target_platform"));
    QList<Case> cases;
    for (qsizetype next = 0; next < waiting.size(); ++next) {
        Case made = waiting.at(next);
        made.evaluation = std::make_shared<Evaluation>(recipe, config, made.values, runtime);
        // A bare name that only Jinja spells brings in its key now, whatever that is zipped with.
        QStringList found = CaseReader(recipe, memo, always, made).bareNames().values();
        found.removeIf([&](const QString& key) { return made.values.contains(key) || !config.has(key); });
        if (found.isEmpty()) {
            cases.append(made);
            continue;
        }
        const QString key = std::ranges::min(found);
        QStringList values = space.valuesOf(key);
        values.removeDuplicates();
        for (const QString& value : std::as_const(values)) {
            waiting.append(Case{made.values, made.point});
            waiting.last().values.insert(key, value);
        }
        checkVariantCount(cases.size() + waiting.size() - next - 1, recipe.source().path());
    }
    return cases;
}

} // namespace feedbench::v1
