#include "models/recipe/feedstock.h"

#include "models/packages/known_platforms.h"
#include "models/text/input_error.h"
#include "models/text/yaml.h"

#include <QFileInfo>

#include <algorithm>

namespace feedbench {
namespace {

QString findRecipeFile(const QString& path, const FileSet& files)
{
    static const QStringList names{"meta.yaml", "recipe.yaml", "meta.yml"};
    if (files.isFile(path))
        return names.contains(QFileInfo(path).fileName()) ? path : QString();
    for (const char* folder : {"/", "/recipe/", "/conda.recipe/", "/conda-recipe/"}) {
        for (const QString& name : names) {
            if (const QString file = normalPath(path + folder + name); files.isFile(file))
                return file;
        }
    }
    return {};
}

QString findRoot(const QString& recipeFolder, const FileSet& files)
{
    const auto isRoot = [&](const QString& folder) {
        return files.isFile(folder + "/conda-forge.yml") || !files.fileNames(folder + "/.ci_support").isEmpty();
    };
    const QString parent = QFileInfo(recipeFolder).path();
    return !isRoot(recipeFolder) && isRoot(parent) ? parent : recipeFolder;
}

/// A broken conda-forge.yml must not keep the feedstock from opening, or nobody could mend it.
Yaml readSettings(const QString& root, const FileSet& files)
{
    const QString path = root + "/conda-forge.yml";
    try {
        return files.isFile(path) ? Yaml::parse(files.read(path), path) : Yaml();
    } catch (const InputError&) {
        return {};
    }
}

QString knownOrNative(QString platform)
{
    return isKnownPlatform(platform.replace('_', '-')) ? platform : nativePlatform();
}

QList<CiConfig> findConfigs(const QString& root, const Yaml& settings, const FileSet& files)
{
    QList<CiConfig> configs;
    for (const QString& fileName : files.fileNames(root + "/.ci_support")) {
        if (!fileName.endsWith(".yaml"))
            continue;
        const QString name = fileName.chopped(5);
        QString target = name.section('_', 0, 1);
        if (!isKnownPlatform(QString(target).replace('_', '-')) && isKnownPlatform(name.section('_', 0, 0) + "-64"))
            target = name.section('_', 0, 0) + "_64"; // Old feedstocks name no architecture.
        const Yaml& crossed = settings["build_platform"][target];
        configs.append({name, root + "/.ci_support/" + fileName, knownOrNative(target),
                        knownOrNative(crossed.isScalar() ? crossed.text() : target)});
    }
    return configs;
}

} // namespace

Feedstock Feedstock::open(const QString& path, const FileSet& files)
{
    const QString normal = normalPath(path);
    Feedstock feedstock;
    feedstock.recipeFile = findRecipeFile(normal, files);
    if (feedstock.recipeFile.isEmpty()) {
        if (files.isFile(normal))
            throw InputError(path, "not a recipe: the file must be named meta.yaml or recipe.yaml");
        throw InputError(path, QFileInfo::exists(normal) ? "no meta.yaml or recipe.yaml here or in recipe/"
                                                         : "no such file or folder");
    }
    feedstock.recipeFolder = QFileInfo(feedstock.recipeFile).path();
    feedstock.root = findRoot(feedstock.recipeFolder, files);
    const Yaml settings = readSettings(feedstock.root, files);
    const QString v1File = feedstock.recipeFolder + "/recipe.yaml";
    if (!files.isFile(normal) && settings["conda_build_tool"].text() == u"rattler-build" && files.isFile(v1File))
        feedstock.recipeFile = v1File;
    feedstock.format = feedstock.recipeFile == v1File ? RecipeFormat::RecipeYaml : RecipeFormat::MetaYaml;
    feedstock.configs = findConfigs(feedstock.root, settings, files);
    return feedstock;
}

bool Feedstock::isAt(const QString& path, const FileSet& files)
{
    return !findRecipeFile(normalPath(path), files).isEmpty();
}

QString Feedstock::name() const
{
    const QFileInfo folder(root);
    return folder.fileName() == "recipe" ? QFileInfo(folder.path()).fileName() : folder.fileName();
}

const CiConfig& Feedstock::config(const QString& name) const
{
    const auto found = std::ranges::find(configs, name, &CiConfig::name);
    if (found != configs.end())
        return *found;
    QString known = configs.isEmpty() ? "there are none in .ci_support" : "the configs are:";
    for (const CiConfig& config : configs)
        known += "\n  " + config.name;
    throw InputError(root, QString("no config named '%1'; %2").arg(name, known));
}

bool isKnownPlatform(const QString& subdir)
{
    return knownPlatforms().contains(subdir);
}

} // namespace feedbench
