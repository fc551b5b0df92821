#include "models/core/feedstock_boundary.h"

#include "models/core/file_set.h"
#include "models/core/input_error.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace feedbench {
namespace {

bool holdsAny(const QString& folder, const QStringList& names)
{
    return std::ranges::any_of(names, [&](const QString& name) {
        const QFileInfo entry(folder + '/' + name);
        return entry.exists() || entry.isSymLink();
    });
}

/// The nearest feedstock around `path`, else the nearest recipe folder, else nothing.
QString enclosingFeedstock(const QString& path)
{
    QString found;
    for (QString folder = QFileInfo(path).path(); folder != u"/"; folder = QFileInfo(folder).path()) {
        // A folder that is itself a link counts only where nothing encloses it, as when the user opens it.
        const bool isLink = QFileInfo(folder).isSymLink();
        if (holdsAny(folder, {"conda-forge.yml", ".ci_support"})) {
            if (!isLink)
                return folder;
            found = folder;
        } else if (holdsAny(folder, {"meta.yaml", "recipe.yaml", "meta.yml"})) {
            if (found.isEmpty() || QFileInfo(found).isSymLink())
                found = folder;
        }
    }
    return found;
}

/// Unlike canonicalFilePath(), this also follows a link to a file that does not exist yet.
QString resolved(QString path)
{
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < mostLinks; ++link) {
        const QFileInfo real(
            QFile::decodeName(std::filesystem::weakly_canonical(QFile::encodeName(path).constData(), ignored).c_str()));
        if (!real.isSymLink())
            return real.filePath();
        path = real.symLinkTarget();
    }
    return path;
}

} // namespace

void refuseLinkOutOfFeedstock(const QString& path)
{
    if (path.startsWith(u':'))
        return; // Embedded in the program.
    const QString written = normalPath(path);
    const QString real = resolved(written);
    if (real == written || real.isEmpty())
        return;
    const QString root = enclosingFeedstock(written);
    if (!root.isEmpty() && !real.startsWith(resolved(root) + '/'))
        throw InputError(path, QString("is not followed: a link leads it out of the feedstock, to %1").arg(real));
}

} // namespace feedbench
