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

/// All that reading one output adds to a case.
struct ReadPart {
    std::shared_ptr<const Part> part;
    QList<const RecipeNode*> topSections;
    QSet<QString> bareNames; ///< With those of its stage.
    QList<Finding> findings;
};

/// Keeps what a piece of the recipe gives, for each combination of the values that can reach it.
template <typename Result>
struct ByValues {
    QStringList keys;
    std::unordered_map<QString, Result> results;

    QString valuesIn(const Case& each) const
    {
        QString values;
        for (const QString& key : keys)
            values += each.values.value(key, QString(QChar(1))) + QChar();
        return values;
    }
};

/// Most outputs and most sections are the same in most cases, and are worked out once.
class Memos {
public:
    Memos(const RecipeTemplate& recipe, QStringList varyingKeys, QSet<QString> always)
        : m_root(recipe.root()), m_ofContext(m_root[u"context"].names()), m_varyingKeys(std::move(varyingKeys)),
          m_ofEveryOutput{std::move(always), {}}
    {
        for (const TemplateNode& section : m_root.children) {
            if (section.key != u"outputs")
                m_ofEveryOutput.add(section.names());
        }
        for (const TemplateNode& output : m_root[u"outputs"].children) {
            if (!output[u"staging"].isMissing())
                m_ofEveryOutput.add(output.names());
        }
    }

    const Evaluated& evaluate(const TemplateNode& section, Case& in)
    {
        const auto [entry, isNew] = m_sections.try_emplace(&section);
        if (isNew)
            entry->second.keys = keysThatReach(section.names(), m_ofContext);
        const auto [result, isDue] = entry->second.results.try_emplace(entry->second.valuesIn(in));
        if (isDue)
            result->second = in.evaluation().evaluate(section);
        return result->second;
    }

    template <typename Read>
    std::shared_ptr<const ReadPart> part(const TemplateNode& output, const Case& in, Read read)
    {
        const auto [entry, isNew] = m_outputs.try_emplace(&output);
        ByValues<std::shared_ptr<const ReadPart>>& known = entry->second;
        if (isNew)
            known.keys = keysThatReach(output.names(), m_ofEveryOutput);
        const QString values = known.valuesIn(in);
        if (const auto found = known.results.find(values); found != known.results.end())
            return found->second;
        auto made = std::make_shared<const ReadPart>(read());
        // Jinja may spell the name of a key that the text does not show.
        const auto isUnforeseen = [&](const QString& key) {
            return (made->bareNames.contains(key) || made->part->used.contains(key)) && !known.keys.contains(key);
        };
        if (std::ranges::none_of(m_varyingKeys, isUnforeseen))
            known.results.emplace(values, made);
        return made;
    }

private:
    QStringList keysThatReach(const Names& own, const Names& shared) const
    {
        QStringList keys = m_varyingKeys;
        keys.removeIf([&](const QString& key) {
            const bool isOfFunction = key.contains(u"_compiler") || key.contains(u"_stdlib") ||
                                      key.startsWith(u"cdt_") || key == u"CONDA_BUILD_SYSROOT";
            return !isOfFunction && !own.has(key) && !shared.has(key);
        });
        return keys;
    }

    const TemplateNode& m_root;
    Names m_ofContext;
    QStringList m_varyingKeys;
    Names m_ofEveryOutput;
    std::unordered_map<const TemplateNode*, ByValues<Evaluated>> m_sections;
    std::unordered_map<const TemplateNode*, ByValues<std::shared_ptr<const ReadPart>>> m_outputs;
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
    CaseReader(const RecipeTemplate& recipe, Memos& memo, const QSet<QString>& always, Case& made)
        : m_recipe(recipe), m_root(recipe.root()), m_memo(memo), m_always(always), m_case(made)
    {
        if (recipe.isSplit())
            readOutputs();
        else
            add(0, m_root[u"package"], [this] { readOnlyPackage(); });
        for (const RecipeNode* section : std::as_const(m_topSections))
            m_case.top.set(*section);
    }

    /// Whether a part that is built has it in build or host, without a version.
    bool hasBareName(const QString& name) const
    {
        return std::ranges::any_of(m_bareNames, [&](const QSet<QString>& names) { return names.contains(name); });
    }

private:
    /// Evaluates a section for the part in hand.
    const Evaluated& take(const TemplateNode& owner, QStringView key)
    {
        static const Evaluated none;
        const TemplateNode& section = owner[key];
        if (section.isMissing())
            return none;
        const Evaluated& result = evaluate(section);
        if (&owner == &m_root)
            m_read.topSections.append(&result.node);
        else
            m_part.own.set(result.node);
        return result;
    }

    const Evaluated& evaluate(const TemplateNode& section)
    {
        m_taken.append(&m_memo.evaluate(section, m_case));
        m_read.findings += m_taken.last()->findings;
        return *m_taken.last();
    }

    template <typename Read>
    void add(size_t index, const TemplateNode& written, Read read)
    {
        const auto made = m_memo.part(written, m_case, [&] {
            m_part = {.index = index, .line = written.line, .own = {RecipeNode::Kind::Map, {}, written.line}};
            m_read = {.findings = m_case.evaluation().context().findings};
            m_taken.clear();
            read();
            m_read.part = std::make_shared<const Part>(m_part);
            return m_read;
        });
        m_case.parts.append(made->part);
        for (const RecipeNode* section : made->topSections) {
            if (!m_topSections.contains(section))
                m_topSections.append(section);
        }
        for (const Finding& finding : made->findings)
            addFinding(m_case.findings, finding);
        if (made->part->isStaging)
            m_stages.insert(made->part->name, made);
        m_bareNames.append(made->bareNames);
    }

    void readOnlyPackage()
    {
        for (const TemplateNode& section : m_root.children) {
            if (section.key == u"context" || section.key == u"schema_version")
                continue;
            const Evaluated& result = take(m_root, section.key);
            m_part.skipLine = std::max(m_part.skipLine, result.skipLine);
            m_part.whole.set(result.node);
            addBareNames(result);
        }
        const RecipeNode& package = m_part.whole[u"package"];
        m_part.name = package[u"name"].text;
        m_part.line = std::max(m_part.line, package[u"name"].line);
        m_part.version = package[u"version"].text;
        m_part.naming = m_part.namingInLaterReleases = namingOf(m_part.whole[u"build"], m_root[u"build"], {});
        finish();
    }

    void readOutputs()
    {
        const std::vector<TemplateNode>& outputs = m_root[u"outputs"].children;
        // rattler-build never fills in the recipe's own name, so a fault in it is none.
        if (const TemplateNode& name = m_root[u"recipe"]; !name.isMissing())
            m_case.top.set(m_memo.evaluate(name, m_case).node);
        if (outputs.empty())
            m_case.findings = m_case.evaluation().context().findings;
        for (const bool isStaging : {true, false}) {
            for (size_t index = 0; index < outputs.size(); ++index) {
                if (const TemplateNode& output = outputs[index]; output[u"staging"].isMissing() != isStaging)
                    add(index, output, [&] { isStaging ? readStaging(output) : readPackage(output); });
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
        finish();
    }

    QString versionOf(const TemplateNode& output, const RecipeNode& package)
    {
        if (!output[u"package"][u"version"].isMissing())
            return package[u"version"].text;
        const TemplateNode& owner = m_root[u"recipe"].isMissing() ? m_root : m_root[u"recipe"];
        if (!owner[u"version"].isMissing())
            return evaluate(owner[u"version"]).node.text;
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
        if (m_part.skipLine > 0)
            return;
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
        if (const auto stage = m_stages.value(m_part.stage)) {
            m_read.bareNames += stage->bareNames;
            m_part.usedByStage = stage->part->used;
        }
        finish();
    }

    void addBareNames(const Evaluated& section)
    {
        for (auto name = section.bareNames.keyBegin(); name != section.bareNames.keyEnd(); ++name)
            m_read.bareNames.insert(*name);
    }

    void fail(const QString& title, const TemplateNode& at)
    {
        const SourceText& source = m_recipe.source();
        m_read.findings.append(
            source.error("invalid-field", title, source.rangeOfKey({at.key, {}, at.line, at.column})));
    }

    void use(const QString& key, const jinja::Value& value)
    {
        m_part.used.insert(key, {jinja::toMiniJinjaText(value), jinja::toJson(value)});
    }

    /// Finds the keys that the part uses.
    void finish()
    {
        const Scope& scope = m_case.evaluation().scope();
        const KeyPlaces& ofContext = m_case.evaluation().context().reads;
        const RecipeNode& build = m_part.whole[u"build"];
        m_part.noarch = build[u"noarch"].text;
        for (const auto& [key, value] : scope.variant().asKeyValueRange()) {
            const bool isHidden = scope.context().contains(key);
            const auto reads = [&key](const Evaluated* section) { return section->reads.contains(key); };
            const bool isUsed =
                ofContext.contains(key) || (!isHidden && (m_always.contains(key) || m_read.bareNames.contains(key) ||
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
    }

    const RecipeTemplate& m_recipe;
    const TemplateNode& m_root;
    Memos& m_memo;
    const QSet<QString>& m_always;
    Case& m_case;
    Part m_part;
    QList<const Evaluated*> m_taken;
    ReadPart m_read;
    QList<const RecipeNode*> m_topSections;
    QList<QSet<QString>> m_bareNames; ///< Of each part.
    QHash<QString, std::shared_ptr<const ReadPart>> m_stages;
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
    const QSet<QString> always = alwaysUsed(first.value("target_platform"));
    Memos memo(recipe, varyingKeys, always);
    QList<Case> cases;
    for (qsizetype next = 0; next < waiting.size(); ++next) {
        Case made = waiting.at(next);
        made.evaluation = [&recipe, &config, &runtime, values = made.values,
                           once = std::make_shared<std::optional<Evaluation>>()]() -> Evaluation& {
            return once->has_value() ? **once : once->emplace(recipe, config, values, runtime);
        };
        // A bare name that only Jinja spells brings in its key now, whatever that is zipped with.
        const CaseReader reader(recipe, memo, always, made);
        QStringList found = varyingKeys;
        found.removeIf([&](const QString& key) { return made.values.contains(key) || !reader.hasBareName(key); });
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
