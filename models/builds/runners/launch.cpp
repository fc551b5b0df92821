#include "models/builds/runners/launch.h"

#include "models/builds/record/descriptor.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/record/secrets.h"
#include "models/builds/record/work_folder.h"
#include "models/builds/runners/build_cache.h"
#include "models/builds/runners/build_inputs.h"
#include "models/builds/runners/isolation.h"
#include "models/builds/runners/runner.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/input_error.h"
#include "models/git/foreign_code.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

namespace feedbench {
namespace {

void startSupervisor(const BuildRun& run, const QProcessEnvironment& environment, const Descriptor& lock)
{
    // The lock is handed over as standard input, so there is no moment at which nobody holds it.
    const pid_t pid = spawnInSession(QCoreApplication::applicationDirPath() + "/feedbench", {"supervise", run.folder},
                                     environment, lock.number(), -1);
    reapInBackground(pid);
}

} // namespace

BuildRun launchBuild(const BuildRequest& request, const RunStore& store, int parallelLimit, const QString& batch)
{
    if (!request.builderArguments.filter(secretMark).isEmpty())
        throw InputError({}, "A secret in this build's arguments was not stored. Give it again, to `feedbench build`.");
    request.machine.check();
    if (request.machine.isFar() && request.docker)
        throw InputError({}, "Docker builds only on this machine.");
    if (request.machine.isFar() && holdsSecrets(buildChannels(request) + request.builderArguments))
        throw InputError(
            {}, "Feedbench sends no password or token to a job. Log in to the channel on that machine instead.");
    if (!request.docker)
        checkConfig(request);
    const std::optional<git::ForeignCode> foreign = git::allowedCodeIn(request.feedstock.root);
    return launchRun(store, [&](BuildRun& run) {
        const Runner& runner = runnerFor(request);
        run.pullRequest = foreign ? foreign->number : QString();
        run.name = request.feedstock.name();
        run.feedstockFolder = request.feedstock.root;
        run.recipeFile = request.feedstock.recipeFile;
        run.config = request.config;
        run.variant = recordedVariant(request);
        run.channels = buildChannels(request);
        run.givenChannels = request.channels;
        run.builderArguments = request.builderArguments;
        run.cpuCount = request.cpuCount;
        run.parallelLimit = parallelLimit;
        run.batch = batch;
        run.stopAtFirstError = request.stopAtFirstError;
        run.runner = runner.name();
        run.machine = request.machine;
        planCache(request, run);
        const SnapshotGaps gaps = takeSnapshot(request.feedstock, run, request.edited);
        run.stage = planStage(request.feedstock, run);
        fillStage(run);
        connectStage(request.feedstock, gaps, run);
        runner.prepare(request, run);
        if (request.cpuCount > 0)
            run.command.environment["CPU_COUNT"] = QString::number(request.cpuCount);
    });
}

void attend(const BuildRun& run, const RunStore& store)
{
    if (const Descriptor lock = run.isUnattended ? store.tryLock(run.id) : Descriptor(); lock.isOpen())
        startSupervisor(run, QProcessEnvironment::systemEnvironment(), lock);
}

BuildRun launchRun(const RunStore& store, const std::function<void(BuildRun&)>& describe)
{
    const QString root = workRoot();
    BuildRun run = store.create();
    run.workFolder = root + '/' + run.id;
    auto undo = qScopeGuard([&run] {
        QDir(run.folder).removeRecursively();
        QDir(run.workFolder).removeRecursively();
    });
    if (!QDir().mkpath(run.workFolder))
        throw InputError(run.workFolder, "cannot be created: " + qt_error_string(errno));

    describe(run);
    if (!run.pullRequest.isEmpty())
        isolate(run);
    const QProcessEnvironment environment = withholdSecrets(run);

    const Descriptor lock = store.lock(run.id);
    store.write(run);
    startSupervisor(run, environment, lock);
    undo.dismiss();
    return run;
}

} // namespace feedbench
