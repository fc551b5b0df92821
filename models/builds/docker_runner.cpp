#include "models/builds/docker_runner.h"

#include "models/text/input_error.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace feedbench {
namespace {

QString scriptOf(const Feedstock& feedstock)
{
    return feedstock.root + "/build-locally.py";
}

/// Found as the feedstock's scripts find it, since Stop must reach the same engine.
QString containerEngine()
{
    const QString chosen = qEnvironmentVariable("DOCKER_EXECUTABLE");
    const QString name = chosen.isEmpty() ? "docker" : chosen;
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        throw InputError({}, name + " was not found on PATH. Install it with your system's package manager, as in "
                                    "`sudo apt install docker.io`, or build without Docker.");
    }
    return path;
}

QString python()
{
    QString path = QStandardPaths::findExecutable("python3");
    if (path.isEmpty())
        throw InputError({}, "build-locally.py needs python3 on PATH. Install it with `conda install python`.");
    return path;
}

} // namespace

bool DockerRunner::suits(const Feedstock& feedstock)
{
    return !feedstock.configs.isEmpty() && QFileInfo(scriptOf(feedstock)).isFile();
}

void DockerRunner::check(const Feedstock& feedstock, const QString& config)
{
    if (!suits(feedstock)) {
        throw InputError(feedstock.root, "needs build-locally.py and .ci_support to be built in Docker; "
                                         "`conda smithy rerender` writes them");
    }
    const CiConfig& chosen = feedstock.config(config);
    if (!chosen.buildPlatform.startsWith("linux-"))
        throw InputError(chosen.path, QString("is built on %1, and Docker builds on Linux").arg(chosen.buildPlatform));
}

BuildCommand DockerRunner::prepare(const BuildRequest& request, const BuildRun& run) const
{
    check(request.feedstock, request.config);
    if (!request.channels.isEmpty() || !request.builderArguments.isEmpty())
        throw InputError(scriptOf(request.feedstock), "takes no channels and no arguments for the build tool");
    const QString container = "feedbench-" + run.id;
    // The script asks for a terminal, which a supervised build does not have. Of repeated options, the last counts.
    const QString runArguments = "--interactive=false --tty=false --rm --name " + container;
    return {
        .program = python(),
        .arguments = {scriptOf(request.feedstock), request.config},
        .currentFolder = request.feedstock.root,
        .environment = {{dockerArgumentsVariable, runArguments},
                        {"PYTHONUNBUFFERED", "1"},
                        {"UPLOAD_PACKAGES", "False"}},
        .outputFolder = request.feedstock.root + "/build_artifacts",
        .stopCommand = {containerEngine(), "rm", "--force", container},
    };
}

} // namespace feedbench
