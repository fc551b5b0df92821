#include "models/builds/runners/rerun.h"

#include "models/builds/record/installed_packages.h"
#include "models/builds/record/run_processes.h"
#include "models/builds/record/secrets.h"
#include "models/builds/runners/ci_setup.h"
#include "models/builds/runners/current_script.h"
#include "models/builds/runners/isolation.h"
#include "models/builds/runners/launch.h"
#include "models/builds/snapshot/outside_paths.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/foreign_code.h"
#include "models/process/tools.h"

#include <QDir>

namespace feedbench {
namespace {

BuildCommand scriptCommand(BuildRun& run, const BuildRun& original, const FileSet& files)
{
    const KeptWork work = keptWork(original);
    const QString script = run.folder + "/script.sh";
    QString text = currentScript(original, work, files);
    const Feedstock feedstock = Feedstock::open(original.recipeFile);
    const SnapshotGaps gaps = takeSnapshot(feedstock, run, files.overlay());
    // At the build's own path, which its variables and caches hold.
    run.stage = original.stage;
    if (!run.stage.folder.isEmpty()) {
        fillStage(run);
        connectStage(feedstock, gaps, run);
        text = redirectRecipeDir(text, feedstock.recipeFolder).text;
    }
    writeAtomically(script, text.toUtf8() + '\n');
    run.untested = BuildRun::Untested::ScriptOnly;
    // Announced in conda-build's words, by which the phase and the source folder are known.
    const QString steps = R"(echo "source tree in: $PWD"; source "$1"; set --; source "$0")";
    return {
        // As in the build itself, the script sees none of the user's variables; Bazel's cache depends on that.
        .program = "/usr/bin/env",
        .arguments = {"-i", "PATH=/usr/bin:/bin", "HOME=" + homeOf(original), QString(runVariable) + '=' + run.folder,
                      original.machine.isFar() ? "bash" : requireTool("bash"), "-o", "errexit", "-c", steps, script,
                      work.setupScript},
        .currentFolder = work.sourceFolder,
        .outputFolder = run.workFolder,
    };
}

QStringList channelOptions(QStringList channels, const BuildRun& original)
{
    // An output's tests may need its siblings.
    if (!original.packages.isEmpty()) {
        const QString own = QDir::cleanPath(original.packages.first() + "/../..");
        if (QFile::exists(own + "/noarch/repodata.json"))
            channels.prepend(own);
    }
    QStringList options;
    for (const QString& channel : std::as_const(channels))
        options << "--channel" << channel;
    return options;
}

/// rattler-build tests one package at a time.
QStringList rattlerBuildTests(const BuildRun& run, const BuildRun& original, const QStringList& packages)
{
    QStringList channels = run.channels;
    std::ranges::transform(channels, channels.begin(), withoutCredentials);
    QStringList lines;
    for (const QString& package : packages) {
        const QStringList options{"test", "--package-file", package, "--output-dir", run.workFolder};
        lines.append(BuildCommand{requireTool("rattler-build"), options + channelOptions(channels, original)}.text());
    }
    return {"-o", "errexit", "-c", lines.join("; ")};
}

/// conda-build indexes the folder of a package that it tests, and moves one that fails, so it gets copies.
QStringList condaBuildTests(const BuildRun& run, const BuildRun& original, const QStringList& packages)
{
    QStringList arguments{"--test"};
    QDir().mkpath(run.workFolder + "/packages");
    for (const QString& package : packages) {
        arguments.append(run.workFolder + "/packages/" + QFileInfo(package).fileName());
        if (QFile file(package); !file.copy(arguments.last()))
            throw InputError(package, "cannot be copied for its tests: " + file.errorString());
    }
    arguments << "--no-anaconda-upload" << "--croot" << run.workFolder << "--override-channels";
    return arguments + channelOptions(run.channels, original);
}

BuildCommand testCommand(BuildRun& run, const BuildRun& original)
{
    const QStringList packages = testablePackages(original);
    if (packages.isEmpty())
        throw InputError({}, "This build has no package to test.");
    if (original.untested == BuildRun::Untested::NoEmulator)
        run.notes << "The build found no emulator, so a test that starts one of its programs may fail.";
    if (QFileInfo::exists(original.snapshotFolder()))
        copyTree(original.snapshotFolder(), run.snapshotFolder());
    run.gitCommit = QFileInfo::exists(run.snapshotFolder()) ? original.gitCommit : QString();
    run.gitModified = original.gitModified;
    run.notFrozen = original.notFrozen;
    QMap<QString, QString> environment = solverEnvironment(original.variant);
    environment.insert(original.command.environment);
    const bool isRattlerBuild = original.recipeFile.endsWith("/recipe.yaml");
    return {
        .program = requireTool(isRattlerBuild ? "bash" : "conda-build"),
        .arguments = (isRattlerBuild ? rattlerBuildTests : condaBuildTests)(run, original, packages),
        .currentFolder = run.workFolder,
        .environment = environment,
        .outputFolder = run.folder + "/packages", // Stays empty: what is tested is no product of this run.
    };
}

} // namespace

BuildRun originalOf(const BuildRun& run, const RunStore& store)
{
    if (!run.rerunOf.isEmpty() && !store.contains(run.rerunOf))
        throw InputError({}, "The build that this one repeated has been deleted.");
    BuildRun original = store.read(run.rerunOf.isEmpty() ? run.id : run.rerunOf);
    if (original.isActive())
        throw InputError({}, "This build has not ended yet.");
    if (original.hasStrays)
        throw InputError({}, "Processes of this build are still running. Stop it first.");
    return original;
}

BuildRun launchRerun(const BuildRun& run, Rerun part, const RunStore& store, const QStringList& channels,
                     const FileSet& files)
{
    const BuildRun original = originalOf(run, store);
    if (store.idsBeingBuilt().contains(original.id))
        throw InputError({}, "A part of this build is being run again already.");
    // The script is the checkout's, and the work folder has the caches of the build that made it.
    const auto foreign = part == Rerun::Script ? git::allowedCodeIn(original.feedstockFolder) : std::nullopt;
    if (foreign && foreign->number != original.pullRequest)
        throw InputError({}, "That build was not of this pull request. Build it in full first.");
    return launchRun(store, [&](BuildRun& rerun) {
        rerun.pullRequest = original.pullRequest;
        rerun.name = original.name;
        rerun.feedstockFolder = original.feedstockFolder;
        rerun.recipeFile = original.recipeFile;
        rerun.config = original.config;
        rerun.variant = original.variant;
        rerun.channels = original.channels.isEmpty() ? QStringList("conda-forge") : original.channels;
        for (const QString& channel : channels)
            rerun.channels.removeAll(withoutCredentials(channel));
        rerun.channels = channels + rerun.channels;
        rerun.stopAtFirstError = original.stopAtFirstError;
        rerun.rerunOf = original.id;
        rerun.provisional = part == Rerun::Script;
        rerun.runner = rerun.provisional ? "script" : "tests";
        if (rerun.provisional) {
            rerun.machine = original.machine;
            rerun.cache = {original.cache.stableName, original.cache.remote};
        } else if (original.machine.isFar()) {
            rerun.notes << "The tests run on this machine.";
        }
        rerun.command = rerun.provisional ? scriptCommand(rerun, original, files) : testCommand(rerun, original);
        if (rerun.provisional)
            inheritInstalledPackages(rerun, original);
    });
}

} // namespace feedbench
