#include "models/recipe/model/workspace.h"

#include "models/core/input_error.h"
#include "models/recipe/model/pinning.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace feedbench {
namespace {

constexpr qsizetype mostRecipes = 20'000;
constexpr auto addedFilesKey = "variantFiles/added";

QString parentOf(const QString& path)
{
    return QFileInfo(path).path();
}

QString nameOfFolder(const QString& path)
{
    return path.section(u'/', -1);
}

/// Open-CE keeps several recipes and their variant file side by side, one of them in `recipe/`.
bool hasConfigFolder(const QString& folder, const FileSet& files)
{
    return files.isFile(folder + "/config/build-config.yaml") ||
           files.isFile(folder + "/config/" + condaBuildConfig.toString());
}

/// `depth` 2 also finds the old versions that bioconda keeps inside a recipe's folder.
QStringList recipesBelow(const QString& folder, const FileSet& files, int depth, qsizetype enough)
{
    QStringList recipes;
    for (const QString& name : files.folderNames(folder)) {
        const QString path = normalPath(folder + '/' + name);
        const bool isRecipe = Feedstock::isAt(path, files);
        if (isRecipe)
            recipes.append(path);
        if (depth > 1 && (!isRecipe || files.isFile(path + "/meta.yaml")))
            recipes += recipesBelow(path, files, depth - 1, enough);
        if (recipes.size() >= enough)
            break;
    }
    return recipes;
}

QStringList recipesOfWorkspace(const QString& folder, const FileSet& files, qsizetype enough)
{
    if (files.isFile(folder) || (Feedstock::isAt(folder, files) && !hasConfigFolder(folder, files)))
        return {};
    const QStringList listed = recipesBelow(folder + "/recipes", files, 2, enough);
    return listed.isEmpty() ? recipesBelow(folder, files, nameOfFolder(folder) == u"recipes" ? 2 : 1, enough) : listed;
}

/// The top of the repository of a recipe without configs; empty where it stands alone.
QString repositoryOf(const Feedstock& feedstock, const FileSet& files)
{
    const QString parent = parentOf(feedstock.recipeFolder);
    for (const QString& folder : {parent, parentOf(parent)}) {
        if (nameOfFolder(folder) == u"recipes")
            return parentOf(folder);
    }
    if (hasConfigFolder(parent, files))
        return parent;
    const bool isOneOfFeedstocks = nameOfFolder(feedstock.recipeFolder) == u"recipe" && parent.endsWith("-feedstock");
    const QString folder = isOneOfFeedstocks ? parentOf(parent) : parent;
    const bool sharesFile =
        files.isFile(folder + '/' + condaBuildConfig.toString()) &&
        recipesBelow(folder, files, 1, 2).size() + (QFileInfo::exists(folder + "/.git") ? 1 : 0) > 1;
    return sharesFile ? folder : QString();
}

/// A stranger's repository must not have the user's other files read through a link.
QStringList filesInside(const QString& top, QStringList paths, const FileSet& files)
{
    paths.removeIf([&](const QString& path) {
        const QString target = QFileInfo(path).canonicalFilePath();
        return !files.isFile(path) || (!target.isEmpty() && !target.startsWith(QDir(top).canonicalPath() + '/'));
    });
    return paths;
}

QStringList impliedFiles(const QString& repository, const QString& platform, const FileSet& files)
{
    const QString name = condaBuildConfig.toString();
    const QString ofPlatform = QString(platform).replace("-64", "64").replace(u'-', u'_');
    return filesInside(repository,
                       {repository + "/.ci_support/" + ofPlatform + ".yaml", repository + '/' + name,
                        repository + "/recipes/" + name, repository + "/config/" + name},
                       files);
}

QString textOrNothing(const QString& path, const FileSet& files)
{
    try {
        return files.read(path);
    } catch (const InputError&) {
        return {}; // The renderer says so.
    }
}

/// What the recipe reads that only conda-forge's pinning would give a value.
QString unmetNeed(const Feedstock& feedstock, const QStringList& variantFiles, const FileSet& files)
{
    constexpr auto lines = QRegularExpression::MultilineOption;
    static const QRegularExpression readsMinimum(R"(^[^#\n]*\{\{[^}\n]*\bpython_min\b(?!\s*\|\s*d))", lines);
    static const QRegularExpression setsMinimum(R"(\bset +python_min\b|^ *python_min *:(?!.*\bpython_min\b))", lines);
    static const QRegularExpression readsLibrary(R"(^[^#\n]*\bstdlib *\( *['"]c['"])", lines);
    static const QRegularExpression setsLibrary("^c_stdlib *:", lines);
    const QString recipe = textOrNothing(feedstock.recipeFile, files);
    const auto needs = [&](QStringView word, const QRegularExpression& reads, const QRegularExpression& sets) {
        const auto hasIt = [&](const QString& path) { return textOrNothing(path, files).contains(sets); };
        return recipe.contains(word) && recipe.contains(reads) && !recipe.contains(sets) &&
               std::ranges::none_of(variantFiles, hasIt);
    };
    if (needs(u"python_min", readsMinimum, setsMinimum))
        return "`python_min`";
    return needs(u"stdlib", readsLibrary, setsLibrary) ? "`c_stdlib`" : QString();
}

QStringList frozenFiles(const QString& folder, const FileSet& files)
{
    QStringList paths;
    for (const QString& place : files.folderNames(folder)) {
        for (const QString& name : files.fileNames(folder + '/' + place))
            paths.append(folder + '/' + place + '/' + name);
    }
    return filesInside(parentOf(parentOf(folder)), paths, files);
}

} // namespace

Workspace Workspace::open(const QString& path, const FileSet& files)
{
    const QString folder = normalPath(path);
    const QStringList recipes = recipesOfWorkspace(folder, files, mostRecipes + 1);
    if (recipes.size() > mostRecipes)
        throw InputError(path, "holds more than the limit of 20,000 recipes");
    return recipes.isEmpty() ? Workspace{Feedstock::open(path, files).root, {folder}} : Workspace{folder, recipes};
}

bool Workspace::isAt(const QString& path, const FileSet& files)
{
    return !recipesOfWorkspace(normalPath(path), files, 1).isEmpty();
}

QString Workspace::nameOf(const QString& recipe) const
{
    const QString name = QDir(folder).relativeFilePath(recipe);
    return name.startsWith("recipes/") ? name.section(u'/', 1) : name;
}

SharedVariantFiles frozenVariantFilesIn(const QString& snapshot, const FileSet& files)
{
    const QString folder = snapshot + '/' + frozenVariantFiles.toString();
    return {frozenFiles(folder + "/below", files), frozenFiles(folder + "/added", files)};
}

SharedVariantFiles sharedVariantFiles(const Feedstock& feedstock, const QString& platform, const FileSet& files)
{
    if (const SharedVariantFiles frozen = frozenVariantFilesIn(parentOf(feedstock.recipeFolder), files);
        !(frozen.below + frozen.added).isEmpty())
        return frozen;
    SharedVariantFiles shared;
    const QVariantMap added = QSettings().value(addedFilesKey).toMap();
    for (const auto& [folder, paths] : added.asKeyValueRange()) {
        if ((feedstock.recipeFolder + '/').startsWith(folder + '/'))
            shared.added += paths.toStringList();
    }
    if (!feedstock.configs.isEmpty())
        return shared;
    const QString repository = repositoryOf(feedstock, files);
    if (!repository.isEmpty() && repository != QDir::homePath())
        shared.below = impliedFiles(repository, platform, files);
    const QStringList others = shared.below + feedstock.variantFiles(files).mid(0, 1) + shared.added;
    const bool isStaged = !repository.isEmpty() && files.isFile(repository + "/conda-forge.yml");
    shared.pinningNeededFor = isStaged ? "staged-recipes" : unmetNeed(feedstock, others, files);
    shared.pinning = shared.pinningNeededFor.isEmpty() ? QString() : findPinningFile();
    if (!shared.pinning.isEmpty())
        shared.below.prepend(shared.pinning);
    return shared;
}

FileSet withOutsideVariantFiles(FileSet revision, const Feedstock& feedstock)
{
    const SharedVariantFiles shared = sharedVariantFiles(feedstock, nativePlatform(), revision);
    for (const QString& path : shared.added + QStringList{shared.pinning}) {
        if (!path.isEmpty() && !revision.isFile(path))
            revision = revision.withText(path, FileSet().read(path));
    }
    return revision;
}

QStringList addedVariantFiles(const QString& folder)
{
    return QSettings().value(addedFilesKey).toMap().value(folder).toStringList();
}

void setAddedVariantFiles(const QString& folder, const QStringList& paths)
{
    QSettings settings;
    QVariantMap added = settings.value(addedFilesKey).toMap();
    if (paths.isEmpty())
        added.remove(folder);
    else
        added.insert(folder, paths);
    settings.setValue(addedFilesKey, added);
}

} // namespace feedbench
