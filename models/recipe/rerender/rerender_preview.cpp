#include "models/recipe/rerender/rerender_preview.h"

#include "models/core/in_parallel.h"
#include "models/core/input_error.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/rerender/platform_plan.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

QString configPath(const Feedstock& feedstock, const QString& name)
{
    return feedstock.root + "/.ci_support/" + name + ".yaml";
}

Finding unknownMigration(const Migration& migration)
{
    return {.kind = "rerender.migration",
            .rule = "rerender.migration-newer-than-pinning",
            .severity = Severity::Warning,
            .title = QString("The migration `%1` is newer than all that this pinning has").arg(migration.name),
            .explanation =
                "A rerender with this pinning removes it, with its pins. Use the latest conda-forge-pinning.",
            .subjects = {migration.name},
            .location = {migration.path}};
}

/// In the order of applying.
QStringList appliedMigrations(const PreviewRequest& request, QList<Finding>& findings)
{
    const QList<Migration> all =
        migrationsOf(request.feedstock, request.files, request.pinningFile, !request.joining.isEmpty());
    QMap<std::pair<double, QString>, QString> applied;
    const auto apply = [&](const Migration& each) {
        applied.insert({each.timestamp.isEmpty() ? -1 : each.timestamp.toDouble(), each.name}, each.path);
    };
    for (const Migration& each : all) {
        if (each.state == Migration::State::Applied ||
            (request.keepsAllMigrations && each.state != Migration::State::Available))
            apply(each);
        else if (each.state == Migration::State::Unknown)
            findings.append(unknownMigration(each));
    }
    for (const QString& name : request.joining)
        apply(migrationNamed(all, name));
    return applied.values();
}

} // namespace

RenderRequest RerenderPreview::asRenderRequest(const PreviewRequest& request) const
{
    RenderRequest planned{request.feedstock, request.files};
    planned.feedstock.configs.clear();
    for (const PlannedConfig& config : configs) {
        const QString path = configPath(request.feedstock, config.name);
        planned.feedstock.configs.append({config.name, path, config.targetPlatform, config.buildPlatform});
        planned.files = planned.files.withText(path, config.yaml());
    }
    return planned;
}

RerenderPlanner::RerenderPlanner() : m_cache(std::make_shared<RenderCache>()) {}

RerenderPreview RerenderPlanner::preview(const PreviewRequest& request, const Cancellation& cancellation) const
{
    const Feedstock& feedstock = request.feedstock;
    const QString settingsFile = requireForgeSettings(feedstock, request.files);
    const Yaml settings = Yaml::parse(request.files.read(settingsFile), settingsFile);
    RerenderPreview preview;
    const QStringList migrations = appliedMigrations(request, preview.findings);
    const QList<CiPlatform> platforms = ciPlatformsOf(settings, request.files.read(feedstock.recipeFile));
    std::vector<QList<PlannedConfig>> planned(platforms.size());
    try {
        inParallel(platforms.size(), [&](qsizetype index) {
            planned[index] = planPlatform(request, platforms[index], migrations, settings, *m_cache, cancellation);
        });
    } catch (const RecipeFault& fault) {
        preview.findings.prepend(fault.finding());
        return preview;
    }
    for (const QList<PlannedConfig>& some : planned)
        preview.configs += some;
    std::ranges::sort(preview.configs, {}, &PlannedConfig::name);
    QList<RenderedVariant> after;
    for (const PlannedConfig& config : std::as_const(preview.configs))
        after.append(readConfig(config.name, config.yaml()));
    preview.changes = configChanges(readConfigs(feedstock.root, request.files), after);
    return preview;
}

QList<Migration> RerenderPlanner::migrationsFor(const PreviewRequest& request, const Cancellation& cancellation) const
{
    const QList<PlannedConfig> configs = preview(request, cancellation).configs;
    const auto isUsed = [&](const QString& key) {
        return std::ranges::any_of(configs, [&](const PlannedConfig& config) { return config.keys.contains(key); });
    };
    const auto changesConfigs = [&](const Migration& migration) {
        PreviewRequest joined = request;
        joined.joining = {migration.name};
        const QList<PlannedConfig> after = preview(joined, cancellation).configs;
        return !after.isEmpty() && !std::ranges::equal(after, configs, {}, &PlannedConfig::keys, &PlannedConfig::keys);
    };
    const QString recipe = request.files.read(request.feedstock.recipeFile);
    const auto hasItsCompiler = [&](const Migration& migration) {
        return migration.languages.isEmpty() ||
               recipe.contains(QRegularExpression(R"(compiler\(\s*['"]()" + migration.languages.join(u'|') + R"()\b)"));
    };
    QList<Migration> migrations = migrationsOf(request.feedstock, request.files, request.pinningFile);
    migrations.removeIf([&](const Migration& each) {
        return each.state == Migration::State::Available &&
               (std::ranges::none_of(each.keys, isUsed) || !hasItsCompiler(each) || !changesConfigs(each));
    });
    return migrations;
}

QString originName(const Location& origin, const PreviewRequest& request)
{
    if (origin.file.isEmpty())
        return "default";
    if (origin.file == request.pinningFile)
        return "conda-forge-pinning";
    const QFileInfo file(origin.file);
    return file.dir().dirName() == u"migrations" ? "migration " + file.completeBaseName()
                                                 : QDir(request.feedstock.root).relativeFilePath(origin.file);
}

QString originsOf(const PlannedConfig& config, const QString& key, const PreviewRequest& request)
{
    QStringList names;
    for (const Location& origin : config.origins.value(key))
        names.append(originName(origin, request));
    names.removeDuplicates();
    return names.join(", ");
}

QString requireForgeSettings(const Feedstock& feedstock, const FileSet& files)
{
    const QString path = feedstock.root + "/conda-forge.yml";
    if (!files.isFile(path))
        throw InputError(feedstock.root,
                         "has no conda-forge.yml, so it is no feedstock that conda-smithy can rerender");
    return path;
}

} // namespace feedbench
