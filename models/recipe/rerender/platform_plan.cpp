#include "models/recipe/rerender/platform_plan.h"

#include "models/jinja/value.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/v1/v1_renderer.h"
#include "models/recipe/render/v1/variant_config.h"
#include "models/recipe/rerender/job_split.h"
#include "models/recipe/rerender/migration_algebra.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <ranges>

namespace feedbench {
namespace {

class PlatformPlanner {
public:
    /// conda-smithy renders every platform as if it built itself.
    PlatformPlanner(const PreviewRequest& request, const CiPlatform& platform, RenderCache& cache,
                    const Cancellation& cancellation)
        : m_platform(platform), m_request{request.feedstock, request.files},
          m_job{m_request,
                {"planned", request.feedstock.root + "/.ci_support/planned.yaml", platform.target, platform.target},
                cache,
                cancellation}
    {
        m_files.append({{}, Yaml::parse(condaBuildDefaults(m_job, false), {})});
        m_files.append(m_job.readVariantFile(request.pinningFile, platform.environment));
        QStringList own = request.feedstock.variantFiles(request.files);
        std::ranges::reverse(own);
        for (const QString& path : std::as_const(own))
            m_files.append(path.endsWith(condaBuildConfig) ? m_job.readVariantFile(path, platform.environment)
                                                           : v1::evaluatedVariantFile(m_job, path));
        m_pins = VariantSpace::combine(m_files);
        keepDefaultMirror();
        std::ranges::sort(m_pins.zipKeys);
        m_pins.zipKeys.erase(std::ranges::unique(m_pins.zipKeys).begin(), m_pins.zipKeys.end());
    }

    void migrate(const QString& path)
    {
        m_files.append(m_job.readVariantFile(path, m_platform.environment));
        applyMigration(m_pins, m_files.last());
    }

    QList<PlannedConfig> plan(const Yaml& settings)
    {
        checkZipKeys();
        useOnlyThePins();
        QList<KeysOfBuild> builds =
            m_request.feedstock.format == RecipeFormat::MetaYaml ? keysOfMetaYaml(m_job) : keysOfRecipeYaml();
        builds.removeIf([&](const KeysOfBuild& build) { return build.isNoarch && !m_platform.buildsNoarch; });
        const QString recipe = m_request.files.read(m_job.recipeFile());
        QStringList alsoKept;
        if (recipe.contains(u"{{ python_min }}"))
            alsoKept.append("python_min");
        if (settings["github_actions"]["self_hosted"].boolean().value_or(false))
            alsoKept.append("github_actions_labels");
        QList<PlannedConfig> configs = splitIntoJobs(m_pins, builds, m_platform, alsoKept);
        for (PlannedConfig& config : configs) {
            shorten(config.name, std::ranges::min(builds, {}, &KeysOfBuild::name).name, recipe);
            for (const auto& [key, values] : config.keys.asKeyValueRange()) {
                for (const QString& value : std::as_const(values))
                    config.origins[key].append(originOf(key, value));
            }
        }
        return configs;
    }

private:
    /// The renderer has only a placeholder for conda-build's default. The last rerender wrote the real one.
    void keepDefaultMirror()
    {
        QStringList& mirrors = m_pins.values["cran_mirror"];
        const QString path = m_request.feedstock.configs.value(0).path;
        if (mirrors.first().startsWith(u'$') && !path.isEmpty() && m_request.files.read(path).contains(u"cran_mirror:"))
            mirrors = m_job.readVariantFile(path).root["cran_mirror"].texts();
    }

    void checkZipKeys() const
    {
        const Location place{m_request.feedstock.variantFile(m_request.files)};
        QSet<QString> zipped;
        for (const QStringList& group : m_pins.zipKeys) {
            const qsizetype count = m_pins.values.value(group.first()).size();
            for (const QString& key : group) {
                if (m_pins.values.value(key).size() != count || count == 0)
                    throw RecipeFault(
                        unequalZipFinding(key, group.first(), m_pins.values.value(key).size(), count, place));
                if (zipped.contains(key))
                    throw RecipeFault(
                        "variant-config", QString("`%1` is in two groups of `zip_keys`").arg(key), place,
                        "The pinning or a migration zips it already, and conda-smithy refuses a second group.");
                zipped.insert(key);
            }
        }
    }

    /// The pins stand in for a config, and no other variant file is seen.
    void useOnlyThePins()
    {
        const Feedstock& feedstock = m_request.feedstock;
        m_request.feedstock.configs = {m_job.config};
        for (const QString& path : feedstock.variantFiles(m_request.files) +
                                       sharedVariantFiles(feedstock, m_platform.target, m_request.files).added)
            m_request.files = m_request.files.withText(path, {});
        PlannedConfig all{.keys = m_pins.values, .zipKeys = m_pins.zipKeys};
        all.keys.insert(feedstock.format == RecipeFormat::MetaYaml ? m_pins.extended : QMap<QString, QStringList>());
        all.keys.removeIf([](decltype(all.keys)::iterator entry) { return entry->isEmpty(); });
        all.zipKeys.removeIf([](const QStringList& group) { return group.size() < 2; });
        QString text = all.yaml();
        for (const QString& json : std::as_const(m_pins.structured))
            text.replace("- " + jinja::toJson(json) + '\n', "- " + json + " # (the brackets are no selector)\n");
        m_request.files = m_request.files.withText(m_job.config.path, text);
    }

    QList<KeysOfBuild> keysOfRecipeYaml() const
    {
        const RenderResult result = renderRecipeYaml(m_job);
        if (const auto error = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
            error != result.findings.end())
            throw RecipeFault(*error);
        const QList<RenderedOutput> outputs = result.variants.value(0).outputs;
        QList<KeysOfBuild> builds;
        for (const RenderedOutput& output : outputs) {
            const bool isNoarch = output.subdir == u"noarch";
            VariantValues used;
            for (const auto& [key, value] : output.variant.asKeyValueRange()) {
                const QString name = QString(key).replace(u'-', u'_');
                const auto isNamedSo = [&](const RenderedOutput& other) {
                    return QString(other.name).replace(u'-', u'_') == name;
                };
                if (!(isNoarch && name == u"target_platform") && std::ranges::none_of(outputs, isNamedSo))
                    used.insert(name, value);
            }
            builds.append({output.name, isNoarch, used, used, used.keys(), used.keys()});
        }
        return builds;
    }

    /// The file's path on Windows runners must stay below 260 characters.
    static void shorten(QString& name, const QString& firstPackage, const QString& recipe)
    {
        static const QRegularExpression named(R"(^ +feedstock-name: *["']?([\w.-]+))",
                                              QRegularExpression::MultilineOption);
        const QString chosen = named.match(recipe).captured(1);
        const qsizetype room = 259 - 57 - 2 * (chosen.isEmpty() ? firstPackage : chosen).size();
        if (name.size() + 5 > room)
            name = name.left(room - 15) + "_h" +
                   QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    }

    /// The last file that gives the key this value. conda-smithy derives the keys of macOS from each other.
    Location originOf(const QString& key, const QString& value) const
    {
        QStringList keys{key};
        if (key.startsWith(u"MACOSX_") || key == u"c_stdlib_version")
            keys << "c_stdlib_version" << "MACOSX_DEPLOYMENT_TARGET";
        for (const QString& name : std::as_const(keys)) {
            for (const auto& file : std::views::reverse(m_files)) {
                const Yaml& values = file.root[name];
                for (const Yaml& item : values.isList() ? values.items() : std::vector{values}) {
                    if (item.line() > 0 && item.text() == value)
                        return {file.path, file.sourceLines.value(item.line() - 1)};
                }
            }
        }
        return {};
    }

    const CiPlatform& m_platform;
    RenderRequest m_request;
    RenderJob m_job;
    QList<VariantFile> m_files;
    CombinedVariants m_pins;
};

} // namespace

QList<PlannedConfig> planPlatform(const PreviewRequest& request, const CiPlatform& platform,
                                  const QStringList& migrations, const Yaml& settings, RenderCache& cache,
                                  const Cancellation& cancellation)
{
    PlatformPlanner planner(request, platform, cache, cancellation);
    for (const QString& path : migrations)
        planner.migrate(path);
    return planner.plan(settings);
}

} // namespace feedbench
