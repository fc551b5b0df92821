#include "models/recipe/render/meta/meta_renderer.h"

#include "models/packages/version.h"
#include "models/recipe/model/conda_build_version.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/pass_outputs.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/render_cache.h"

#include <algorithm>
#include <set>
#include <span>

namespace feedbench {
namespace {

using Point = VariantSpace::Point;

VariantSpace loadSpace(const RenderJob& job)
{
    QList<VariantFile> files;
    QString inputs = job.config.buildPlatform; // All that the files' selectors see.
    for (const QString& path : job.variantFilePaths()) {
        files.append(job.readVariantFile(path));
        const QString text = job.request.files.read(path);
        inputs += QString(" %1 ").arg(text.size()) + text;
    }
    const auto namesPython = [](const VariantFile& file) { return file.root.contains("python"); };
    const QString defaults = condaBuildDefaults(job, std::ranges::none_of(files, namesPython));
    VariantSpace space = *job.cache.spaces.get(inputs + defaults, [&] {
        files.prepend({{}, Yaml::parse(defaults, {})});
        return VariantSpace(files);
    });
    for (const auto& [key, value] : job.request.overrides.asKeyValueRange())
        space.set(key, value);
    return space;
}

/// In rounds: each takes, by name, the outputs whose needs are met.
void sortIntoBuildOrder(QList<RenderedOutput>& outputs, const QString& file)
{
    QMap<QString, QSet<QString>> needs;
    for (const RenderedOutput& output : std::as_const(outputs))
        needs[output.name];
    if (needs.size() < 2)
        return;
    for (const RenderedOutput& output : std::as_const(outputs)) {
        const Requirements& specs = output.requirements;
        for (const auto* section : {&specs.run, specs.host.isEmpty() ? &specs.build : &specs.host}) {
            for (const Requirement& requirement : *section) {
                if (const QString name = requirement.name(); name != output.name && needs.contains(name))
                    needs[output.name].insert(name);
            }
        }
    }
    QHash<QString, qsizetype> places;
    while (!needs.isEmpty()) {
        const QStringList ready = needs.keys({});
        if (ready.isEmpty()) {
            throw RecipeFault("output-cycle",
                              QString("These outputs need each other in a circle: `%1`").arg(needs.keys().join(", ")),
                              {file, std::ranges::find(outputs, needs.firstKey(), &RenderedOutput::name)->line});
        }
        for (const QString& name : ready) {
            places.insert(name, places.size());
            needs.remove(name);
        }
        for (QSet<QString>& waiting : needs)
            waiting.removeIf([&](const QString& name) { return places.contains(name); });
    }
    std::ranges::stable_sort(outputs, {}, [&](const RenderedOutput& output) { return places.value(output.name); });
}

/// Tells outputs that were seen before. Within one variant of the top level, equal names and used values make
/// outputs equal; across them, the file names must be equal too.
class SeenOutputs {
public:
    void startTopLevelVariant() { ++m_topLevelVariant; }
    int topLevelVariant() const { return m_topLevelVariant; }

    bool add(std::span<const RenderedOutput> outputs)
    {
        QString identity;
        QStringList files;
        for (const RenderedOutput& output : outputs) {
            identity.append(output.name).append(u'\0');
            for (const auto& [key, value] : output.variant.asKeyValueRange())
                identity.append(key).append(u'=').append(value).append(u'\0');
            files << output.version << output.buildString;
        }
        Sightings& seen = m_seen[identity];
        const bool isNewHere = std::exchange(seen.lastTopLevelVariant, m_topLevelVariant) != m_topLevelVariant;
        return seen.files.insert(files).second && isNewHere;
    }

private:
    struct Sightings {
        int lastTopLevelVariant = 0;
        std::set<QStringList> files;
    };

    int m_topLevelVariant = 0;
    QHash<QString, Sightings> m_seen;
};

class MetaRenderer {
public:
    explicit MetaRenderer(const RenderJob& job) : m_job(job), m_space(loadSpace(job)), m_source(loadSource(job)) {}

    /// conda-build loops over the keys that the top level uses, and within that over those that any output uses.
    RenderResult render()
    {
        RecipePass first = firstPass();
        m_result.findings = m_source->text().faultsWithoutVariant(m_job.config.buildPlatform, m_job.recipeFile());
        const QList<int> outerAxes = varyingAxes(m_usedKeys.ofTopLevel(first).ofVariant);
        qint64 count = 0;
        for (const Point& outer : m_space.expand(m_space.first(), outerAxes, m_job.recipeFile())) {
            m_seen.startTopLevelVariant();
            const RecipePass base = outer == m_space.first() ? first : m_runner.run(m_space.at(outer));
            QList<int> innerAxes = base.top.isSkipped() ? QList<int>() : varyingAxes(m_usedKeys.anywhere(base));
            innerAxes.removeIf([&](int axis) { return outerAxes.contains(axis); });
            if (!base.top.isSkipped())
                warnOfUncountedKeys(base, outerAxes + innerAxes);
            for (const Point& point : m_space.expand(outer, innerAxes, m_job.recipeFile())) {
                checkVariantCount(++count, m_job.recipeFile());
                add({m_job, m_space, *m_source, point == outer ? base : m_runner.run(m_space.at(point)), m_usedKeys},
                    outerAxes + innerAxes);
            }
        }
        for (RenderedVariant& variant : m_result.variants)
            sortIntoBuildOrder(variant.outputs, m_job.recipeFile());
        return m_result;
    }

    /// The same loops, without the packages.
    QList<KeysOfBuild> keysOfBuilds()
    {
        const RecipePass first = firstPass();
        const VariantValues ofFirst = m_usedKeys.ofTopLevel(first).ofVariant;
        const QList<int> outerAxes = varyingAxes(ofFirst);
        QList<KeysOfBuild> builds;
        for (const Point& outer : m_space.expand(m_space.first(), outerAxes, m_job.recipeFile())) {
            const RecipePass base = outer == m_space.first() ? first : m_runner.run(m_space.at(outer));
            if (base.top.isSkipped())
                continue;
            VariantValues fixed = ofFirst;
            for (const auto& [key, value] : fixed.asKeyValueRange())
                value = base.variant.value(key);
            if (m_hasOnePython)
                fixed.insert("python", base.variant.value("python"));
            QList<int> innerAxes = varyingAxes(m_usedKeys.anywhere(base));
            innerAxes.removeIf([&](int axis) { return outerAxes.contains(axis); });
            for (const Point& point : m_space.expand(outer, innerAxes, m_job.recipeFile())) {
                const RecipePass pass = point == outer ? base : m_runner.run(m_space.at(point));
                for (const PackageSpec& package : pass.top.isSkipped() ? QList<PackageSpec>() : pass.packages) {
                    if (!package.isSkipped())
                        builds.append(
                            {package.name, package.isNoarch(), pass.variant, fixed,
                             (package.isTopLevel ? m_usedKeys.ofTopLevel(pass) : m_usedKeys.ofPackage(pass, package))
                                 .ofVariant.keys(),
                             m_usedKeys.ofPackage(pass, package, true).ofVariant.keys(), m_hasOnePython});
                }
                checkVariantCount(builds.size(), m_job.recipeFile());
            }
        }
        return builds;
    }

private:
    static std::shared_ptr<const RecipeSource> loadSource(const RenderJob& job)
    {
        const QString text = job.request.files.read(job.recipeFile());
        return job.cache.recipes.get(text, [&] { return RecipeSource(text); });
    }

    QList<int> varyingAxes(const VariantValues& used) const
    {
        return m_space.varyingAxes({used.keyBegin(), used.keyEnd()});
    }

    /// conda-build asks before it has any variant, so a `noarch` that a variant key turns on does not count.
    bool isNoarchWithoutVariant(const RecipePass& pass)
    {
        try {
            return m_runner.run({{"target_platform", pass.variant.value("target_platform")}}).top.isNoarch();
        } catch (const RecipeFault&) {
            return true;
        }
    }

    /// A noarch recipe is built with the newest python alone.
    RecipePass firstPass()
    {
        RecipePass pass = m_runner.run(m_space.at(m_space.first()));
        const QStringList pythons = m_space.valuesOf("python");
        m_hasOnePython = pass.top.isNoarch() && pythons.size() > 1 && isNoarchWithoutVariant(pass);
        if (!m_hasOnePython)
            return pass;
        const auto isOlder = [](const QString& a, const QString& b) {
            return compareVersions(a.section(' ', 0, 0), b.section(' ', 0, 0)) < 0;
        };
        m_space.set("python", std::ranges::max(pythons, isOlder));
        return m_runner.run(m_space.at(m_space.first()));
    }

    /// conda-build builds any one value of a key that the template reads in a way that does not count.
    void warnOfUncountedKeys(const RecipePass& pass, const QList<int>& loopedAxes)
    {
        if (pass.keysRead.isEmpty())
            return;
        for (int index = 0; index < m_space.axes().size(); ++index) {
            const VariantSpace::Axis& axis = m_space.axes()[index];
            if (axis.rows.size() < 2 || loopedAxes.contains(index))
                continue;
            for (const QString& key : axis.keys) {
                if (!pass.keysRead.contains(key) || m_space.varyingAxes({key}).isEmpty())
                    continue;
                Finding finding = renderFinding(
                    "uncounted-key", Severity::Warning, QString("Only one value of `%1` is built").arg(key),
                    {m_job.recipeFile(), pass.keysRead.value(key)},
                    QString(
                        "It does not count as used, so conda-build takes any of its values, and the preview the first. "
                        "Write `{{ %1 }}`, or list it under `force_use_keys`.")
                        .arg(key));
                finding.subjects = {key};
                addFindings(m_result.findings, {finding});
            }
        }
    }

    void add(const PassOutputs& outputs, const QList<int>& loopedAxes)
    {
        addFindings(m_result.findings, outputs.findings());
        const QList<RenderedOutput> built = outputs.outputs();
        if (m_job.config.name.isEmpty())
            addOwnVariant(outputs, built, loopedAxes);
        else
            addToConfig(outputs, built);
    }

    RenderedVariant variantOf(const PassOutputs& outputs, bool skipped) const
    {
        RenderedVariant variant = m_job.emptyVariant();
        variant.values = outputs.variant();
        variant.targetPlatform = variant.values.value("target_platform");
        variant.skipped = skipped;
        variant.skipLine = skipped ? outputs.skipLine() : 0;
        variant.failed = hasError(outputs.findings());
        variant.rendered = outputs.text();
        variant.tree = outputs.tree();
        variant.recipeName = outputs.recipeName();
        return variant;
    }

    void addStageAndSkips(RenderedVariant& variant, const PassOutputs& outputs, const QList<RenderedOutput>& built)
    {
        variant.skippedOutputs.insert(outputs.skippedOutputs());
        if (built.isEmpty() || (!variant.stages.isEmpty() && m_stagedIn == m_seen.topLevelVariant()))
            return;
        if (const std::optional<RenderedOutput> stage = outputs.stage(m_usedKeys))
            variant.stages.append(*stage);
        m_stagedIn = m_seen.topLevelVariant();
    }

    void addToConfig(const PassOutputs& outputs, const QList<RenderedOutput>& built)
    {
        if (m_result.variants.isEmpty() || (m_result.variants.first().skipped && !built.isEmpty()))
            m_result.variants = {variantOf(outputs, built.isEmpty())};
        RenderedVariant& config = m_result.variants.first();
        config.failed = config.failed || hasError(outputs.findings());
        addStageAndSkips(config, outputs, built);
        for (const RenderedOutput& output : built) {
            if (m_seen.add({&output, 1}))
                config.outputs.append(output);
        }
    }

    void addOwnVariant(const PassOutputs& outputs, const QList<RenderedOutput>& built, const QList<int>& loopedAxes)
    {
        if (!built.isEmpty() && !m_seen.add({built.data(), static_cast<size_t>(built.size())}))
            return;
        RenderedVariant variant = variantOf(outputs, built.isEmpty());
        variant.outputs = built;
        addStageAndSkips(variant, outputs, built);
        for (const int axis : loopedAxes) {
            for (const QString& key : m_space.axes()[axis].keys)
                variant.selection.insert(key, variant.values.value(key));
        }
        m_result.variants.append(variant);
    }

    const RenderJob& m_job;
    VariantSpace m_space;
    std::shared_ptr<const RecipeSource> m_source;
    PassRunner m_runner{m_job, m_space, *m_source};
    UsedKeys m_usedKeys{m_job, m_space, *m_source};
    SeenOutputs m_seen;
    bool m_hasOnePython = false;
    int m_stagedIn = 0; ///< The variant of the top level whose stage was added last.
    RenderResult m_result;
};

} // namespace

QString condaBuildDefaults(const RenderJob& job, bool needsPython)
{
    const QString& platform = job.config.buildPlatform;
    const QString python = needsPython ? pythonOfCondaBuild() : "3.11";
    QString text = QString("python: %1\nnumpy: %2\ntarget_platform: %3\n")
                       .arg(python,
                            python == u"3.11"   ? "1.23"
                            : python == u"3.10" ? "1.22"
                                                : "1.26",
                            job.config.targetPlatform);
    text += "perl: 5.26.2\nlua: 5\nr_base: 3.5\ncpu_optimization_target: nocona\n"
            "ignore_build_only_deps: [python, numpy]\ncran_mirror: $CRAN_MIRROR\n"
            "pin_run_as_build: {python: {min_pin: x.x, max_pin: x.x}, r-base: {min_pin: x.x, max_pin: x.x}}\n";
    for (const char* language : {"c", "cxx", "fortran"})
        text += QString("%1_compiler: %2\n").arg(language, defaultCompiler(language, platform));
    if (platform.startsWith("win"))
        text += "vc: 14\n";
    return text;
}

QList<KeysOfBuild> keysOfMetaYaml(const RenderJob& job)
{
    return MetaRenderer(job).keysOfBuilds();
}

RenderResult renderMetaYaml(const RenderJob& job)
{
    return MetaRenderer(job).render();
}

} // namespace feedbench
