#include "models/builds/record/work_folder.h"

#include "models/core/file_set.h"
#include "models/core/input_error.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace feedbench {
namespace {

namespace fs = std::filesystem;

/// The run's id, the package's name and a timestamp still have to fit.
constexpr int longestRoot = 120;

bool isFitForBuilds(const QString& path)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./-]+\z)");
    // The tools resolve symbolic links.
    std::error_code ignored;
    const auto real = QFile::decodeName(fs::weakly_canonical(QFile::encodeName(path).constData(), ignored).c_str());
    return std::max(path.size(), real.size()) <= longestRoot && plain.match(path + real).hasMatch();
}

QString created(const QString& folder)
{
    if (!QDir().mkpath(folder))
        throw InputError(folder, "cannot be created");
    return folder;
}

QString privateTemporaryFolder()
{
    const QString folder = QString("/var/tmp/feedbench-%1").arg(::getuid());
    const QByteArray name = QFile::encodeName(folder);
    ::mkdir(name.constData(), 0700);
    struct stat status{};
    if (::lstat(name.constData(), &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != ::getuid())
        throw InputError(folder, "is not a folder of yours; choose a work folder for builds in Settings");
    return folder;
}

} // namespace

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/feedbench";
}

QString workRoot()
{
    if (const QString chosen = QSettings().value(workRootSettingKey).toString(); !chosen.isEmpty()) {
        if (!isFitForBuilds(normalPath(chosen))) {
            throw InputError(chosen, QString("cannot be the work folder for builds: its path may have only letters, "
                                             "digits and _./- and at most %1 of them")
                                         .arg(longestRoot));
        }
        return created(normalPath(chosen));
    }
    const QString usual = dataFolder() + "/work";
    return isFitForBuilds(usual) ? created(usual) : privateTemporaryFolder();
}

void removeFolder(const QString& folder)
{
    const fs::path root(QFile::encodeName(folder).constData());
    try {
        if (fs::is_directory(fs::symlink_status(root))) {
            // Files keep their modes: they may be hard links into the package cache.
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
                if (!entry.is_symlink() && entry.is_directory())
                    fs::permissions(entry.path(), fs::perms::owner_all, fs::perm_options::add);
            }
        }
        fs::remove_all(root);
    } catch (const fs::filesystem_error& error) {
        throw InputError(folder, "cannot be deleted: " + QString::fromStdString(error.code().message()));
    }
}

} // namespace feedbench
