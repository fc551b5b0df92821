#include "models/builds/record/run_packages.h"

#include "models/core/input_error.h"
#include "models/logs/log_reader.h"

#include <QDir>

namespace feedbench {
namespace {

bool sharedItsOutputFolder(const BuildRun& run, const RunStore& store)
{
    return std::ranges::any_of(store.ids(), [&](const QString& id) {
        try {
            const BuildRun other = store.read(id);
            return id != run.id && other.command.outputFolder == run.command.outputFolder && other.started.isValid() &&
                   (other.isActive() || other.finished >= run.started);
        } catch (const InputError&) {
            return false;
        }
    });
}

/// Moves a file of a channel to the run's own, and returns where it now is.
QString keep(const BuildRun& run, const QString& file)
{
    const QString kept = run.folder + "/packages/" + file.section(u'/', -2);
    return QDir().mkpath(QFileInfo(kept).path()) && QFile::rename(file, kept) ? kept : file;
}

} // namespace

QStringList collectPackages(const BuildRun& run, const RunStore& store)
{
    const QDir channel(run.command.outputFolder);
    const bool isOurs = (channel.path() + '/').startsWith(run.workFolder + '/');
    QStringList packages;
    for (const QString& subdir : channel.entryList({"noarch", "*-*"}, QDir::Dirs, QDir::Name)) {
        const QDir folder(channel.filePath(subdir));
        if (!folder.exists("repodata.json"))
            continue;
        for (const QFileInfo& package : folder.entryInfoList({"*.conda", "*.tar.bz2"}, QDir::Files, QDir::Name)) {
            if (isOurs)
                packages.append(keep(run, package.filePath()));
            else if (package.lastModified() >= run.started)
                packages.append(package.filePath());
        }
        if (isOurs)
            keep(run, folder.filePath("repodata.json"));
    }
    if (isOurs || packages.isEmpty())
        return packages;
    const QStringList named = namedInLog(run, packages);
    // A tool that was told to be quiet names none.
    return named.isEmpty() && run.exitCode == 0 && !sharedItsOutputFolder(run, store) ? packages : named;
}

QStringList namedInLog(const BuildRun& run, QStringList paths)
{
    QStringList unnamed = paths;
    try {
        LogReader reader(run.logPath());
        for (std::string_view block; !unnamed.isEmpty() && !(block = reader.next()).empty();) {
            unnamed.removeIf([&](const QString& path) {
                return block.find(path.section(u'/', -2).toStdString()) != std::string_view::npos;
            });
        }
    } catch (const InputError&) {
        return {};
    }
    paths.removeIf([&](const QString& path) { return unnamed.contains(path); });
    return paths;
}

} // namespace feedbench
