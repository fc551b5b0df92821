#include "models/builds/runners/docker_runner.h"

#include "models/builds/snapshot/snapshot.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace feedbench {
namespace {

QString dockerScriptOf(const Feedstock& feedstock)
{
    return feedstock.root + "/build-locally.py";
}

/// Found as the feedstock's scripts find it, since Stop must reach the same engine.
QString containerEngine(const Feedstock& feedstock)
{
    const QString script = feedstock.root + "/.scripts/run_docker_build.sh";
    static const QRegularExpression call(R"re((?m)^\s*"?(?<engine>[^\s"#]+)"? run\b)re");
    QString name =
        QFileInfo(script).isFile() ? call.match(TextFile::read(script).text()).captured("engine") : QString();
    if (name.contains(u"DOCKER_EXECUTABLE"))
        name = qEnvironmentVariable("DOCKER_EXECUTABLE");
    if (name.isEmpty())
        name = "docker";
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

/// Returns its root. The container mounts it, and could not follow links to the original.
QString stageFeedstock(const Feedstock& feedstock, const BuildRun& run)
{
    const QString root =
        normalPath(run.stage.recipeFolder + '/' + QDir(feedstock.recipeFolder).relativeFilePath(feedstock.root));
    const auto copy = [&](const QString& from, const QStringList& names) {
        for (const QString& name : names) {
            if (QFileInfo::exists(from + '/' + name) && !QFileInfo::exists(root + '/' + name))
                copyTree(from + '/' + name, root + '/' + name);
        }
    };
    copy(run.snapshotFolder(), {".ci_support", "conda-forge.yml"});
    copy(feedstock.root, {"build-locally.py", ".scripts", "LICENSE.txt", "pixi.toml"});
    return root;
}

} // namespace

bool DockerRunner::suits(const Feedstock& feedstock)
{
    return !feedstock.configs.isEmpty() && QFileInfo(dockerScriptOf(feedstock)).isFile();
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

void DockerRunner::prepare(const BuildRequest& request, BuildRun& run) const
{
    check(request.feedstock, request.config);
    if (!request.channels.isEmpty() || !request.builderArguments.isEmpty())
        throw InputError(dockerScriptOf(request.feedstock), "takes no channels and no arguments for the build tool");
    const QString container = "feedbench-" + run.id;
    // The script asks for a terminal, which a supervised build does not have. Of repeated options, the last counts.
    const QString runArguments = "--interactive=false --tty=false --rm --name " + container;
    const QString root = stageFeedstock(request.feedstock, run);
    if (!QDir(root).mkpath("build_artifacts"))
        throw InputError(root + "/build_artifacts", "cannot be created");
    run.command = {
        .program = python(),
        .arguments = {root + "/build-locally.py", request.config},
        .currentFolder = root,
        .environment = {{dockerArgumentsVariable, runArguments},
                        {"PYTHONUNBUFFERED", "1"},
                        {"UPLOAD_PACKAGES", "False"},
                        // Without it the script asks git, and fails outside a repository.
                        {"sha", run.gitCommit.isEmpty() ? "none" : run.gitCommit}},
        .outputFolder = root + "/build_artifacts",
        .stopCommand = {containerEngine(request.feedstock), "rm", "--force", container},
    };
}

} // namespace feedbench
