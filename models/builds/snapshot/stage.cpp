#include "models/builds/snapshot/stage.h"

#include "models/builds/record/replacing_stream.h"
#include "models/builds/record/work_folder.h"
#include "models/builds/snapshot/outside_paths.h"
#include "models/builds/snapshot/recipe_contents.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {
namespace {

QString above(const QString& folder, qsizetype levels)
{
    return QDir::cleanPath(folder + QString("/..").repeated(levels));
}

QString originalFolder(const BuildRun& run)
{
    return QFileInfo(run.recipeFile).path();
}

int depthOf(const BuildStage& stage)
{
    return static_cast<int>(stage.recipeFolder.count(u'/') - stage.folder.count(u'/'));
}

/// Empty unless it lies in the work folder of the run or of the build that it repeats: a damaged record must not cost
/// the user another folder.
QString ownStage(const BuildRun& run)
{
    const QString build = run.rerunOf.isEmpty() ? run.id : run.rerunOf;
    return run.stage.folder.endsWith('/' + build + "/stage") ? run.stage.folder : QString();
}

} // namespace

BuildStage planStage(const Feedstock& feedstock, const BuildRun& run)
{
    // At least as far as the folder that holds the feedstock, for `dirname` and for the feedstock's own name.
    int levels = std::max(2, static_cast<int>(feedstock.recipeFolder.count(u'/') - feedstock.root.count(u'/')) + 1);
    for (const QFileInfo& entry : entriesBelow(run.snapshotFolder() + "/recipe"))
        levels = std::max(levels, levelsAbove(scriptText(entry)));
    const QString folder = run.workFolder + "/stage";
    return {folder, QDir::cleanPath(folder + '/' + feedstock.recipeFolder.section(u'/', -levels))};
}

void fillStage(const BuildRun& run)
{
    if (ownStage(run).isEmpty())
        throw InputError(run.stage.folder, "is not a folder of this build");
    removeFolder(run.stage.folder);
    copyTree(run.snapshotFolder() + "/recipe", run.stage.recipeFolder);
}

void connectStage(const Feedstock& feedstock, const SnapshotGaps& gaps, BuildRun& run)
{
    const QDir staged(run.stage.recipeFolder);
    for (const QFileInfo& entry : entriesBelow(staged.path())) {
        const QString text = entry.isSymLink() ? QString() : scriptText(entry);
        RedirectedText sources{text};
        if (entry.filePath() == staged.filePath(QFileInfo(feedstock.recipeFile).fileName())) {
            sources = redirectSources(text, feedstock, run.config, gaps);
            run.notFrozen += sources.paths + pathsAbove(text, feedstock.recipeFolder);
        }
        const RedirectedText redirected = redirectRecipeDir(sources.text, feedstock.recipeFolder);
        run.notFrozen += redirected.paths;
        // Bytes that are not UTF-8 would not survive. The links above the stage serve such a script.
        if (redirected.text != text && text.toUtf8().size() == entry.size()) {
            QFile::setPermissions(entry.filePath(), entry.permissions() | QFile::WriteOwner);
            writeAtomically(entry.filePath(), redirected.text.toUtf8());
        }
    }
    for (const auto& [name, target] : gaps.links.asKeyValueRange()) {
        if (!QFile::link(target, staged.filePath(name)))
            throw InputError(staged.filePath(name), "cannot be created");
        run.notFrozen.append(target);
    }
    run.notFrozen.sort();
    run.notFrozen.removeDuplicates();
}

OpenStage::OpenStage(const BuildRun& run) : m_folder(ownStage(run))
{
    if (m_folder.isEmpty())
        return;
    // A container leaves its work and its failed packages there.
    if (run.command.outputFolder.startsWith(m_folder + '/'))
        m_folder.clear();
    QFile::link(originalFolder(run), above(run.stage.recipeFolder, 1) + '/' + ancestorLink(0));
    for (int level = 1; level <= depthOf(run.stage); ++level) {
        const QDir original(above(originalFolder(run), level));
        const QDir staged(above(run.stage.recipeFolder, level));
        // No link is made where the stage has an entry of its own.
        for (const QString& name : original.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            QFile::link(original.filePath(name), staged.filePath(name));
        QFile::link(original.path(), above(run.stage.recipeFolder, 1) + '/' + ancestorLink(level));
    }
}

OpenStage::~OpenStage()
{
    try {
        if (!m_folder.isEmpty())
            removeFolder(m_folder);
    } catch (const InputError&) {
        return; // It goes with the work folder.
    }
}

void linkStageToOriginal(const BuildRun& run)
{
    if (!ownStage(run).isEmpty())
        QFile::link(above(originalFolder(run), depthOf(run.stage)), run.stage.folder);
}

QMap<QString, QString> originalPaths(const BuildRun& run)
{
    if (run.stage.folder.isEmpty())
        return {};
    const QString original = originalFolder(run);
    QMap<QString, QString> paths{{run.snapshotFolder() + "/.ci_support", run.feedstockFolder + "/.ci_support"},
                                 {run.stage.recipeFolder, original}};
    for (int level = 1; level <= depthOf(run.stage); ++level) {
        paths.insert(above(run.stage.recipeFolder, level), above(original, level));
        paths.insert(above(run.stage.recipeFolder, 1) + '/' + ancestorLink(level), above(original, level));
        paths.insert("/../" + ancestorLink(level) + "/.", QString("/..").repeated(level));
    }
    return paths;
}

QString originalCommand(const BuildRun& run)
{
    BuildCommand command = run.command;
    const QMap<QString, QString> paths = originalPaths(run);
    for (QString& argument : command.arguments)
        argument = QString::fromUtf8(replacedIn(argument.toUtf8(), paths));
    return command.text();
}

} // namespace feedbench
