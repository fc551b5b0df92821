#include "models/builds/runners/far_parcel.h"

#include "models/builds/machine/far_shell.h"
#include "models/builds/record/replacing_stream.h"
#include "models/builds/runners/build_cache.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/text_file.h"
#include "models/recipe/model/feedstock.h"

#include <QDir>
#include <QTemporaryDir>

namespace feedbench {
namespace {

QString workRootOf(const BuildRun& run)
{
    return QFileInfo(run.workFolder).path();
}

/// Goes before the path of what is sent from outside the snapshot. Slurm's nodes see this machine's own files.
QString outsideFolder(const BuildRun& run)
{
    return run.machine.host.isEmpty() ? QString() : QString(run.farRunFolder() + "/outside");
}

QStringList outsidePaths(const BuildRun& run)
{
    QStringList paths = run.notFrozen;
    for (QString channel : run.channels) {
        if (QDir::isAbsolutePath(channel.remove("file://")))
            paths.append(channel);
    }
    paths.removeIf([&](const QString& path) { return run.machine.host.isEmpty() || !QFileInfo::exists(path); });
    return paths;
}

QMap<QString, QString> farPaths(const BuildRun& run)
{
    QMap<QString, QString> paths{{run.folder, run.farRunFolder()}, {workRootOf(run), run.farWorkRoot()}};
    for (const QString& path : outsidePaths(run))
        paths.insert(path, outsideFolder(run) + path);
    return paths;
}

QString arrayLine(const QString& name, QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return name + "=(" + words.join(u' ') + ')';
}

QString buildPlatformOf(const BuildRun& run)
{
    return run.config.isEmpty() || !run.rerunOf.isEmpty()
               ? QString()
               : Feedstock::open(run.snapshotFolder()).config(run.config).buildPlatform;
}

QStringList jobSettings(const BuildRun& run)
{
    QStringList variables;
    for (const auto& [name, value] : run.command.environment.asKeyValueRange())
        variables.append(name + '=' + value);
    const QString& folder = run.command.currentFolder;
    const QStringList places = onFarSide(run, {folder, run.stage.folder});
    return {arrayLine("arguments", onFarSide(run, run.command.arguments)),
            arrayLine("variables", onFarSide(run, variables)),
            "program=" + shellWord(run.command.program),
            "folder=" + shellWord(places[0] == folder ? outsideFolder(run) + folder : places[0]),
            "stage=" + shellWord(places[1]),
            "platform=" + shellWord(buildPlatformOf(run)),
            "isolated=" + shellWord(run.pullRequest),
            "tools=" + shellWord(run.job.root + "/tools")};
}

/// Its links and the sources in its recipe lead to this machine's files.
void packStage(const BuildRun& run, const QString& copy)
{
    copyTree(run.stage.folder, copy);
    if (run.machine.host.isEmpty())
        return;
    for (const QFileInfo& entry : entriesBelow(copy)) {
        if (const QString target = entry.isSymLink() ? entry.readSymLink() : QString(); QDir::isAbsolutePath(target)) {
            QFile::remove(entry.filePath());
            QFile::link(outsideFolder(run) + target, entry.filePath());
        }
    }
    const QString recipe =
        copy + run.stage.recipeFolder.mid(run.stage.folder.size()) + '/' + QFileInfo(run.recipeFile).fileName();
    const QByteArray text = readBytes(recipe, maxRecipeBytes);
    if (const QByteArray far = replacedIn(text, farPaths(run)); far != text && QFile::remove(recipe))
        writeAtomically(recipe, far);
}

} // namespace

QStringList onFarSide(const BuildRun& run, QStringList texts)
{
    const QMap<QString, QString> paths = farPaths(run);
    for (QString& text : texts)
        text = QString::fromUtf8(replacedIn(text.toUtf8(), paths));
    return texts;
}

void sendParcel(const BuildRun& run)
{
    const QStringList outside = outsidePaths(run);
    for (const QString& path : outside) {
        if (QString(QDir::homePath() + '/').startsWith(QDir::cleanPath(path + "/x").chopped(1)))
            throw InputError(path, "is read by the recipe. It holds your home folder, so it is not sent to " +
                                       run.machine.title());
    }
    const QTemporaryDir parcel(run.folder + "/parcel-XXXXXX");
    const QString own = parcel.filePath("runs/" + run.id);
    writeJob(run, own + "/job", run.farWorkRoot(), jobSettings(run));
    for (const char* name : {"snapshot", "variant.yaml", "script.sh"}) {
        if (QFileInfo::exists(run.folder + '/' + name))
            copyTree(run.folder + '/' + name, own + '/' + name);
    }
    QDir(parcel.path()).mkpath("work/" + run.id);
    if (!run.pullRequest.isEmpty())
        copyTree(run.workFolder + "/home", parcel.filePath("work/" + run.id + "/home"));
    packStage(run, parcel.filePath("work") + run.stage.folder.mid(workRootOf(run).size()));
    const FarShell far(run.machine);
    far.send({parcel.path() + '/'}, run.job.root);
    if (!outside.isEmpty())
        far.send(outside, outsideFolder(run), {"--relative", "--no-implied-dirs"});
}

void fetchResults(const BuildRun& run)
{
    QStringList options;
    for (const char* pattern : {"/*/", "/*/*.conda", "/*/*.tar.bz2", "/*/repodata.json", "/*/work/",
                                "/*/work/build_env_setup.sh", "/bld/*/", "/bld/*/work/", "/bld/*/work/build_env.sh"})
        options.append(QString("--include=") + pattern);
    FarShell(run.machine).fetch(run.farWorkRoot() + '/' + run.id, run.workFolder, options + QStringList{"--exclude=*"});
}

QMap<QString, QString> pathsForLog(const BuildRun& run)
{
    const bool isFar = run.machine.isFar();
    const QString root = isFar ? run.farWorkRoot() : workRootOf(run);
    const QString work = root + '/' + (run.rerunOf.isEmpty() ? run.id : run.rerunOf);
    const QString stable = stableFolder(run, root);
    QMap<QString, QString> paths;
    for (const auto& [copy, original] : originalPaths(run).asKeyValueRange()) {
        QString printed = isFar ? onFarSide(run, {copy}).first() : copy;
        paths.insert(printed, original);
        if (!stable.isEmpty())
            paths.insert(printed.replace(work, stable), original);
    }
    if (!stable.isEmpty())
        paths.insert(stable, work);
    if (!run.machine.host.isEmpty())
        paths.insert(outsideFolder(run) + '/', "/");
    return paths;
}

} // namespace feedbench
