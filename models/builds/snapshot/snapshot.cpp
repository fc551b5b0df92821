#include "models/builds/snapshot/snapshot.h"

#include "models/builds/snapshot/recipe_contents.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/repository.h"
#include "models/recipe/model/workspace.h"

#include <QDirIterator>
#include <QSet>

#include <filesystem>

namespace feedbench {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path)
{
    return QFile::encodeName(path).constData();
}

/// A file keeps its time, by which make and its like decide what to do.
void copyEntry(const QString& from, const QString& to)
{
    const fs::path source = nativePath(from);
    const fs::path target = nativePath(to);
    try {
        fs::create_directories(target.parent_path());
        if (fs::is_symlink(source)) {
            fs::copy_symlink(source, target);
        } else if (fs::is_directory(source)) {
            fs::create_directory(target);
        } else {
            fs::copy_file(source, target);
            fs::last_write_time(target, fs::last_write_time(source));
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(from, "cannot be copied for the build: " + QString::fromStdString(error.code().message()));
    }
}

bool leadsInto(const QFileInfo& entry, const QString& folder)
{
    return entry.canonicalFilePath().startsWith(QFileInfo(folder).canonicalFilePath() + '/');
}

/// Whether a copy of the link leads to the copy of its target.
bool staysAmong(const QFileInfo& link, const QSet<QString>& paths)
{
    std::error_code ignored;
    return fs::read_symlink(nativePath(link.filePath()), ignored).is_relative() && paths.contains(link.symLinkTarget());
}

void copyFeedstockFile(const Feedstock& feedstock, const QString& path, BuildRun& run)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return;
    if (!leadsInto(file, feedstock.root))
        throw InputError(path, "is a link that leads out of the feedstock");
    copyEntry(file.canonicalFilePath(), run.snapshotFolder() + '/' + QDir(feedstock.root).relativeFilePath(path));
}

/// Each keeps its name, by which rattler-build tells whether it has selectors.
void freezeVariantFiles(const QStringList& paths, const QString& layer, BuildRun& run)
{
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QFileInfo file(paths[index]);
        const QString folder =
            run.snapshotFolder() +
            QString("/%1/%2/%3").arg(frozenVariantFiles, layer, QString::number(index).rightJustified(3, u'0'));
        copyEntry(file.exists() ? file.canonicalFilePath() : file.filePath(), folder + '/' + file.fileName());
        run.notes.append("The build also takes the variant file " + file.filePath() + '.');
    }
}

void recordGitState(const Feedstock& feedstock, const QSet<QString>& paths, BuildRun& run)
{
    try {
        const auto repository = GitRepository::containing(feedstock.root);
        if (!repository)
            return;
        const QString commit = repository->headCommit();
        const QHash<QString, FileChange> changes = repository->changedFiles();
        run.gitCommit = commit;
        run.gitModified = std::ranges::any_of(changes.keys(), [&](const QString& path) {
            return paths.contains(path) ||
                   (changes[path] == FileChange::Deleted && path.startsWith(feedstock.recipeFolder + '/'));
        });
    } catch (const InputError& error) {
        run.notes.append("The commit is not recorded: " + error.message());
    }
}

void layEdits(const Feedstock& feedstock, const QHash<QString, QString>& edited, BuildRun& run)
{
    for (const auto& [path, text] : edited.asKeyValueRange()) {
        const bool isOfRecipe = path.startsWith(feedstock.recipeFolder + '/');
        const QString copy = run.snapshotFolder() + (isOfRecipe ? "/recipe" + path.mid(feedstock.recipeFolder.size())
                                                                : path.mid(feedstock.root.size()));
        if (!isOfRecipe && !QFileInfo::exists(copy))
            continue; // The config of another variant.
        QDir().mkpath(QFileInfo(copy).path());
        writeAtomically(copy, (QFileInfo::exists(path) ? TextFile::read(path) : TextFile()).encode(text));
    }
    run.gitModified = true;
    run.notes.append("This build tried edits of a repair on a copy of the recipe.");
}

} // namespace

SnapshotGaps takeSnapshot(const Feedstock& feedstock, BuildRun& run, const QHash<QString, QString>& edited)
{
    const RecipeContents contents = chooseRecipeContents(feedstock);
    const QDir folder(feedstock.recipeFolder);
    SnapshotGaps gaps{.leftOut = contents.leftOut};
    for (const QString& name : contents.leftOut) {
        if (contents.used.contains(name))
            gaps.links.insert(name, folder.filePath(name));
    }

    QSet<QString> paths;
    for (const QFileInfo& entry : contents.entries)
        paths.insert(entry.filePath());
    for (const QFileInfo& entry : contents.entries) {
        const QString name = folder.relativeFilePath(entry.filePath());
        const QString copy = run.snapshotFolder() + "/recipe/" + name;
        if (!entry.isSymLink() || staysAmong(entry, paths)) {
            copyEntry(entry.filePath(), copy);
        } else if (entry.isFile() && leadsInto(entry, feedstock.root)) {
            copyEntry(entry.canonicalFilePath(), copy);
        } else {
            gaps.leftOut.append(name);
            // Any other would only carry the outside file into the package's copy of the recipe.
            if (contents.used.contains(name.section(u'/', 0, 0)))
                gaps.links.insert(name, entry.symLinkTarget());
        }
    }
    if (gaps.leftOut.contains(QFileInfo(feedstock.recipeFile).fileName()))
        throw InputError(feedstock.recipeFile, "cannot be read, or is a link that leads out of the feedstock");

    QStringList settings{feedstock.root + "/conda-forge.yml"};
    if (!run.config.isEmpty())
        settings.append(feedstock.config(run.config).path);
    for (const QString& path : std::as_const(settings)) {
        copyFeedstockFile(feedstock, path, run);
        paths.insert(path);
    }
    const QString platform = run.config.isEmpty() ? nativePlatform() : feedstock.config(run.config).targetPlatform;
    const SharedVariantFiles shared = sharedVariantFiles(feedstock, platform, {});
    freezeVariantFiles(shared.below, "below", run);
    freezeVariantFiles(shared.added, "added", run);
    recordGitState(feedstock, paths, run);
    if (!edited.isEmpty())
        layEdits(feedstock, edited, run);
    return gaps;
}

QFileInfoList entriesBelow(const QString& folder)
{
    QFileInfoList entries;
    QDirIterator below(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (below.hasNext())
        entries.append(below.nextFileInfo());
    return entries;
}

void copyTree(const QString& from, const QString& to)
{
    copyEntry(from, to);
    for (const QFileInfo& entry : QFileInfo(from).isSymLink() ? QFileInfoList() : entriesBelow(from))
        copyEntry(entry.filePath(), to + entry.filePath().mid(from.size()));
}

} // namespace feedbench
