#include "models/builds/runners/kept_work.h"

#include "models/builds/record/run_packages.h"
#include "models/builds/runners/docker_runner.h"
#include "models/core/input_error.h"

#include <QDir>

namespace feedbench {
namespace {

/// Where the tool was told to work, which is elsewhere if the user gave it a folder.
QStringList toolFolders(const BuildRun& run)
{
    QStringList folders{run.workFolder, run.command.outputFolder};
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

/// Other builds may share a folder that the user named.
bool wasWrittenBy(const BuildRun& run, const QFileInfo& file)
{
    if (file.filePath().startsWith(run.workFolder + '/'))
        return file.isFile();
    return file.isFile() && file.lastModified() >= run.started && file.lastModified() <= run.finished;
}

QFileInfoList setupScripts(const BuildRun& run)
{
    QFileInfoList scripts;
    const auto look = [&](const QString& parent, const QString& name) {
        for (const QFileInfo& build : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (const QFileInfo script(build.filePath() + "/work/" + name); wasWrittenBy(run, script))
                scripts.append(script);
        }
    };
    for (const QString& folder : toolFolders(run)) {
        look(folder, "build_env_setup.sh");    // conda-build
        look(folder + "/bld", "build_env.sh"); // rattler-build
    }
    const auto isOfASibling = [&](const QFileInfo& script) {
        return !script.filePath().startsWith(run.workFolder + '/') && namedInLog(run, {script.path()}).isEmpty();
    };
    scripts.removeIf(isOfASibling);
    return scripts;
}

} // namespace

KeptWork keptWork(const BuildRun& run)
{
    if (run.runner == DockerRunner().name())
        throw InputError({}, "This build ran in a container, and its environments work only there.");
    const QFileInfoList scripts = setupScripts(run);
    if (scripts.isEmpty()) {
        throw InputError({}, "This build has no work folder to go on in. One is kept when the build script fails or is "
                             "stopped, until the history is cleaned up.");
    }
    const QFileInfo newest =
        std::ranges::max(scripts, {}, [](const QFileInfo& script) { return script.lastModified(); });
    return {newest.path(), newest.filePath()};
}

QStringList testablePackages(const BuildRun& run)
{
    QStringList packages;
    for (const QString& folder : toolFolders(run)) {
        for (const QFileInfo& file : QDir(folder + "/broken").entryInfoList({"*.conda", "*.tar.bz2"}, QDir::Files)) {
            if (wasWrittenBy(run, file) &&
                (folder.startsWith(run.workFolder) || !namedInLog(run, {file.fileName()}).isEmpty()))
                packages.append(file.filePath());
        }
    }
    packages += run.packages;
    packages.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return packages;
}

} // namespace feedbench
