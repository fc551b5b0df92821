#include "models/recipe/model/invalid_bytes.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/recipe/model/recipe_fault.h"

#include <QFileInfo>

namespace feedbench {
namespace {

qint64 invalidLine(const QString& path, const FileSet& files)
{
    try {
        const bool isSuspect = files.isFile(path) && files.read(path).contains(QChar::ReplacementCharacter);
        return isSuspect ? TextFile::read(path).invalidLine() : 0;
    } catch (const InputError&) {
        return 0; // Whatever needs the file says why it cannot be read.
    }
}

} // namespace

QStringList recipeTextFiles(const Feedstock& feedstock, const FileSet& files)
{
    static const QStringList suffixes{"yaml", "yml", "jinja", "j2", "sh", "bash", "bat", "ps1", "py"};
    QStringList paths{feedstock.root + "/conda-forge.yml"};
    for (const QString& name : files.fileNames(feedstock.recipeFolder)) {
        if (suffixes.contains(QFileInfo(name).suffix()))
            paths.append(feedstock.recipeFolder + '/' + name);
    }
    paths.removeDuplicates();
    return paths;
}

QList<Finding> invalidByteFindings(const QStringList& paths, const FileSet& files)
{
    QList<Finding> findings;
    for (const QString& path : paths) {
        if (const qint64 line = invalidLine(path, files); line > 0) {
            findings.append(renderFinding(
                "encoding", Severity::Warning,
                QString("Line %1 of `%2` has bytes that are not UTF-8").arg(line).arg(QFileInfo(path).fileName()),
                {path, line},
                "They are read as U+FFFD. The build tools expect UTF-8, and may stop here. Feedbench does not rewrite "
                "the file until you choose its encoding, in its tab or with `--encoding`."));
        }
    }
    return findings;
}

} // namespace feedbench
