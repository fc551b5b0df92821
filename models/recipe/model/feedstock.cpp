#include "models/recipe/model/feedstock.h"

#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/packages/known_platforms.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace feedbench {
namespace {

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

/// Empty where conda-forge.yml names no folder inside the feedstock.
QString namedRecipeFolder(const QString& root, const FileSet& files)
{
    const QString name = readSettings(root, files)["recipe_dir"].text();
    const QString folder = normalPath(QDir(root).filePath(name));
    return !name.isEmpty() && (folder + '/').startsWith(root + '/') ? folder : QString();
}

QString findRecipeFile(const QString& path, const FileSet& files)
{
    static const QStringList names{"meta.yaml", "recipe.yaml", "meta.yml"};
    if (files.isFile(path))
        return names.contains(QFileInfo(path).fileName()) ? path : QString();
    const QString named = namedRecipeFolder(path, files);
    const QStringList usual{path, path + "/recipe", path + "/conda.recipe", path + "/conda-recipe"};
    for (const QString& folder : named.isEmpty() ? usual : QStringList(named)) {
        for (const QString& name : names) {
            if (const QString file = normalPath(folder + '/' + name); files.isFile(file))
                return file;
        }
    }
    return {};
}

/// The configs that a FileSet passes over, such as a link to nothing. Without them a feedstock would look whole, or
/// like a bare recipe. Throws InputError where the folder itself is at fault.
QStringList unreadableConfigs(const QString& folder)
{
    const QFileInfo info(folder);
    if (!info.exists() && info.isSymLink())
        throw InputError(folder, "is a link to " + info.symLinkTarget() + ", which does not exist");
    if (!info.exists())
        return {};
    if (!info.isDir())
        throw InputError(folder, "is a file, but must be the folder of the CI configs");
    std::error_code error; // The "." needs the right to enter the folder, besides that to list it.
    const std::filesystem::directory_iterator listing(QFile::encodeName(folder + "/.").toStdString(), error);
    if (error)
        throw InputError(folder, "cannot be read: " + QString::fromStdString(error.message()));
    return QDir(folder).entryList({"*.yaml"}, QDir::System | QDir::Dirs, QDir::NoSort);
}

QString findRoot(const QString& recipeFolder, const FileSet& files)
{
    const auto isRoot = [&](const QString& folder) {
        const QString configs = folder + "/.ci_support";
        return files.isFile(folder + "/conda-forge.yml") || !files.fileNames(configs).isEmpty() ||
               !unreadableConfigs(configs).isEmpty();
    };
    const QString parent = QFileInfo(recipeFolder).path();
    if (isRoot(recipeFolder))
        return recipeFolder;
    if (isRoot(parent))
        return parent;
    for (QString above = parent.section('/', 0, -2); above.contains('/'); above = above.section('/', 0, -2)) {
        if (namedRecipeFolder(above, files) == recipeFolder)
            return above;
    }
    return recipeFolder;
}

QString extensionOf(const QString& packageFormat)
{
    static const QHash<QString, QString> extensions{
        {"1", ".tar.bz2"}, {"tar", ".tar.bz2"}, {"tar.bz2", ".tar.bz2"}, {".tar.bz2", ".tar.bz2"},
        {"2", ".conda"},   {"conda", ".conda"}, {".conda", ".conda"}};
    return extensions.value(packageFormat);
}

QString knownOrNative(QString platform)
{
    return isKnownPlatform(platform.replace('_', '-')) ? platform : nativePlatform();
}

QList<CiConfig> findConfigs(const QString& root, const Yaml& settings, const FileSet& files)
{
    QList<CiConfig> configs;
    QStringList fileNames = unreadableConfigs(root + "/.ci_support") + files.fileNames(root + "/.ci_support");
    fileNames.sort();
    fileNames.removeDuplicates();
    for (const QString& fileName : std::as_const(fileNames)) {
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
        if (const QString named = namedRecipeFolder(normal, files); !named.isEmpty())
            throw InputError(named, "no meta.yaml or recipe.yaml here, where `recipe_dir` of conda-forge.yml points");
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
    // CI hands the setting to conda-build alone.
    feedstock.packageExtension = feedstock.format == RecipeFormat::MetaYaml
                                     ? extensionOf(settings["conda_build"]["pkg_format"].text())
                                     : ".conda";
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

QStringList Feedstock::variantFiles(const FileSet& files) const
{
    QStringList paths{recipeFolder + '/' + condaBuildConfig.toString()};
    if (format == RecipeFormat::RecipeYaml)
        paths.prepend(recipeFolder + "/variants.yaml");
    paths.removeIf([&](const QString& path) { return !files.isFile(path); });
    return paths;
}

QString Feedstock::variantFile(const FileSet& files) const
{
    return variantFiles(files).value(0, recipeFolder + '/' + condaBuildConfig.toString());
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
