#include "models/recipe/render/render_job.h"

#include "models/core/input_error.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render_cache.h"

#include <QDir>

namespace feedbench {
namespace {

bool isBelow(const QString& path, const QString& folder)
{
    return path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

} // namespace

QString homeVariantFile()
{
    return normalPath(QDir::home().filePath(condaBuildConfig.toString()));
}

QString RenderJob::inRecipeFolder(const QString& name) const
{
    return normalPath(QDir(request.feedstock.recipeFolder).filePath(name));
}

RenderedVariant RenderJob::emptyVariant() const
{
    return {.config = config.name, .targetPlatform = config.targetPlatform, .buildPlatform = config.buildPlatform};
}

QStringList RenderJob::variantFilePaths() const
{
    QStringList paths;
    for (const QString& path : request.baseFiles)
        paths.append(normalPath(path));
    const SharedVariantFiles shared = sharedVariantFiles(request.feedstock, config.targetPlatform, request.files);
    paths += shared.below;
    paths.removeDuplicates();
    if (paths.isEmpty() && config.path.isEmpty() && request.feedstock.format == RecipeFormat::MetaYaml &&
        request.feedstock.recipeFolder != QDir::homePath() && request.files.isFile(homeVariantFile())) {
        paths.append(homeVariantFile());
    }
    paths += request.feedstock.variantFiles(request.files).mid(0, 1);
    if (!config.path.isEmpty())
        paths.append(config.path);
    for (const QString& path : shared.added + request.variantFiles)
        paths.append(normalPath(path));
    return paths;
}

VariantFile RenderJob::readVariantFile(const QString& path, const VariantValues& environment) const
{
    const QString source = request.files.read(path);
    const auto selectable = cache.variantFiles.get(source, [&] { return SelectableText(source); });
    // No variant exists yet, so these selectors see the platform that builds, even in a cross build.
    const RenderedText selected =
        selectable->select({.buildPlatform = config.buildPlatform, .environment = environment}, path).text;
    try {
        return {path, *cache.yaml.get(selected.text, [&] { return Yaml::parse(selected.text, path); }),
                selected.sourceLines};
    } catch (const InputError& error) {
        const int line = static_cast<int>(std::min<qint64>(error.line(), selected.sourceLines.size()));
        throw RecipeFault("variant-config", error.cause(), {path, selected.sourceLine(line)});
    }
}

QString RenderJob::readFeedstockFile(const QString& name) const
{
    const QString path = inRecipeFolder(name);
    const QString& root = request.feedstock.root;
    const QString linkTarget = QFileInfo(path).canonicalFilePath();
    const bool isLinked = !linkTarget.isEmpty() && linkTarget != path;
    if (!isBelow(path, root) || (isLinked && !isBelow(linkTarget, QFileInfo(root).canonicalFilePath())))
        throw InputError(name, "lies outside the feedstock, so it is not read");
    if (!request.files.isFile(path))
        throw InputError(name, "no such file in the recipe folder");
    return request.files.read(path);
}

} // namespace feedbench
